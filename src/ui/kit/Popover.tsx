import { cloneElement, type ReactElement, type ReactNode, useId, useState } from "react";
import type { ButtonProps } from "./Button";
import styles from "./Popover.module.css";

interface PopoverProps {
  /** The button that opens it. */
  readonly trigger: ReactElement<ButtonProps>;
  readonly label: string;
  readonly side?: "top" | "bottom";
  readonly wide?: boolean;
  readonly children: ReactNode;
}

/** The browser's own popover: it closes on Escape or a click outside, and is never clipped. */
export function Popover({
  trigger,
  label,
  side = "bottom",
  wide,
  children,
}: PopoverProps): ReactNode {
  const id = useId();
  const [open, setOpen] = useState(false);
  return (
    <>
      {cloneElement(trigger, { popoverTarget: id, "aria-expanded": open })}
      <div
        id={id}
        popover="auto"
        role="dialog"
        aria-label={label}
        className={styles.popover}
        data-side={side}
        data-wide={wide}
        onBeforeToggle={({ newState }) => setOpen(newState === "open")}
      >
        {open && children}
      </div>
    </>
  );
}

/** For a choice inside a popover, which ends it. */
export function closePopoverAround(choice: Element): void {
  choice.closest<HTMLElement>("[popover]")?.hidePopover();
}
