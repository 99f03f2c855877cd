import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { quote } from "../../../common/quoting";
import type { ReplicationView } from "../../../lab/views/replication";
import { formatCount } from "../../kit/format";
import styles from "./Lists.module.css";

const REMOVAL = /^(DEL|UNLINK)$/i;

function spell(word: string): string {
  return /^[!#-~]+$/.test(word) ? word.replace(/\.{3,}$/, "…") : quote(word);
}

/** The newest end of the backlog, with a dot for each replica that has applied a command. */
export function Stream({ view }: { readonly view: ReplicationView }): ReactNode {
  const { t } = useTranslation("replication");
  const { stream, replicas, master } = view;
  return (
    <div role="group" className={styles.stream} aria-label={t("stream.title")}>
      <div className={styles.heading}>
        <span>{t("stream.title")}</span>
        <span>{t("stream.applied")}</span>
      </div>
      <ol>
        {(master.running ? stream : []).map(({ end, words }, at) => (
          <li key={at} data-removal={REMOVAL.test(words[0])}>
            <span>{formatCount(end)}</span>
            <code>{words.map(spell).join(" ")}</code>
            {replicas.map(({ name, applied }) => (
              <i key={name} title={name} data-applied={applied >= end} />
            ))}
          </li>
        ))}
      </ol>
    </div>
  );
}
