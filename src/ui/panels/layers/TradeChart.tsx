import { max, mean } from "d3-array";
import { scaleLinear } from "d3-scale";
import { area } from "d3-shape";
import { memo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Nanos } from "../../../common/time";
import type { LayersPoint, LayersView } from "../../../lab/views/layers";
import { Rules, TimeTicks } from "../../kit/Axes";
import { formatCompact, formatShare } from "../../kit/format";
import { useSize } from "../../kit/use-size";
import { useMarks } from "../../shell/transport/use-marks";
import { type Span, spanOf } from "../traffic/series";
import styles from "./TradeChart.module.css";

const MARGIN = { left: 34, right: 4, top: 5, bottom: 14 };
const LEAST_LOAD = 100;
const LEAST_STALE_SHARE = 0.2;
const WINDOWS_READ = 5;

type Measure = Exclude<keyof LayersPoint, "end">;

interface Axes extends Span {
  readonly load: number;
  readonly staleShare: number;
}

/** Axes that hold every side, so that equal heights mean equal values. */
export function fitAxes(views: readonly LayersView[], end: Nanos | undefined): Axes {
  const points = views.flatMap((view) => view.points);
  const top = (least: number, valueOf: (point: LayersPoint) => number): number =>
    scaleLinear([0, Math.max(least, max(points, valueOf) ?? 0)], [0, 1])
      .nice(5)
      .domain()[1];
  return {
    ...spanOf(views[0], end),
    load: top(LEAST_LOAD, (point) => point.dbQueries),
    staleShare: top(LEAST_STALE_SHARE, (point) => point.staleShare),
  };
}

interface TradeChartProps {
  readonly view: LayersView;
  readonly axes: Axes;
}

function Chart({ view: { points, window }, axes }: TradeChartProps): ReactNode {
  const { t } = useTranslation("layers");
  const [ref, { width, height }] = useSize();
  const acts = useMarks().filter(({ kind, time }) => kind !== "moment" && time >= axes.from);
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const middle = MARGIN.top + 0.56 * (bottom - MARGIN.top);
  const x = scaleLinear([axes.from, axes.to], [MARGIN.left, right]);
  const up = scaleLinear([0, axes.load], [middle, MARGIN.top]);
  const down = scaleLinear([0, axes.staleShare], [middle, bottom]);
  const scales = { dbQueries: up, diskReads: up, staleShare: down };
  const measures = Object.keys(scales) as Measure[];
  const areaOf = (measure: Measure): string =>
    area<LayersPoint>(({ end }) => x(end - window / 2))
      .y0(middle)
      .y1((point) => scales[measure](point[measure]))(points) ?? "";
  const latest = (measure: Measure): string => {
    const value = mean(points.slice(-WINDOWS_READ), (point) => point[measure]) ?? 0;
    return measure === "staleShare" ? formatShare(value) : formatCompact(Math.round(value));
  };
  const rules = [
    [MARGIN.top, formatCompact(axes.load)],
    [middle, "0"],
    [bottom, formatShare(axes.staleShare)],
  ] as const;

  return (
    <div className={styles.chart}>
      <p className={styles.figures}>
        {measures.map((measure) => (
          <span key={measure} data-measure={measure}>
            <b>{latest(measure)}</b> {t(`chart.${measure}`)}
          </span>
        ))}
      </p>
      <div ref={ref} className={styles.plot}>
        {width > 0 && (
          <svg width={width} height={height} role="img" aria-label={t("chart.label")}>
            <Rules rules={rules} left={MARGIN.left} right={right} />
            <TimeTicks x={x} width={width} height={height} />
            {measures.map((measure) => (
              <path key={measure} data-measure={measure} d={areaOf(measure)} />
            ))}
            <path
              className={styles.acts}
              d={acts.map(({ time }) => `M${x(time)} ${MARGIN.top}V${bottom}`).join("")}
            />
          </svg>
        )}
      </div>
    </div>
  );
}

const stamp = ({ view: { points }, axes }: TradeChartProps): string =>
  JSON.stringify([points.at(-1), axes]);

/** Load rises from the time axis and staleness hangs from it: press one in, and the other bulges. */
export const TradeChart = memo(Chart, (before, after) => stamp(before) === stamp(after));
