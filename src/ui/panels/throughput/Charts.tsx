import { scaleLinear } from "d3-scale";
import type { KeyboardEvent, PointerEvent, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Nanos } from "../../../common/time";
import type { Mark } from "../../../lab/protocol";
import type { CurvePoint, MetricsView } from "../../../lab/views/metrics";
import { formatCompact, formatDuration } from "../../kit/format";
import { textWidth } from "../../kit/text-width";
import { useSize } from "../../kit/use-size";
import { useTransport } from "../../session/context";
import { pointerIn } from "../../kit/zoom";
import styles from "./Charts.module.css";
import { MarkLines } from "./MarkLines";
import { Plot } from "./Plot";
import { Readout } from "./Readout";
import type { Ranges } from "./scales";
import { Silences } from "./Silences";

const TERSE_WIDTH = 400;
const MARGIN = { left: 48, right: 112, terseRight: 72, title: 27, bottom: 20 };

interface ChartsProps {
  readonly view: MetricsView;
  readonly ranges: Ranges;
  readonly marks: readonly Mark[];
  /** The time that the learner points at. */
  readonly probe: Nanos | undefined;
  readonly onProbe: (time: Nanos | undefined) => void;
}

const rateOf = (point: CurvePoint): number => point.opsPerSec;
const meanOf = (point: CurvePoint): Nanos | undefined => point.meanLatency || undefined;
const worstOf = (point: CurvePoint): Nanos | undefined => point.maxLatency || undefined;

/** One side's rate above its latency, on one time axis. */
export function Charts({ view, ranges, marks, probe, onProbe }: ChartsProps): ReactNode {
  const { t } = useTranslation("throughput");
  const [ref, { width, height }] = useSize();
  const now = useTransport(({ now }) => now) ?? 0;
  const { curve, ghost = [] } = view;
  const { span } = ranges;
  const terse = width < TERSE_WIDTH;
  const right = terse ? MARGIN.terseRight : MARGIN.right;
  const x = scaleLinear([0, span], [MARGIN.left, width - right]);
  const bottom = height - MARGIN.bottom;
  const middle = Math.round(bottom / 2);
  const holdsProbe = ({ start, end }: CurvePoint): boolean =>
    probe !== undefined && probe >= start && probe < end;
  const probed = curve.find(holdsProbe);

  const point = (event: PointerEvent): void => onProbe(x.invert(pointerIn(event).x));
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Escape") onProbe(undefined);
    if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
    event.preventDefault();
    event.stopPropagation();
    const next = probed ? curve.indexOf(probed) + (event.key === "ArrowLeft" ? -1 : 1) : -1;
    onProbe(curve.at(next % curve.length)?.start);
  };

  return (
    <div
      ref={ref}
      className={styles.charts}
      role="group"
      aria-label={t("figure")}
      tabIndex={0}
      onPointerMove={point}
      onPointerDown={point}
      onPointerLeave={({ pointerType }) => pointerType === "mouse" && onProbe(undefined)}
      onBlur={() => onProbe(undefined)}
      onKeyDown={onKeyDown}
    >
      {width > 0 && (
        <svg width={width} height={height} aria-hidden>
          {probed && (
            <rect
              className={styles.probed}
              x={x(probed.start)}
              width={x(probed.end) - x(probed.start)}
              y={MARGIN.title}
              height={bottom - MARGIN.title}
            />
          )}
          <Silences curve={curve} x={x} top={middle + MARGIN.title + 4} bottom={bottom} />
          <MarkLines
            marks={marks}
            x={x}
            right={terse ? width - textWidth(t("timeAxis")) : width}
            top={MARGIN.title}
            bottom={bottom}
          />
          <Plot
            {...{ x, now, terse }}
            title={t("rateAxis")}
            top={MARGIN.title}
            bottom={middle}
            axis={ranges.rate}
            format={formatCompact}
            series={[
              { name: "ghost", label: t("ghost"), curve: ghost, valueOf: rateOf },
              { name: "rate", label: t("latest"), curve, valueOf: rateOf },
            ]}
          />
          <Plot
            {...{ x, now, terse }}
            title={t(ranges.latency.logarithmic ? "latencyLogAxis" : "latencyAxis")}
            top={middle + MARGIN.title + 4}
            bottom={bottom}
            axis={ranges.latency}
            format={formatDuration}
            series={[
              { name: "ghost", label: t("ghost"), curve: ghost, valueOf: meanOf },
              { name: "mean", label: t("mean"), curve, valueOf: meanOf },
              { name: "worst", label: t("worst"), curve, valueOf: worstOf },
            ]}
          />
          {x.ticks(Math.max(2, (x(span) - x(0)) / 90)).map((tick) => (
            <text key={tick} x={x(tick)} y={height - 4} textAnchor="middle">
              {formatDuration(tick)}
            </text>
          ))}
          <text x={width} y={terse ? MARGIN.title - 17 : height - 4} textAnchor="end">
            {t("timeAxis")}
          </text>
          <path
            className={styles.playhead}
            d={`M${x(now)} ${MARGIN.title}V${middle}m0 ${MARGIN.title}V${bottom + 3}`}
          />
        </svg>
      )}
      <div aria-live="polite">
        {probed && (
          <Readout
            point={probed}
            ghost={ghost.find(holdsProbe)}
            marks={marks.filter(({ time }) => time >= probed.start && time < probed.end)}
            style={
              x(probed.end) < width / 2
                ? { left: x(probed.end) + 8 }
                : { right: width - x(probed.start) + 8 }
            }
          />
        )}
      </div>
    </div>
  );
}
