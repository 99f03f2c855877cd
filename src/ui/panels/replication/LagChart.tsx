import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { type Nanos, SECOND } from "../../../common/time";
import type { LagSample, ReplicationView } from "../../../lab/views/replication";
import { formatBytes, formatMoment } from "../../kit/format";
import { useSize } from "../../kit/use-size";
import styles from "./LagChart.module.css";

const TICK = 5 * SECOND;
/** In lines of text, so that the drawing grows with the type. */
const MARGIN = { left: 4.4, right: 0.8, top: 0.4, strip: 1.3, axis: 1.2 };
const LETTER = 0.56;

/** Runs of samples in one phase. Each also holds the next run's first, so that the line is unbroken. */
function splitByPhase(samples: readonly LagSample[]): LagSample[][] {
  const runs: LagSample[][] = [];
  for (const sample of samples) {
    const run = runs.at(-1);
    run?.push(sample);
    if (run?.[0].phase !== sample.phase) runs.push([sample]);
  }
  return runs;
}

export function highestLag(views: readonly ReplicationView[]): number {
  const peaks = views.flatMap(({ backlog, lag }) => [
    1.6 * backlog.size,
    ...(lag?.samples.map(({ behind = 0, held }) => Math.max(behind, held)) ?? []),
  ]);
  return Math.max(...peaks);
}

interface LagChartProps {
  readonly view: ReplicationView;
  readonly lag: NonNullable<ReplicationView["lag"]>;
  readonly highest: number;
}

/** A replica can go on from the backlog for as long as its line stays inside the blue. */
export function LagChart({ view, lag: { window, samples }, highest }: LagChartProps): ReactNode {
  const { t } = useTranslation("replication");
  const [ref, size] = useSize();
  const [emRef, { height: em }] = useSize();
  const [left, right] = [MARGIN.left * em, size.width - MARGIN.right * em];
  const floor = size.height - (MARGIN.strip + MARGIN.axis) * em - 3;
  const x = (at: Nanos): number =>
    left + ((right - left) * (at - window[0])) / (window[1] - window[0]);
  const y = (bytes: number): number => floor - ((floor - MARGIN.top * em) * bytes) / highest;
  const trace = (run: readonly LagSample[], field: "behind" | "held"): string =>
    run.map((one) => `${x(one.at).toFixed(1)},${y(one[field] ?? 0).toFixed(1)}`).join(" ");
  const area = (run: readonly LagSample[], field: "behind" | "held"): string =>
    `${x(run[0].at)},${floor} ${trace(run, field)} ${x(run[run.length - 1].at)},${floor}`;
  const ticks: Nanos[] = [];
  for (let at = Math.ceil(window[0] / TICK) * TICK; at <= window[1]; at += TICK) ticks.push(at);
  const limit = y(view.backlog.size);
  return (
    <div className={styles.chart}>
      <div className={styles.heading}>
        <span data-key="behind">
          {t("chart.behind", { name: view.replicas.at(0)?.name ?? "" })}
        </span>
        <span data-key="held">{t("chart.held")}</span>
      </div>
      <div ref={ref} className={styles.plot}>
        <span ref={emRef} />
        {em > 0 && samples.length > 0 && (
          <svg {...size} role="img" aria-label={t("chart.label")}>
            <polygon className={styles.held} points={area(samples, "held")} />
            <path className={styles.limit} d={`M${left},${limit}H${right}`} />
            <text className={styles.scale} x={left - 4} y={limit}>
              {formatBytes(view.backlog.size)}
            </text>
            <text className={styles.scale} x={left - 4} y={floor}>
              0
            </text>
            {splitByPhase(samples).map((run, index) => {
              const [{ at, phase }] = run;
              const [from, width] = [x(at), x(run[run.length - 1].at) - x(at)];
              const known = run.filter(({ behind }) => behind !== undefined);
              const label = t(`chart.phase.${phase}`);
              const letters = label.replace(/[^ -~]/g, "..").length;
              return (
                <g key={index} data-phase={phase}>
                  {known.length > 1 ? (
                    <>
                      <polygon className={styles.under} points={area(known, "behind")} />
                      <polyline className={styles.behind} points={trace(known, "behind")} />
                    </>
                  ) : (
                    <rect
                      className={styles.under}
                      x={from}
                      width={width}
                      y={y(highest)}
                      height={floor - y(highest)}
                    />
                  )}
                  <rect
                    className={styles.strip}
                    x={from}
                    y={floor + 3}
                    width={width}
                    height={MARGIN.strip * em}
                  />
                  {letters * LETTER * em < width && (
                    <text
                      className={styles.phase}
                      x={from + width / 2}
                      y={floor + 3 + (MARGIN.strip * em) / 2}
                    >
                      {label}
                    </text>
                  )}
                </g>
              );
            })}
            {ticks.map((at) => (
              <text key={at} x={Math.min(x(at), size.width - em)} y={size.height - em / 2}>
                {at && formatMoment(at)}
              </text>
            ))}
          </svg>
        )}
      </div>
    </div>
  );
}
