// What the charts over time have in common. Text takes its size and colour from the chart.
import type { ScaleLinear } from "d3-scale";
import type { ReactNode } from "react";
import { SECOND } from "../../common/time";
import styles from "./Axes.module.css";
import { formatDuration } from "./format";

const TICK_SPACING = 90;
/** About half the width of a character, so that the last label stays inside the figure. */
const HALF_LETTER = 3.3;

interface TimeTicksProps {
  /** From nanoseconds. */
  readonly x: ScaleLinear<number, number>;
  /** Of the figure. The labels stand on its bottom edge. */
  readonly width: number;
  readonly height: number;
}

export function TimeTicks({ x, width, height }: TimeTicksProps): ReactNode {
  return x.ticks(width / TICK_SPACING).map((time) => {
    const label = time < SECOND ? formatDuration(time) : `${time / SECOND} s`;
    const middle = Math.min(x(time), width - HALF_LETTER * label.length);
    return (
      <text key={time} x={middle} y={height - 2} textAnchor="middle">
        {label}
      </text>
    );
  });
}

interface RulesProps {
  readonly rules: readonly (readonly [y: number, label: string])[];
  readonly left: number;
  readonly right: number;
}

/** Lines across a chart, each with its value in the left margin. */
export function Rules({ rules, left, right }: RulesProps): ReactNode {
  return rules.map(([y, label], at) => (
    <g key={at} transform={`translate(0 ${y})`}>
      <line className={styles.rule} x1={left} x2={right} />
      <text x={left - 5} dy="0.32em" textAnchor="end">
        {label}
      </text>
    </g>
  ));
}
