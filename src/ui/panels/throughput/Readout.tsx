import type { CSSProperties, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Mark } from "../../../lab/protocol";
import type { CurvePoint } from "../../../lab/views/metrics";
import { formatCompact, formatDuration } from "../../kit/format";
import { useScenarioText } from "../../kit/scenario-text";
import styles from "./Charts.module.css";
import { nameMark } from "./MarkLines";

const MARKS_NAMED = 4;

interface ReadoutProps {
  readonly point: CurvePoint;
  readonly ghost: CurvePoint | undefined;
  readonly marks: readonly Mark[];
  readonly style: CSSProperties;
}

/** The figures of one window. */
export function Readout({ point, ghost, marks, style }: ReadoutProps): ReactNode {
  const { t } = useTranslation("throughput");
  const text = useScenarioText();
  const { start, end, opsPerSec, meanLatency, maxLatency } = point;
  const [mean, worst] = [formatDuration(meanLatency), formatDuration(maxLatency)];
  return (
    <div className={styles.readout} style={style} data-readout>
      <b>{t("readout.window", { from: formatDuration(start), to: formatDuration(end) })}</b>
      <span>{t("readout.rate", { rate: formatCompact(opsPerSec) })}</span>
      <span>{opsPerSec > 0 ? t("readout.latency", { mean, worst }) : t("readout.silent")}</span>
      {ghost && <span>{t("readout.ghost", { rate: formatCompact(ghost.opsPerSec) })}</span>}
      {marks.slice(-MARKS_NAMED).map((mark, at) => (
        <span key={at}>
          {mark.kind === "moment" ? "◆" : "▼"} {nameMark(mark, text)}
        </span>
      ))}
    </div>
  );
}
