import { Fragment, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { NodeState, ReplicaState, ReplicationView } from "../../../lab/views/replication";
import { formatDuration } from "../../kit/format";
import { IdChip } from "./IdChip";
import styles from "./Lists.module.css";

const DECISIVE = /^(PSYNC|\+CONTINUE|\+FULLRESYNC|[$-])/;

function Words({ text, master }: { readonly text: string; readonly master: NodeState }): ReactNode {
  if (text.startsWith("$EOF:")) return "$EOF:…";
  return text
    .split(/\b([\da-f]{40})\b/)
    .map((part, at) => (
      <Fragment key={at}>{at % 2 === 1 ? <IdChip id={part} master={master} /> : part}</Fragment>
    ));
}

interface HandshakeProps {
  readonly view: ReplicationView;
  readonly replica: ReplicaState;
}

/** While nothing has been said: what it is going to ask for, beside what the master has. */
function Prospect({ view: { master, backlog }, replica }: HandshakeProps): ReactNode {
  const { t } = useTranslation("replication");
  const { phase, id, offset, gap } = replica;
  if (phase === "forked" || phase === "down") return <p>{t(`wire.${phase}`)}</p>;
  return (
    <p>
      <span>{t("talk.dialling")}</span>
      <code>
        <Words
          text={gap === "first" ? "PSYNC ? -1" : `PSYNC ${id} ${offset + 1}`}
          master={master}
        />
      </code>
      {master.running && backlog.start !== undefined && gap !== "first" && (
        <b data-phase={gap ? "stranded" : "streaming"}>
          {gap === "unknown-id" || gap === "diverged"
            ? t(`talk.${gap}`)
            : t("talk.oldest", { offset: backlog.start + 1 })}
        </b>
      )}
    </p>
  );
}

/** What the replica's latest connection has said and heard, word for word. */
export function Handshake({ view, replica }: HandshakeProps): ReactNode {
  const { master } = view;
  const { t } = useTranslation("replication");
  const { name, transcript, snapshot } = replica;
  // Both REPLCONFs are answered alike.
  const lines = transcript.filter(({ text }, at) => text !== transcript[at - 1]?.text);
  return (
    <div role="group" className={styles.talk} aria-label={t("talk.label", { name })}>
      <div className={styles.heading}>
        <span>{replica.via ?? master.name}</span>
        <span>{t("talk.title")}</span>
        <span>{name}</span>
      </div>
      <ol>
        {lines.map(({ by, text }, at) => (
          <li
            key={at}
            data-by={by}
            data-decisive={DECISIVE.test(text)}
            data-verb={text.split(" ")[0]}
          >
            <code>
              <Words text={text} master={master} />
              {text.startsWith("$") &&
                ` ${snapshot?.loadTime === undefined ? "RDB" : t("talk.loaded", { time: formatDuration(snapshot.loadTime, 2) })}`}
            </code>
          </li>
        ))}
      </ol>
      {lines.length === 0 && <Prospect view={view} replica={replica} />}
    </div>
  );
}
