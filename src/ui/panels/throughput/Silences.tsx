import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Nanos } from "../../../common/time";
import type { Curve } from "../../../lab/views/metrics";
import styles from "./Charts.module.css";

const LABEL_WIDTH = 60;

interface SilencesProps {
  readonly curve: Curve;
  readonly x: (time: Nanos) => number;
  readonly top: number;
  readonly bottom: number;
}

/** Shades the gaps in the latency lines, where no reply arrived to be measured. */
export function Silences({ curve, x, top, bottom }: SilencesProps): ReactNode {
  const { t } = useTranslation("throughput");
  const gaps: { start: Nanos; end: Nanos }[] = [];
  for (const { start, end } of curve.filter(({ opsPerSec }) => opsPerSec === 0)) {
    const open = gaps.at(-1);
    if (open?.end === start) open.end = end;
    else gaps.push({ start, end });
  }
  return gaps.map(({ start, end }) => (
    <g key={start}>
      <rect
        className={styles.silence}
        x={x(start)}
        width={x(end) - x(start)}
        y={top}
        height={bottom - top}
      />
      <text x={x((start + end) / 2)} y={(top + bottom) / 2} dy="0.32em" textAnchor="middle">
        {x(end) - x(start) > LABEL_WIDTH && t("silence")}
      </text>
    </g>
  ));
}
