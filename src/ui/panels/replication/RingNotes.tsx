import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ReplicaState, ReplicationView } from "../../../lab/views/replication";
import { formatCount } from "../../kit/format";
import { IdChip } from "./IdChip";
import styles from "./ReplicationPanel.module.css";
import { placeOf } from "./Ring";

interface RingNotesProps {
  readonly view: ReplicationView;
  readonly replica: ReplicaState | undefined;
}

/** The master's second id if it has one, and otherwise what the ring's colours mean. */
export function RingNotes({ view: { master }, replica }: RingNotesProps): ReactNode {
  const { t } = useTranslation("replication");
  if (master.fork) {
    return (
      <p className={styles.notes}>
        <span>
          {t("ring.secondId")} <IdChip id={master.fork.id} master={master} />
        </span>
        <span>{t("ring.upTo", { offset: formatCount(master.fork.offset) })}</span>
      </p>
    );
  }
  if (!master.running) return null;
  const place = replica && placeOf(replica);
  const need = place?.phase === "snapshot" ? "ring.sinceFork" : "ring.lacking";
  return (
    <p className={styles.notes}>
      {!place?.gap && <span className={styles.key}>{t("ring.kept")}</span>}
      {place && (
        <span className={styles.key} data-phase={place.gap ? "stranded" : place.phase}>
          {t(place.gap ? "ring.gone" : need, { name: place.name })}
        </span>
      )}
    </p>
  );
}
