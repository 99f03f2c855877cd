import type { ReactNode } from "react";
import { useLab } from "../session/context";
import styles from "./Caption.module.css";

/** The one sentence under a panel. Screen readers hear it when paused, not on every frame. */
export function Caption({ children }: { readonly children: ReactNode }): ReactNode {
  const playing = useLab((state) => state.frame?.transport.playing);
  return (
    <p role="status" aria-live={playing ? "off" : "polite"} className={styles.caption}>
      <span>{children}</span>
    </p>
  );
}
