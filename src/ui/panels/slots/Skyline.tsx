import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { SlotsView } from "../../../lab/views/slots";
import { formatCount } from "../../kit/format";
import { nodeColour } from "../../kit/node-colours";
import { standsOut } from "./caption";
import { centreOf, percent, rowsOf, shows } from "./geometry";
import styles from "./SlotMap.module.css";

/** An even load should look low, and a hot slot must not flatten the rest to nothing. */
function heightOf(load: number, highest: number): number {
  return Math.sqrt(load / highest);
}

/** Commands in the latest second, over each column of the map. */
export function Skyline({
  view,
  highest,
}: {
  readonly view: SlotsView;
  readonly highest: number;
}): ReactNode {
  const { t } = useTranslation("slots");
  const { load, owners, window, hottest } = view;
  const paths = new Map<number, string>();
  for (const [column, commands] of load.entries()) {
    if (commands === 0) continue;
    const mark = owners.charCodeAt(window.first + column * rowsOf(window));
    const height = heightOf(commands, highest).toFixed(3);
    paths.set(mark, `${paths.get(mark) ?? ""}M${column} 1v-${height}h1V1z`);
  }
  const peak = standsOut(view, "load") && hottest && shows(window, hottest.slot) && hottest;
  const x = peak ? centreOf(window, peak.slot).x : 0;
  return (
    <div className={styles.skyline}>
      <svg viewBox={`0 0 ${window.columns} 1`} preserveAspectRatio="none" aria-hidden>
        {[...paths].map(([mark, path]) => (
          <path key={mark} d={path} fill={mark ? nodeColour(mark - 1) : "var(--waiting)"} />
        ))}
      </svg>
      <span className={styles.corner} data-left={x > 0.5}>
        {t("map.load")}
      </span>
      {peak && (
        <strong className={styles.peak} data-left={x > 0.5} style={{ left: percent(x) }}>
          {t("map.peak", { slot: peak.slot, rate: formatCount(peak.amount) })}
        </strong>
      )}
    </div>
  );
}
