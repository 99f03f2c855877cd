import { range } from "d3-array";
import { scaleLinear, scaleLog } from "d3-scale";
import { line } from "d3-shape";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { SearchCost } from "../../../actors/structures/leaderboard";
import type { SearchesView } from "../../../lab/views/searches";
import { Rules } from "../../kit/Axes";
import { formatCompact, formatCount } from "../../kit/format";
import { useSize } from "../../kit/use-size";
import styles from "./CostChart.module.css";

const MARGIN = { left: 30, right: 66, top: 24, bottom: 36 };
const SMALLEST = 4;
const NARROW = 520;

interface ChartProps {
  readonly view: SearchesView;
  /** The most steps on either side, so that two charts share a scale. */
  readonly highest: number;
  readonly marked: SearchCost | undefined;
  readonly onChoose: (size: number) => void;
}

/** Measured steps against n. The axis of n is logarithmic, so log n is a straight line. */
export function CostChart({
  view: { sizes, costs },
  highest,
  marked,
  onChoose,
}: ChartProps): ReactNode {
  const { t } = useTranslation("skiplist");
  const [ref, { width, height }] = useSize();
  const largest = Math.max(...sizes);
  const top = Math.max(1.1 * highest, 2.5 * Math.log2(largest));
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const x = scaleLog([SMALLEST, largest * 1.5], [MARGIN.left, right]);
  const y = scaleLinear([0, top], [bottom, MARGIN.top]);
  const curve = (stepsAt: (size: number) => number, to: number): string | undefined => {
    const points = range(41).map((at) => SMALLEST * (to / SMALLEST) ** (at / 40));
    return line<number>(x, (size) => y(stepsAt(size)))(points) ?? undefined;
  };
  const [, end] = x.domain();
  const leaves = Math.min(2 * top, end);
  return (
    <div ref={ref} className={styles.chart}>
      {width > 0 && (
        <svg width={width} height={height} role="img" aria-label={t("cost.figure")}>
          <text y={11}>{t("cost.steps")}</text>
          <Rules
            left={MARGIN.left}
            right={right}
            rules={y.ticks(4).map((steps) => [y(steps), `${steps}`])}
          />
          {sizes.map(
            (size, at) =>
              (width > NARROW || (sizes.length - at) % 2 === 1) && (
                <text key={size} x={x(size)} y={bottom + 15} textAnchor="middle">
                  {size < 10_000 || width > NARROW ? formatCount(size) : formatCompact(size)}
                </text>
              ),
          )}
          <text x={right} y={height - 3} textAnchor="end">
            {t("cost.members")}
          </text>
          <g className={styles.plain}>
            <path d={curve((size) => size / 2, leaves)} />
            <text x={x(leaves) + 6} y={y(leaves / 2) + 12}>
              {t("cost.plain")}
            </text>
          </g>
          {[1, 2].map((factor) => (
            <g key={factor} className={styles.logarithm}>
              <path d={curve((size) => factor * Math.log2(size), end)} />
              <text x={right + 5} y={y(factor * Math.log2(end))} dy="0.32em">
                {factor > 1 && `${factor} `}log₂ n
              </text>
            </g>
          ))}
          <path
            className={styles.means}
            d={
              line<SearchCost>(
                ({ size }) => x(size),
                ({ mean }) => y(mean),
              )(costs) ?? undefined
            }
          />
          {costs.map(({ size, mean, least, most }) => (
            <g
              key={size}
              className={styles.point}
              data-size={size}
              data-marked={size === marked?.size}
              transform={`translate(${x(size)} 0)`}
              onClick={() => onChoose(size)}
            >
              <rect x={-5} width={10} y={y(most)} height={y(least) - y(most)} rx={3} />
              <circle cy={y(mean)} r={5} />
              <text x={9} y={y(mean) + 14}>
                {mean.toFixed(1)}
              </text>
            </g>
          ))}
        </svg>
      )}
    </div>
  );
}
