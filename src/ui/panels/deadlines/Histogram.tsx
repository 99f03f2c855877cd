import { scaleLinear } from "d3-scale";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SECOND } from "../../../common/time";
import type { DeadlinesView, PerSecond } from "../../../lab/views/deadlines";
import { Rules, TimeTicks } from "../../kit/Axes";
import { formatCompact, formatCount } from "../../kit/format";
import { useSize } from "../../kit/use-size";
import { CensusBar } from "../expiry/CensusBar";
import styles from "./Histogram.module.css";

const NARROW = 560;
const MARGIN = { left: 38, right: 16, top: 22, bottom: 20 };

export function totalsOf({ expired, due }: DeadlinesView): PerSecond {
  const totals = new Map(expired);
  for (const [second, keys] of due) totals.set(second, (totals.get(second) ?? 0) + keys);
  return totals;
}

interface HistogramProps {
  readonly view: DeadlinesView;
  /** Times are in seconds. */
  readonly now: number;
  readonly from: number;
  readonly to: number;
  readonly top: number;
}

/** Keys by the second of their deadline: hollow bars behind the playhead, and full ones ahead. */
export function Histogram({ view, now, from, to, top }: HistogramProps): ReactNode {
  const { t } = useTranslation("deadlines");
  const [ref, { width, height }] = useSize();
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const x = scaleLinear([from, to], [MARGIN.left, right]);
  const y = scaleLinear([0, top], [bottom, MARGIN.top]).nice(4);
  const wide = Math.max(1, x(1) - x(0) - 1.5);
  const bars = (counts: PerSecond, under?: PerSecond): string =>
    Array.from(counts, ([second, keys]) => {
      if (keys === 0 || second < from) return "";
      const base = under?.get(second) ?? 0;
      return `M${x(second)} ${y(base)}V${Math.min(y(base) - 1, y(base + keys))}h${wide}V${y(base)}Z`;
    }).join("");

  return (
    <>
      <CensusBar census={view.census} />
      <p className={styles.legend}>
        <b>{t("axis")}</b>
        <span data-bar="expired">{t("expired")}</span>
        <span data-bar="due">{t("due")}</span>
        {view.dueLater > 0 && <span>{t("later", { n: formatCount(view.dueLater) })}</span>}
      </p>
      <div ref={ref} className={styles.figure}>
        {width > 0 && (
          <svg width={width} height={height} role="img" aria-label={t("axis")}>
            <Rules
              rules={y.ticks(4).map((keys) => [y(keys), formatCompact(keys)])}
              left={MARGIN.left}
              right={right}
            />
            <TimeTicks
              x={x.copy().domain([from * SECOND, to * SECOND])}
              width={width}
              height={height}
            />
            <path data-bar="expired" d={bars(view.expired)} />
            <path data-bar="due" d={bars(view.due, view.expired)} />
            {view.capacity !== undefined && (
              <g className={styles.capacity} transform={`translate(0 ${y(view.capacity)})`}>
                <line x1={MARGIN.left} x2={right} />
                <text x={right} y={-6} textAnchor="end">
                  {t(width < NARROW ? "capacityBriefly" : "capacity", {
                    n: formatCount(view.capacity),
                  })}
                </text>
              </g>
            )}
            <g className={styles.now} transform={`translate(${x(now)} 0)`}>
              <line y1={MARGIN.top - 6} y2={bottom} />
              <text y={MARGIN.top - 9} textAnchor="middle">
                {t("now")}
              </text>
            </g>
          </svg>
        )}
      </div>
    </>
  );
}
