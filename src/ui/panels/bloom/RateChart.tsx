import { scaleLinear, scaleLog } from "d3-scale";
import { line } from "d3-shape";
import type { ReactNode } from "react";
import { expectedErrorRate } from "../../../common/bloom/sizing";
import type { FilterView } from "../../../lab/views/bloom";
import { formatCompact } from "../../kit/format";
import type { Box } from "./geometry";
import styles from "./RateChart.module.css";
import { formatFineShare, measuredRate, targetOf, totalOf, useBloomWords } from "./words";

const MARGIN = { top: 44, right: 8, bottom: 20, left: 40 };
const CURVE_STEPS = 72;
const DECADES = [1, 0.1, 0.01, 0.001, 0.0001];
const LOWEST = 0.0001;

/** The most items that a chart of this filter has to show. */
export function reachOf(filter: FilterView): number {
  return Math.max(filter.items, totalOf(filter, "capacity"));
}

interface RateChartProps {
  readonly filter: FilterView;
  readonly box: Box;
  /** Shared by the two sides. */
  readonly reach: number;
}

/** The false-positive rate against the number of items: theory as a line, trials as dots. */
export function RateChart({ filter, box, reach }: RateChartProps): ReactNode {
  const { t } = useBloomWords();
  const { parts, rate, items, kind } = filter;
  const [right, bottom] = [box.width - MARGIN.right, box.height - MARGIN.bottom];
  const x = scaleLinear([0, reach], [MARGIN.left, right]);
  const y = scaleLog([LOWEST, 1], [bottom, MARGIN.top]).clamp(true);
  // Only an application's own filter can go past its capacity.
  const end = kind === "bitmap" ? reach : reachOf(filter);
  const sizes = Array.from({ length: CURVE_STEPS + 1 }, (_, step) => (end * step) / CURVE_STEPS);
  const rates = sizes.map((size) => expectedErrorRate(parts, size));
  const theory = line<number>()
    .defined((_, step) => (rates.at(step + 1) ?? rates[step]) >= LOWEST)
    .x(x)
    .y((_, step) => y(Math.max(LOWEST, rates[step])));
  const isWide = box.width > 200;
  const target = targetOf(filter);
  const measured = measuredRate(filter);
  const isOver = end > totalOf(filter, "capacity");
  const last = rate.points.length - 1;
  const ticks = x.ticks(isWide ? 4 : 2).filter(Number.isInteger);

  return (
    <svg
      className={styles.chart}
      style={box}
      role="img"
      aria-label={t("chart.label")}
      data-over={(isOver && measured > 2 * target) || undefined}
    >
      <text className={styles.title} y={12}>
        {t(isWide ? "chart.title" : "chart.shortTitle")}
      </text>
      <text y={31}>
        <tspan className={styles.figure} data-measured>
          ● {formatFineShare(measured)}
        </tspan>
        <tspan dx={8} display={box.width < 130 ? "none" : undefined}>
          ― {t("chart.theory")} {isWide && formatFineShare(expectedErrorRate(parts, items))}
        </tspan>
      </text>
      {DECADES.map((share) => (
        <g key={share} transform={`translate(0 ${y(share)})`}>
          <line className={styles.rule} x1={MARGIN.left} x2={right} />
          <text x={MARGIN.left - 4} dy="0.35em" textAnchor="end">
            {formatFineShare(share)}
          </text>
        </g>
      ))}
      {ticks.map((size) => (
        <text
          key={size}
          x={x(size)}
          y={bottom + 15}
          textAnchor={size ? "end" : "start"}
          dx={size ? 8 : 0}
        >
          {size === 0 ? t("chart.items") : x(size) > MARGIN.left + 55 && formatCompact(size)}
        </text>
      ))}
      {target >= LOWEST && (
        <g className={styles.target} transform={`translate(0 ${y(target)})`}>
          <line x1={MARGIN.left} x2={right} />
          <text x={isOver ? right : MARGIN.left + 3} y={-4} textAnchor={isOver ? "end" : "start"}>
            {t("chart.target")}
          </text>
        </g>
      )}
      <path className={styles.theory} d={theory(sizes) ?? undefined} />
      {rate.points.map(({ items, passed }, index) => (
        <circle
          key={index}
          className={styles.point}
          data-none={passed === 0 || undefined}
          cx={x(items)}
          cy={y(Math.max(LOWEST, passed / rate.trials))}
          r={index === last ? 5 : 2.5}
        />
      ))}
    </svg>
  );
}
