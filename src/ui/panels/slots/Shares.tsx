import { sum } from "d3-array";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { SlotsView } from "../../../lab/views/slots";
import { formatCount, formatShare } from "../../kit/format";
import styles from "./Aside.module.css";
import { tint } from "./NodeChip";

const MEASURES = ["slots", "keys", "load"] as const;
const NAMED_FROM = 0.055;
const NUMBERED_FROM = 0.19;

/** Even slots do not make even keys, nor even keys an even load. */
export function Shares({ view }: { readonly view: SlotsView }): ReactNode {
  const { t } = useTranslation("slots");
  return (
    <dl className={styles.shares}>
      {MEASURES.map((measure) => {
        const total = sum(view.masters, (master) => master[measure]);
        return (
          <div key={measure} data-measure={measure}>
            <dt>
              {t(`shares.${measure}`)} <span>{formatCount(total)}</span>
            </dt>
            <dd>
              {view.masters.map(({ name, [measure]: amount }) => (
                <span
                  key={name}
                  hidden={amount === 0}
                  title={`${name}: ${formatCount(amount)}`}
                  style={{ ...tint(view, name), flexGrow: amount }}
                >
                  {amount / total >= NAMED_FROM && <b>{name}</b>}
                  {amount / total >= NUMBERED_FROM && ` ${formatShare(amount / total)}`}
                </span>
              ))}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
