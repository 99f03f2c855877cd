import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { displayBytes } from "../../../common/display";
import type { LocksView } from "../../../lab/views/locks";
import { formatSeconds } from "./geometry";
import styles from "./KeyCard.module.css";

function Key({ view }: { readonly view: LocksView }): ReactNode {
  const { t } = useTranslation("locks");
  const { name, key, now, lanes, running, tokens, subscribers } = view;
  const forever = key?.deadline === Infinity;
  return (
    <div role="group" aria-label={t("key.title")} className={styles.card}>
      <strong className={styles.title}>{t("key.title")}</strong>
      <div className={styles.head}>
        <code>{name}</code>
        <small>{key?.type ?? t(running ? "key.absent" : "key.down")}</small>
      </div>
      <div className={styles.entries}>
        {key?.entries.map(({ name, value }, at) => (
          <code key={at} data-worker={lanes.findIndex((lane) => name.startsWith(`${lane.name}-`))}>
            <span>{displayBytes(name, false)}</span>
            {value !== undefined && <b>{displayBytes(value, false)}</b>}
          </code>
        ))}
      </div>
      {subscribers > 0 && (
        <div className={styles.aside}>
          {t("key.subscribers")} <b>{subscribers}</b>
        </div>
      )}
      {tokens && (
        <div className={styles.aside}>
          {t("key.issued")} <b>{displayBytes(tokens.issued, false)}</b>
        </div>
      )}
      {key && (
        <div className={styles.ttl} data-alarm={forever}>
          TTL <b>{forever ? "−1" : formatSeconds(key.deadline - now, 1)}</b>
        </div>
      )}
    </div>
  );
}

/** The lock as Redis has it, and what the store that it guards has seen. */
export function KeyCard({ view }: { readonly view: LocksView }): ReactNode {
  const { t } = useTranslation("locks");
  const { tally, tokens } = view;
  const figure = (label: string, count: number, alarm = false): ReactNode => (
    <div data-alarm={alarm}>
      {label} <b>{count}</b>
    </div>
  );
  return (
    <div className={styles.cards}>
      <Key view={view} />
      <div role="group" aria-label={t("store.title")} className={`${styles.card} ${styles.store}`}>
        <strong className={styles.title}>{t("store.title")}</strong>
        {figure(t("store.booked"), tally.booked)}
        {figure(t("store.double"), tally.double, tally.double > 0)}
        {tokens && figure(t("store.refused"), tally.refused)}
        {tokens && figure(t("store.seen"), tokens.seen)}
      </div>
    </div>
  );
}
