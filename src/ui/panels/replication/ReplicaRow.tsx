import { Unplug } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ReplicaState, ReplicationView } from "../../../lab/views/replication";
import { formatBytes, formatCount } from "../../kit/format";
import { IdChip } from "./IdChip";
import styles from "./ReplicaRow.module.css";

/** How many bytes of the stream move the dashes by a pixel. */
const BYTES_PER_PIXEL = 400;

interface RowProps {
  readonly view: ReplicationView;
  readonly replica: ReplicaState;
}

function Wire({ view, replica }: RowProps): ReactNode {
  const { t } = useTranslation("replication");
  const { phase, snapshot, offset, acked, via } = replica;
  const flow = {
    "--shift": `${(offset / BYTES_PER_PIXEL) % 1400}px`,
    "--share": `${snapshot?.size ? (100 * snapshot.received) / snapshot.size : 0}%`,
  } as CSSProperties;
  const isBroken = !["streaming", "snapshot", "handshake"].includes(phase);
  let below: ReactNode;
  if (phase === "snapshot" && snapshot) {
    below = `${formatBytes(snapshot.received)} / ${formatBytes(snapshot.size)}`;
  } else if (view.waiting > 0) {
    below = <mark>{t("wire.waiting", { n: view.waiting })}</mark>;
  } else if (phase === "streaming" && acked !== undefined) {
    below = `← ACK ${formatCount(acked)}`;
  }
  return (
    <div className={styles.wire} style={flow}>
      <span>{via && !isBroken ? t("wire.via", { via }) : t(`wire.${phase}`)}</span>
      <div className={styles.pipe}>{isBroken && <Unplug size="1.6em" />}</div>
      <span>{below}</span>
    </div>
  );
}

export function ReplicaRow({ view, replica }: RowProps): ReactNode {
  const { t } = useTranslation("replication");
  const { name, phase, id, offset, behind, keys, deadKeys } = replica;
  return (
    <div className={styles.row} data-phase={phase} role="group" aria-label={name}>
      <Wire view={view} replica={replica} />
      <div className={styles.card}>
        <b>{name}</b>
        <em>{t(`phase.${phase}`)}</em>
        <IdChip id={id} master={view.master} />
        <strong>{formatCount(offset)}</strong>
        <span>{t("card.keys", { n: formatCount(keys) })}</span>
        <span>
          {behind === undefined || !view.master.running
            ? ""
            : t("card.behind", { bytes: formatBytes(behind) })}
        </span>
        <span className={styles.dead}>{deadKeys > 0 && t("card.dead", { n: deadKeys })}</span>
      </div>
    </div>
  );
}
