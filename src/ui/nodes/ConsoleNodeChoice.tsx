import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isOccupied } from "../console/client/state";
import type { Tab } from "../console/dock";
import styles from "./Nodes.module.css";
import { useNodes } from "./use-nodes";

interface ChoiceProps {
  readonly tab: Tab;
  readonly node: string;
  /** The client's. */
  readonly name: string;
}

/** Says which node a client talks to, and types the CONNECT that moves it. */
export default function ConsoleNodeChoice({ tab, node, name }: ChoiceProps): ReactNode {
  const { t } = useTranslation("nodes");
  const { client, side } = tab;
  const nodes = useNodes(side);
  const connect = (target: string): void => {
    if (isOccupied(client.store.getState())) client.interrupt("");
    client.run([`CONNECT ${target}`]);
  };
  return (
    <select
      className={styles.consoleNode}
      aria-label={t("consoleNode", { name })}
      value={node}
      onChange={({ target }) => connect(target.value)}
    >
      {!nodes.some((each) => each.name === node) && <option disabled>{node}</option>}
      {nodes.map(({ name, role, state }) => (
        <option key={name} value={name}>
          {name} · {t(state === "up" ? `roles.${role}` : `states.${state}`)}
        </option>
      ))}
    </select>
  );
}
