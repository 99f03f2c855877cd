import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useShallow } from "zustand/shallow";
import { Button } from "../kit/Button";
import { formatCount } from "../kit/format";
import { useLab, useSession } from "../session/context";
import styles from "./Nodes.module.css";
import { useNodes } from "./use-nodes";

/** Adds nodes, and removes one after saying what goes with it. */
export function RosterList(): ReactNode {
  const { t } = useTranslation("nodes");
  const session = useSession();
  const nodes = useNodes(0);
  const vacancies = useLab(useShallow(({ frame }) => frame?.worlds[0].vacancies ?? []));
  const [doomed, setDoomed] = useState<string>();
  const remove = (node: string): void => {
    session.act({ type: "removeNode", node });
    setDoomed(undefined);
  };
  return (
    <>
      <ul className={styles.roster}>
        {nodes.map(({ name, address, role, state, keys, mustStay }) => (
          <li key={name}>
            <span>
              <b>{name}</b> {t(state === "up" ? `roles.${role}` : `states.${state}`)}
              <small>
                {address}
                {role !== "sentinel" && ` · ${t("keys", { count: keys, keys: formatCount(keys) })}`}
              </small>
            </span>
            <Button
              small
              tone="quiet"
              aria-label={t("roster.removeNode", { name })}
              aria-expanded={name === doomed}
              onClick={() => setDoomed(name === doomed ? undefined : name)}
            >
              {t("roster.remove")}
            </Button>
            {name === doomed && (
              <p role="alert">
                {t(mustStay ? `roster.mustStay.${mustStay}` : "roster.warning", { name })}
                {!mustStay && (
                  <Button small onClick={() => remove(name)}>
                    {t("roster.confirm", { name })}
                  </Button>
                )}
              </p>
            )}
          </li>
        ))}
      </ul>
      <div className={styles.actions}>
        {vacancies.map((role) => (
          <Button key={role} onClick={() => session.act({ type: "addNode", role })}>
            {t(`roster.add.${role}`)}
          </Button>
        ))}
        {vacancies.length === 0 && <small>{t("roster.full")}</small>}
      </div>
    </>
  );
}
