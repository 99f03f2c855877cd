import type { ComponentProps, ReactNode } from "react";
import styles from "./Button.module.css";

export interface ButtonProps extends ComponentProps<"button"> {
  /** `primary` is the one action that a place invites; `quiet` has no border until hovered. */
  readonly tone?: "normal" | "primary" | "quiet";
  readonly small?: boolean;
}

export function Button({
  tone = "normal",
  small,
  className = "",
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={`${styles.button} ${className}`}
      data-tone={tone}
      data-small={small}
      {...rest}
    />
  );
}
