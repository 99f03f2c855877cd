import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { formatCount } from "../kit/format";
import { useLab } from "../session/context";
import { usePlace } from "../shell/routing/place-context";
import styles from "./Nodes.module.css";
import { useNodes } from "./use-nodes";

/** Chooses the node that a one-server panel shows. */
export default function FocusStrip({ side }: { readonly side: number }): ReactNode {
  const { t } = useTranslation("nodes");
  const { go } = usePlace();
  const nodes = useNodes(side);
  const focus = useLab(({ frame }) => frame?.worlds.at(side)?.node);
  return (
    <div role="group" aria-label={t("focus")} className={styles.strip} data-hide-beside-console>
      {nodes.map(({ name, address, role, state, keys }) => (
        <button
          key={name}
          title={address}
          aria-pressed={name === focus}
          data-state={state}
          onClick={() => go({ node: name })}
        >
          <b>{name}</b> {t(state === "up" ? `roles.${role}` : `states.${state}`)}
          {state !== "down" && role !== "sentinel" && (
            <small> {t("keys", { count: keys, keys: formatCount(keys) })}</small>
          )}
        </button>
      ))}
    </div>
  );
}
