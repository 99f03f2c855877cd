import type { ReactNode } from "react";
import { Caption } from "./Caption";
import styles from "./Foot.module.css";

/** A panel's sentence, with its buttons beside it. */
export function Foot(props: {
  readonly caption: ReactNode;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <div className={styles.foot}>
      <Caption>{props.caption}</Caption>
      {props.children && <div className={styles.actions}>{props.children}</div>}
    </div>
  );
}
