import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { LedgerView, TopologyView } from "../../../lab/views/topology";
import { formatCount, formatMoment } from "../../kit/format";
import { useSize } from "../../kit/use-size";
import styles from "./LedgerStrip.module.css";
import { describeFault } from "./words";

/** From the bottom of a bar up. */
const OUTCOMES = ["kept", "unreachable", "stranded", "lost", "failed"] as const;
const AXIS_HEIGHT = 14;
/** The room that a fault's label needs. */
const LABEL_WIDTH = 96;

interface StripProps {
  readonly view: TopologyView;
  readonly ledger: LedgerView;
  readonly tallest: number;
}

/** Every write, at the time of its answer and in the colour of what has become of it since. */
export function LedgerStrip({ view, ledger, tallest }: StripProps): ReactNode {
  const { t } = useTranslation("topology");
  const [ref, { width, height }] = useSize();
  const { bars, total, start, barTime } = ledger;
  const floor = height - AXIS_HEIGHT;
  const barWidth = width / bars.length;
  const xOf = (time: number): number => ((time - start) / barTime) * barWidth;
  const tops = bars.map(() => floor);
  const paths = OUTCOMES.map((outcome) =>
    bars
      .map((bar, at) => {
        if (bar[outcome] === 0) return "";
        // A handful of lost writes must still show.
        const size = Math.max(outcome === "lost" ? 4 : 1, (bar[outcome] / tallest) * (floor - 2));
        tops[at] -= size;
        return `M${((at + 0.5) * barWidth).toFixed(1)} ${tops[at].toFixed(1)}v${size.toFixed(1)}`;
      })
      .join(""),
  );
  const marks: { x: number; label: string }[] = [];
  for (const { at, fault } of view.history.filter((each) => each.at >= start)) {
    const x = xOf(at);
    const previous = marks.findLast(({ label }) => label !== "")?.x ?? -Infinity;
    const fits = x >= previous + LABEL_WIDTH && x < width - LABEL_WIDTH / 2;
    marks.push({ x, label: fits ? `${formatMoment(at)} ${describeFault(fault, t, "short")}` : "" });
  }
  return (
    <div role="group" aria-label={t("ledger.title")} className={styles.strip}>
      <div className={styles.counts}>
        <b>{t("ledger.title")}</b>
        {OUTCOMES.filter((outcome) => total[outcome] > 0 || outcome === "lost").map((outcome) => (
          <span
            key={outcome}
            data-outcome={outcome}
            data-none={total[outcome] === 0}
            title={t(`ledger.about.${outcome}`)}
          >
            <strong>{formatCount(total[outcome])}</strong> {t(`ledger.${outcome}`)}
          </span>
        ))}
      </div>
      <div ref={ref} className={styles.chart}>
        {width > 0 && (
          <svg width={width} height={height} aria-hidden>
            <path d={`M0 ${floor + 0.5}H${width}`} className={styles.axis} />
            {OUTCOMES.map((outcome, at) => (
              <path
                key={outcome}
                d={paths[at]}
                data-outcome={outcome}
                strokeWidth={barWidth * 0.78}
              />
            ))}
            {marks.map(({ x, label }, at) => (
              <g key={at} className={styles.fault}>
                <path d={`M${x} 0V${label ? height - 2 : floor}`} />
                <text x={x + 3} y={height - 3}>
                  {label}
                </text>
              </g>
            ))}
          </svg>
        )}
      </div>
    </div>
  );
}
