import { scaleLinear } from "d3-scale";
import { area } from "d3-shape";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { RiskSample } from "../../../lab/observers/disk";
import type { PersistenceView } from "../../../lab/views/persistence";
import { formatCompact, formatInstant } from "../../kit/format";
import { type Size, useSize } from "../../kit/use-size";
import styles from "./RiskChart.module.css";

const MARGIN = { left: 34, right: 8, top: 10, bottom: 21 };
const LOWEST_TOP = 4;
const LABEL_ROOM = 80;

interface RiskChartProps {
  readonly view: PersistenceView;
  readonly highest: number;
}

/** The loss window over time: it opens with each write, and closes when the device has caught up. */
export function RiskChart({ view, highest }: RiskChartProps): ReactNode {
  const { t } = useTranslation("persistence");
  const [ref, size] = useSize();
  const byLog = view.log.state === "on";
  return (
    <div className={styles.chart}>
      <p>
        <span>{t("risk.title")}</span>
        <span className={styles.key}>▲ {t(byLog ? "risk.synced" : "risk.saved")}</span>
      </p>
      <div ref={ref}>{size.width > 0 && <Plot {...{ view, highest, size }} />}</div>
    </div>
  );
}

function Plot({ view, highest, size }: RiskChartProps & { readonly size: Size }): ReactNode {
  const { t } = useTranslation("persistence");
  const { now, risk, exposure } = view;
  const from = Math.max(0, now - risk.span);
  const floor = size.height - MARGIN.bottom;
  const right = size.width - MARGIN.right;
  const x = scaleLinear([from, from + risk.span], [MARGIN.left, right]);
  const y = scaleLinear([0, Math.max(LOWEST_TOP, highest)], [floor, MARGIN.top]).nice(4);
  const points = [...risk.samples, { time: now, writes: exposure.power.answered }];
  const shape = area<RiskSample>(
    ({ time }) => x(time),
    floor,
    ({ writes }) => y(writes),
  ).digits(1);
  const safeMarks = risk.samples
    .filter(({ after }) => after === "safe")
    .map(({ time }) => `M${x(time).toFixed(1)},${floor + 1}l3.5,6h-7z`);
  const faults = risk.samples.flatMap(({ time, after }) =>
    after === "kill" || after === "power" ? [{ at: x(time), fault: after }] : [],
  );
  const latest = faults.at(-1);

  return (
    <svg {...size} role="img" aria-label={t("risk.title")}>
      {y.ticks(size.height > 130 ? 4 : 1.5).map((tick) => (
        <g key={tick} transform={`translate(0,${y(tick)})`}>
          <line className={styles.grid} x1={MARGIN.left} x2={right} />
          <text x={MARGIN.left - 5} dy="0.32em" textAnchor="end">
            {formatCompact(tick)}
          </text>
        </g>
      ))}
      {x.ticks(size.width / 90).map((tick) => (
        <text key={tick} x={Math.min(x(tick), right - 6)} y={size.height - 2} textAnchor="middle">
          {formatInstant(tick)}
        </text>
      ))}
      <path className={styles.area} d={shape(points) ?? ""} />
      <path className={styles.curve} d={shape.lineY1()(points) ?? ""} />
      <path className={styles.safe} d={safeMarks.join("")} />
      <path className={styles.playhead} d={`M${x(now)},${MARGIN.top}V${floor}`} />
      <path
        className={styles.fault}
        d={faults.map(({ at }) => `M${at},${MARGIN.top}V${floor}`).join("")}
      />
      {latest && (
        <text
          className={styles.faultName}
          x={latest.at}
          y={MARGIN.top + 10}
          {...(right - latest.at < LABEL_ROOM ? { dx: -5, textAnchor: "end" } : { dx: 5 })}
        >
          {t(`faults.${latest.fault}`)}
        </text>
      )}
    </svg>
  );
}
