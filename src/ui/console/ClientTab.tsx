import { X } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { useTranslation } from "react-i18next";
import { nodeOf } from "./client/state";
import styles from "./ConsoleDock.module.css";
import type { Dock, Tab } from "./dock";
import { useClientState, useTitle } from "./hooks";

const NodeChoice = lazy(() => import("../nodes/ConsoleNodeChoice"));

interface ClientTabProps {
  readonly dock: Dock;
  readonly tab: Tab;
  readonly active: boolean;
  readonly shown: boolean;
  readonly closable: boolean;
}

export function ClientTab({ dock, tab, active, shown, closable }: ClientTabProps): ReactNode {
  const { t } = useTranslation("console");
  const name = useTitle(tab);
  const state = useClientState(tab.client);
  const { connection, revision } = state;
  const node = nodeOf(state);
  const { mode, clientId } = connection;
  const [seen, setSeen] = useState(revision);
  if (shown && seen !== revision) setSeen(revision);

  return (
    <span className={styles.tab} data-active={active}>
      <button type="button" aria-current={active} onClick={() => dock.focus(tab.id)}>
        {name}
        {clientId !== undefined && <small>c{clientId}</small>}
        {!shown && (mode === "blocked" || mode === "subscribed" || mode === "monitoring") && (
          <small>{t(`status.${mode}`)}</small>
        )}
        {revision > seen && (
          <span className={styles.unread} role="img" aria-label={t("dock.unread")} />
        )}
      </button>
      {node && (
        <Suspense>
          <NodeChoice tab={tab} node={node.name} name={name} />
        </Suspense>
      )}
      {closable && (
        <button
          type="button"
          aria-label={t("dock.close", { name })}
          onClick={() => dock.close(tab.id)}
        >
          <X size={12} />
        </button>
      )}
    </span>
  );
}
