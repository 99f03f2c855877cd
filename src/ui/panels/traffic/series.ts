// What the charts draw, and axes that hold every side, so that equal heights mean equal values.
import { max } from "d3-array";
import { scaleLinear, scaleLog } from "d3-scale";
import { MICROSECOND, MILLISECOND, type Nanos, SECOND } from "../../../common/time";
import type { TrafficPoint, TrafficView } from "../../../lab/views/traffic";
import { formatCompact, formatDuration, formatShare } from "../../kit/format";

/** Figures are read over this many windows, so that they hold still for long enough. */
const WINDOWS_READ = 2;

export interface Series {
  readonly name: "asked" | "answered" | "capacity" | "hits" | "p50" | "p99" | "failed" | "degraded";
  /** Undefined leaves a gap. */
  readonly valueOf: (point: TrafficPoint) => number | undefined;
}

interface Chart {
  /** The first is the one that the heading gives a figure for. */
  readonly series: readonly Series[];
  readonly format: (value: number) => string;
}

export const CHARTS = {
  load: {
    series: [
      { name: "asked", valueOf: (point) => point.dbQueries },
      { name: "answered", valueOf: (point) => point.dbAnswered },
      { name: "capacity", valueOf: (point) => point.dbCapacity },
    ],
    format: (value): string => formatCompact(Math.round(value)),
  },
  hits: {
    series: [{ name: "hits", valueOf: ({ hits, ended }) => (ended ? hits / ended : undefined) }],
    format: formatShare,
  },
  latency: {
    series: [
      { name: "p99", valueOf: (point) => point.p99 || undefined },
      { name: "p50", valueOf: (point) => point.p50 || undefined },
    ],
    format: (value): string => formatDuration(value, 2),
  },
  errors: {
    series: [
      { name: "failed", valueOf: (point) => point.failed + point.wronglyAbsent },
      { name: "degraded", valueOf: (point) => point.degraded || undefined },
    ],
    format: (value): string => formatCompact(Math.round(value)),
  },
} as const satisfies Record<string, Chart>;

export type ChartName = keyof typeof CHARTS;

export interface Span {
  readonly from: Nanos;
  readonly to: Nanos;
}

interface Windows {
  readonly window: Nanos;
  readonly points: readonly { readonly end: Nanos }[];
}

/** From the oldest window kept to the end of the run, or in stretches once it has gone past that. */
export function spanOf({ points, window }: Windows, end: Nanos | undefined): Span {
  const stretch = 10 * SECOND;
  return {
    from: (points.at(0)?.end ?? window) - window,
    to: end ?? (Math.floor((points.at(-1)?.end ?? 0) / stretch) + 1) * stretch,
  };
}

export interface Axes extends Span {
  readonly tops: Readonly<Record<ChartName, number>>;
}

export function fitAxes(views: readonly TrafficView[], end: Nanos | undefined): Axes {
  const points = views.flatMap((view) => view.points);
  const [{ database }] = views;
  const nice = (top: number): number => scaleLinear([0, top], [0, 1]).nice(4).domain()[1];
  const highest = (valueOf: (point: TrafficPoint) => number): number => max(points, valueOf) ?? 0;
  return {
    ...spanOf(views[0], end),
    tops: {
      load: nice(
        Math.max(
          1.2 * database.capacity,
          highest((point) => point.dbQueries),
        ),
      ),
      hits: 1,
      latency: highest((point) => point.p99) > SECOND ? 10 * SECOND : SECOND,
      errors: nice(
        Math.max(
          100,
          highest((point) => point.failed + point.wronglyAbsent + point.degraded),
        ),
      ),
    },
  };
}

interface Scale {
  readonly ticks: readonly number[];
  readonly y: (value: number) => number;
}

/** Latency runs from a cache's microseconds to a timeout's seconds, so its axis is logarithmic. */
export function scaleOf(name: ChartName, top: number, range: [number, number]): Scale {
  if (name !== "latency") return { ticks: [0, top / 2, top], y: scaleLinear([0, top], range) };
  const y = scaleLog([10 * MICROSECOND, top], range).clamp(true);
  return { ticks: [100 * MICROSECOND, 10 * MILLISECOND, SECOND], y };
}

const CALM: TrafficPoint = {
  ...{ end: 0, arrived: 0, ended: 0, hits: 0, failed: 0, degraded: 0, wronglyAbsent: 0 },
  ...{ redisCalls: 0, dbQueries: 0, dbAnswered: 0, dbCapacity: 0, p50: 0, p99: 0 },
};

/** The mean of the latest windows. */
export function recent({ points }: TrafficView): TrafficPoint {
  const latest = points.slice(-WINDOWS_READ);
  const mean = { ...CALM };
  for (const point of latest) {
    for (const name of Object.keys(mean) as (keyof TrafficPoint)[]) {
      mean[name] += point[name] / latest.length;
    }
  }
  return mean;
}
