import type { ReactNode } from "react";
import styles from "./Toggle.module.css";

interface ToggleProps {
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
  readonly title?: string;
  readonly children: ReactNode;
}

/** A labelled switch. It takes its text colour and size from its parent. */
export function Toggle({ on, onChange, title, children }: ToggleProps): ReactNode {
  return (
    <button
      type="button"
      role="switch"
      aria-checked={on}
      title={title}
      className={styles.toggle}
      onClick={() => onChange(!on)}
    >
      <span className={styles.track} />
      {children}
    </button>
  );
}
