import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { displayBytes } from "../../../common/display";
import type { SlotsView } from "../../../lab/views/slots";
import { formatDuration } from "../../kit/format";
import styles from "./Aside.module.css";
import { NodeChip } from "./NodeChip";

/** The latest answers that sent a client elsewhere. */
export function Redirects({ view }: { readonly view: SlotsView }): ReactNode {
  const { t } = useTranslation("slots");
  const latest = view.redirects.at(0);
  return (
    <section className={styles.card}>
      <h3>
        {t("redirects.title")}
        {latest && (
          <span>
            {t("redirects.ago", { time: formatDuration(Math.max(0, view.now - latest.at), 1) })}
          </span>
        )}
      </h3>
      {!latest && <p>{t("redirects.none")}</p>}
      <ol className={styles.redirects}>
        {view.redirects.map(({ kind, key, slot, from, to }, place) => (
          <li key={place}>
            <code>{displayBytes(key, false)}</code>
            <NodeChip view={view} name={from} />
            <strong data-kind={kind}>
              {kind} {slot}
            </strong>
            <NodeChip view={view} name={to} />
          </li>
        ))}
      </ol>
    </section>
  );
}
