import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import { type Nanos, SECOND } from "../../../common/time";
import type { LocksView } from "../../../lab/views/locks";
import { useSize } from "../../kit/use-size";
import { FailoverBand } from "./FailoverBand";
import { BANNER, formatSeconds, layOut, type PartProps } from "./geometry";
import { LeaseLane } from "./LeaseLane";
import { Overlaps } from "./Overlaps";
import { SeatsLane } from "./SeatsLane";
import { Hatch } from "./shapes";
import styles from "./Timeline.module.css";
import { WorkerLane } from "./WorkerLane";

const TICK = 30 * SECOND;
const USUAL = { width: 560, height: 290 };

function Axis({ view: { window }, geometry: { x, bottom } }: PartProps): ReactNode {
  const ticks: Nanos[] = [];
  for (let at = Math.ceil(window[0] / TICK) * TICK; at <= window[1]; at += TICK) ticks.push(at);
  return ticks.map((at) => (
    <g key={at} className={styles.tick}>
      <line x1={x(at)} x2={x(at)} y1={BANNER} y2={bottom} />
      <text x={x(at) - (at === window[1] ? 6 : 0)} y={bottom + 8}>
        {formatSeconds(at)}
      </text>
    </g>
  ));
}

interface TimelineProps {
  readonly view: LocksView;
  readonly longestLease: Nanos;
}

export function Timeline({ view, longestLease }: TimelineProps): ReactNode {
  const { t } = useTranslation("locks");
  const [ref, size] = useSize();
  const hatch = useId();
  // On a projector the whole drawing grows, with its words.
  const scale = Math.max(1, Math.min(size.width / USUAL.width, size.height / USUAL.height));
  const [width, height] = [size.width / scale, size.height / scale];
  const geometry = layOut({ width, height }, view);
  const parts = { view, geometry };
  const playhead = geometry.x(view.now);
  return (
    <div ref={ref} className={styles.timeline}>
      {size.width > 0 && (
        <svg {...size} viewBox={`0 0 ${width} ${height}`} role="img" aria-label={t("timeline")}>
          <Hatch id={hatch} />
          <Axis {...parts} />
          <Overlaps {...parts} />
          <line className={styles.now} x1={playhead} x2={playhead} y1={0} y2={geometry.bottom} />
          <LeaseLane {...parts} longest={longestLease} />
          <FailoverBand {...parts} />
          <SeatsLane {...parts} />
          {view.lanes.map(({ name }, worker) => (
            <WorkerLane key={name} {...parts} worker={worker} hatch={hatch} />
          ))}
        </svg>
      )}
    </div>
  );
}
