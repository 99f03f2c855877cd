import type { ComponentProps, ReactNode } from "react";
import { type Subject, useInspect } from "../steps/inspect";

interface TargetProps extends ComponentProps<"g"> {
  readonly subject: Subject;
  /** A part without a name takes clicks but no tab stop, so that slivers do not flood the keyboard. */
  readonly name?: string;
}

/** A part of an SVG figure that opens its detail. */
export function Target({ subject, name, ...rest }: TargetProps): ReactNode {
  const inspect = useInspect();
  return (
    <g
      cursor="pointer"
      onClick={() => inspect(subject)}
      onKeyDown={(event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        event.stopPropagation();
        inspect(subject);
      }}
      {...(name && { role: "button", tabIndex: 0, "aria-label": name })}
      {...rest}
    />
  );
}
