import type { ReactNode } from "react";
import type { NodeState } from "../../../lab/views/replication";
import styles from "./ReplicationPanel.module.css";

export const ID_DIGITS = 6;

function kinshipOf(id: string, master: NodeState): "current" | "previous" | "foreign" {
  if (id === master.id) return "current";
  return id === master.fork?.id ? "previous" : "foreign";
}

/** A replication id, coloured by what the master makes of it. */
export function IdChip({
  id,
  master,
}: {
  readonly id: string;
  readonly master: NodeState;
}): ReactNode {
  return (
    <code className={styles.id} data-kinship={kinshipOf(id, master)} title={id}>
      {id.slice(0, ID_DIGITS)}
    </code>
  );
}
