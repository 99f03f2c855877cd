import { scaleLinear } from "d3-scale";
import { line } from "d3-shape";
import { memo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { TrafficPoint, TrafficView } from "../../../lab/views/traffic";
import { Rules, TimeTicks } from "../../kit/Axes";
import { useSize } from "../../kit/use-size";
import { useMarks } from "../../shell/transport/use-marks";
import styles from "./Charts.module.css";
import { type Axes, type ChartName, CHARTS, recent, scaleOf, type Series } from "./series";

const NAMES = Object.keys(CHARTS) as ChartName[];
/** From this width all four charts fit in a row. */
const ROOMY = 760;
const MARGIN = { left: 44, right: 10, top: 18, bottom: 16 };

interface ChartProps {
  readonly name: ChartName;
  readonly view: TrafficView;
  readonly axes: Axes;
}

function Plot({ name, view: { points, window }, axes }: ChartProps): ReactNode {
  const { t } = useTranslation("traffic");
  const [ref, { width, height }] = useSize();
  const acts = useMarks().filter(({ kind, time }) => kind !== "moment" && time >= axes.from);
  const { format } = CHARTS[name];
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const x = scaleLinear([axes.from, axes.to], [MARGIN.left, right]);
  const { ticks, y } = scaleOf(name, axes.tops[name], [bottom, MARGIN.top]);
  const drawn = (CHARTS[name].series as readonly Series[]).filter(
    ({ name, valueOf }) => name !== "degraded" || points.some(valueOf),
  );
  const pathOf = ({ valueOf }: Series): string =>
    line<TrafficPoint>()
      .defined((point) => valueOf(point) !== undefined)
      .x(({ end }) => x(end - window / 2))
      .y((point) => y(Math.min(valueOf(point) ?? 0, axes.tops[name])))(points) ?? "";
  const onward = points.length > 0 ? `H${right}` : "";
  const area = (series: Series): string =>
    `${pathOf(series)}V${bottom}H${x(points[0].end - window / 2)}Z`;

  return (
    <div ref={ref} className={styles.plot}>
      <p className={styles.legend}>
        {drawn.map(({ name }) => (
          <span key={name} data-series={name}>
            {t(`series.${name}`)}
          </span>
        ))}
      </p>
      {width > 0 && (
        <svg width={width} height={height} role="img" aria-label={t(`charts.${name}`)}>
          <Rules
            rules={ticks.map((tick) => [y(tick), format(tick)])}
            left={MARGIN.left}
            right={right}
          />
          <line className={styles.baseline} x1={MARGIN.left} x2={right} y1={bottom} y2={bottom} />
          <TimeTicks x={x} width={width} height={height} />
          {acts.map(({ time }, at) => (
            <g key={at} className={styles.act} transform={`translate(${x(time)} 0)`}>
              <line y1={MARGIN.top} y2={bottom} />
              <path d={`M-4 ${bottom + 6}H4L0 ${bottom - 1}Z`} />
            </g>
          ))}
          {drawn.map((series) => (
            <g key={series.name} className={styles.series} data-series={series.name}>
              {["asked", "failed"].includes(series.name) && points.length > 0 && (
                <path className={styles.area} d={area(series)} />
              )}
              <path d={pathOf(series) + (series.name === "capacity" ? onward : "")} />
            </g>
          ))}
        </svg>
      )}
    </div>
  );
}

const stamp = ({ name, view: { points }, axes }: ChartProps): string =>
  JSON.stringify([name, points.at(-1), axes]);

/** A window closes five times a second, and frames come sixty times. */
const SteadyPlot = memo(Plot, (before, after) => stamp(before) === stamp(after));

interface ChartsProps extends Omit<ChartProps, "name"> {
  readonly chosen: ChartName;
  readonly onChoose: (name: ChartName) => void;
}

/** All four charts where they fit, or else their headings and the chosen one. */
export function Charts({ view, axes, chosen, onChoose }: ChartsProps): ReactNode {
  const { t } = useTranslation("traffic");
  const [ref, { width }] = useSize();
  const latest = recent(view);
  const heading = (name: ChartName): ReactNode => {
    const { series, format } = CHARTS[name];
    const value = series[0].valueOf(latest);
    return (
      <>
        {t(`charts.${name}`)}{" "}
        <b>{value === undefined ? "–" : t(`figures.${name}`, { value: format(value) })}</b>
      </>
    );
  };
  return (
    <div ref={ref} className={styles.charts} data-roomy={width >= ROOMY}>
      {width >= ROOMY ? (
        NAMES.map((name) => (
          <div key={name} className={styles.chart}>
            <p className={styles.heading}>{heading(name)}</p>
            <SteadyPlot name={name} view={view} axes={axes} />
          </div>
        ))
      ) : (
        <>
          <div className={styles.choices}>
            {NAMES.map((name) => (
              <button key={name} aria-pressed={name === chosen} onClick={() => onChoose(name)}>
                {heading(name)}
              </button>
            ))}
          </div>
          <SteadyPlot name={chosen} view={view} axes={axes} />
        </>
      )}
    </div>
  );
}
