import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { TopologyView } from "../../../lab/views/topology";
import type { Fault } from "../../../sim/network/faults";
import type { Purpose } from "../../../sim/network/path";
import { Button } from "../../kit/Button";
import { formatCount, formatMoment } from "../../kit/format";
import styles from "./Inspector.module.css";
import { describeFault, effectOf } from "./words";

interface OverviewProps {
  readonly view: TopologyView;
  readonly onFault: (fault: Fault) => void;
}

/** With nothing open: the key to the dots, what is wrong now, and what that has cost. */
export function Overview({ view, onFault }: OverviewProps): ReactNode {
  const { t } = useTranslation("topology");
  const { machines, standing, ledger } = view;
  const has = (role: string): boolean => machines.some((machine) => machine.role === role);
  const purposes: readonly (Purpose | false)[] = [
    has("client") && "client",
    has("replica") && "replication",
    has("sentinel") && "sentinel",
    view.clustered && "bus",
  ];
  const troubles: readonly (readonly [text: string, cure: Fault])[] = [
    ...standing.map(
      ({ id, fault }) => [describeFault(fault, t, "long"), { kind: "heal", id }] as const,
    ),
    ...view.remedies.flatMap((cure) => {
      const machine = "node" in cure && machines.find(({ name }) => name === cure.node);
      return machine
        ? [[`${machine.name}: ${t(`conditions.${machine.condition}`)}`, cure] as const]
        : [];
    }),
  ];
  const terrain = new Set(view.terrain.map((fault) => effectOf(fault, t)));
  return (
    <>
      <div className={styles.key}>
        {purposes.map(
          (purpose) =>
            purpose && (
              <span key={purpose} data-tone={purpose}>
                {t(`purposes.${purpose}`)}
              </span>
            ),
        )}
      </div>
      {terrain.size > 0 && (
        <p className={styles.note}>{t("terrain", { effects: [...terrain].join(", ") })}</p>
      )}
      {troubles.map(([text, cure]) => (
        <div key={JSON.stringify(cure)} className={styles.trouble}>
          {text}
          <Button small onClick={() => onFault(cure)}>
            {t(`faults.${cure.kind}.button`)}
          </Button>
        </div>
      ))}
      {ledger?.casualties.map(({ verdict, node, count, from, until, firstKey, lastKey }) => (
        <div key={verdict + node} className={styles.casualties} data-verdict={verdict}>
          <strong>{formatCount(count)}</strong>
          <b>{t(`ledger.${verdict}`)}</b>
          <span>
            {t("ledger.answered", { node, from: formatMoment(from), until: formatMoment(until) })}
          </span>
          <code>{count > 1 ? `${firstKey} … ${lastKey}` : firstKey}</code>
        </div>
      ))}
      <div className={styles.news}>
        {view.news.toReversed().map(({ nodes, text }, at) => (
          <code key={at}>
            <b>{nodes.length > 3 ? `${nodes[0]} +${nodes.length - 1}` : nodes.join(" ")}</b> {text}
          </code>
        ))}
      </div>
      {troubles.length === 0 && !ledger?.casualties.length && (
        <p className={styles.note}>{t("hint")}</p>
      )}
    </>
  );
}
