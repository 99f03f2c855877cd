import { max } from "d3-array";
import { scaleLinear } from "d3-scale";
import { area } from "d3-shape";
import { memo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { MICROSECOND, type Nanos } from "../../../common/time";
import type { PoolPoint, PoolView } from "../../../lab/views/pool";
import { Rules, TimeTicks } from "../../kit/Axes";
import { formatCompact, formatDuration } from "../../kit/format";
import { useSize } from "../../kit/use-size";
import styles from "./History.module.css";

const MARGIN = { left: 34, right: 6, top: 6, bottom: 15 };
/** Each chart fills the area under its first series. */
const CHARTS = {
  throughput: ["served", "arrived", "failed"],
  queue: ["waiting"],
  connections: ["busy", "clients", "size"],
} as const satisfies Record<string, readonly (keyof PoolPoint)[]>;

type ChartName = keyof typeof CHARTS;
type Series = (typeof CHARTS)[ChartName][number];

/** A line of no failures would only hide the axis. */
function seriesOf(name: ChartName, points: readonly PoolPoint[]): Series[] {
  return CHARTS[name].filter(
    (series) => series !== "failed" || points.some(({ failed }) => failed),
  );
}

interface PlotProps {
  readonly name: ChartName;
  readonly view: PoolView;
  readonly top: number;
  readonly to: Nanos;
}

function Plot({ name, view: { points, window }, top, to }: PlotProps): ReactNode {
  const { t } = useTranslation("pool");
  const [ref, { width, height }] = useSize();
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const x = scaleLinear([(points.at(0)?.end ?? window) - window, to], [MARGIN.left, right]);
  const y = scaleLinear([0, top], [bottom, MARGIN.top]);
  return (
    <div ref={ref} className={styles.plot}>
      {width > 0 && (
        <svg width={width} height={height} role="img" aria-label={t(`charts.${name}`)}>
          <Rules
            rules={[0, top / 2, top].map((tick) => [y(tick), formatCompact(tick)])}
            left={MARGIN.left}
            right={right}
          />
          <TimeTicks x={x} width={width} height={height} />
          {seriesOf(name, points).map((series, at) => {
            const shape = area<PoolPoint>()
              .x(({ end }) => x(end))
              .y0(bottom)
              .y1((point) => y(point[series]));
            return (
              <g key={series} data-series={series}>
                {at === 0 && <path className={styles.area} d={shape(points) ?? ""} />}
                <path d={shape.lineY1()(points) ?? ""} />
              </g>
            );
          })}
        </svg>
      )}
    </div>
  );
}

const stamp = ({ view, top, to }: PlotProps): string =>
  JSON.stringify([view.points.at(-1), top, to]);

/** Frames come far more often than windows close. */
const SteadyPlot = memo(Plot, (before, after) => stamp(before) === stamp(after));

/** A round number that holds the chart on every side, so that equal heights mean equal values. */
function topOf(name: ChartName, views: readonly PoolView[]): number {
  const least = name === "throughput" ? 1.2 * views[0].law.rate : 0;
  const highest = max(views, ({ points }) =>
    max(points, (point) => max(CHARTS[name], (series) => point[series])),
  );
  return scaleLinear([0, Math.max(10, least, highest ?? 0)], [0, 1])
    .nice(4)
    .domain()[1];
}

interface HistoryProps {
  readonly views: readonly PoolView[];
  readonly side: number;
  readonly to: Nanos;
}

export function History({ views, side, to }: HistoryProps): ReactNode {
  const { t } = useTranslation("pool");
  const view = views[side];
  const { served, wait } = view.recent;
  const figures = {
    throughput: `${formatCompact(Math.round(served))}/s`,
    queue: wait >= MICROSECOND ? t("waitEach", { time: formatDuration(wait, 2) }) : "",
    connections: "",
  };
  return (
    <div className={styles.charts}>
      {(Object.keys(CHARTS) as ChartName[]).map((name) => (
        <div key={name} className={styles.chart} data-chart={name}>
          <p>
            <span>
              {t(`charts.${name}`)} <b data-series={CHARTS[name][0]}>{figures[name]}</b>
            </span>
            {seriesOf(name, view.points)
              .filter((series) => series !== "served" && series !== "waiting")
              .map((series) => (
                <small key={series} data-series={series}>
                  {t(`series.${series}`)}
                </small>
              ))}
          </p>
          <SteadyPlot name={name} view={view} top={topOf(name, views)} to={to} />
        </div>
      ))}
    </div>
  );
}
