import type { ReactNode } from "react";
import styles from "./ConsoleDock.module.css";

/** The consoles of one lab. Fills the box that it is given. */
export function ConsoleDock(): ReactNode {
  return <section className={styles.dock} />;
}
