import { line } from "d3-shape";
import type { ReactNode } from "react";
import type { Nanos } from "../../../common/time";
import type { Curve, CurvePoint } from "../../../lab/views/metrics";
import styles from "./Charts.module.css";
import type { Axis } from "./scales";

const LABEL_HEIGHT = 14;

export interface Series {
  readonly name: "rate" | "mean" | "worst" | "ghost";
  readonly label: string;
  readonly curve: Curve;
  /** Undefined leaves a gap. */
  readonly valueOf: (point: CurvePoint) => number | undefined;
}

interface PlotProps {
  readonly title: string;
  readonly top: number;
  readonly bottom: number;
  readonly x: (time: Nanos) => number;
  readonly span: Nanos;
  readonly now: Nanos;
  /** In a narrow chart the labels carry no figures. */
  readonly terse: boolean;
  readonly axis: Axis;
  readonly format: (value: number) => string;
  readonly series: readonly Series[];
}

/** One chart. A value holds for its whole window, so the lines are steps. */
export function Plot(props: PlotProps): ReactNode {
  const { title, top, bottom, x, span, now, terse, axis, format, series } = props;
  const y = (value: number): number => bottom - axis.heightOf(value) * (bottom - top);
  const trace = line<[Nanos, number | undefined]>()
    .defined(([, value]) => value !== undefined)
    .x(([time]) => x(Math.min(time, span)))
    .y(([, value = 0]) => y(value));
  const drawn = series.flatMap(({ name, label, curve, valueOf }) => {
    const points = curve.filter(({ start }) => start < span);
    const last = points.map(valueOf).findLast((value) => value !== undefined);
    if (last === undefined) return [];
    const corners = points.flatMap((point) =>
      [point.start, point.end].map((time): [Nanos, number | undefined] => [time, valueOf(point)]),
    );
    const text = name === "ghost" || terse ? label : `${label} ${format(last)}`;
    return [
      {
        name,
        text,
        path: trace(corners) ?? "",
        labelX: x(name === "ghost" ? span : now),
        labelY: y(last),
      },
    ];
  });
  // Labels that would overlap are stacked upwards.
  let floor = bottom;
  for (const entry of drawn.toSorted((a, b) => b.labelY - a.labelY)) {
    entry.labelY = Math.min(entry.labelY, floor);
    floor = entry.labelY - LABEL_HEIGHT;
  }
  const crowded = axis.ticks.length * LABEL_HEIGHT > bottom - top + LABEL_HEIGHT;

  return (
    <g>
      <text className={styles.title} y={top - 11}>
        {title}
      </text>
      {axis.ticks.map((tick, at) => (
        <g key={tick} transform={`translate(0 ${y(tick)})`}>
          <line className={at === 0 ? styles.baseline : styles.grid} x1={x(0)} x2={x(span)} />
          <text x={x(0) - 6} dy="0.32em" textAnchor="end">
            {(!crowded || at % 2 === 0) && format(tick)}
          </text>
        </g>
      ))}
      {drawn.map(({ name, text, path, labelX, labelY }) => (
        <g key={name} className={styles.series} data-series={name}>
          {name === "rate" && <path className={styles.area} d={`${path}V${bottom}H${x(0)}Z`} />}
          <path d={path} />
          <line x1={labelX + 5} x2={labelX + 17} y1={labelY} y2={labelY} />
          <text x={labelX + 21} y={labelY} dy="0.32em">
            {text}
          </text>
        </g>
      ))}
    </g>
  );
}
