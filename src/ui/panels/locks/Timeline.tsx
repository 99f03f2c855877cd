import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import { type Nanos, SECOND } from "../../../common/time";
import type { LocksView } from "../../../lab/views/locks";
import { useSize } from "../../kit/use-size";
import { BANNER, formatSeconds, type Geometry, layOut, textWidth } from "./geometry";
import { LeaseLane } from "./LeaseLane";
import { SeatsLane } from "./SeatsLane";
import styles from "./Timeline.module.css";
import { Hatch, WorkerLane } from "./WorkerLane";

const TICK = 30 * SECOND;

interface PartProps {
  readonly view: LocksView;
  readonly geometry: Geometry;
}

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

/** A band across every lane, for as long as the lock failed to keep workers apart. */
function Overlaps({ view, geometry }: PartProps): ReactNode {
  const { t } = useTranslation("locks");
  return view.overlaps.map((span) => {
    const { x, width } = geometry.extent(span);
    const who = span.state.map((worker) => view.lanes[worker].name).join("+");
    const lasted = formatSeconds((span.to ?? view.now) - span.from);
    const texts = [t("overlap.long", { who, lasted }), t("overlap.short", { who }), who];
    return (
      <g key={`${span.from} ${who}`} className={styles.overlap} data-overlap={who}>
        <rect x={x} width={Math.max(1, width)} y={1} height={geometry.bottom - 1} />
        <rect x={x} width={Math.max(1, width)} y={1} height={BANNER - 3} />
        <text x={x + width / 2} y={BANNER / 2}>
          {texts.find((text) => textWidth(text) < width)}
        </text>
      </g>
    );
  });
}

interface TimelineProps {
  readonly view: LocksView;
  readonly longestLease: Nanos;
}

export function Timeline({ view, longestLease }: TimelineProps): ReactNode {
  const { t } = useTranslation("locks");
  const [ref, size] = useSize();
  const hatch = useId();
  const geometry = layOut(size, view);
  const parts = { view, geometry };
  const playhead = geometry.x(view.now);
  return (
    <div ref={ref} className={styles.timeline}>
      {size.width > 0 && (
        <svg {...size} role="img" aria-label={t("timeline")}>
          <Hatch id={hatch} />
          <Axis {...parts} />
          <Overlaps {...parts} />
          <line className={styles.now} x1={playhead} x2={playhead} y1={0} y2={geometry.bottom} />
          <LeaseLane {...parts} longest={longestLease} />
          {view.lanes.map(({ name }, worker) => (
            <WorkerLane key={name} {...parts} worker={worker} hatch={hatch} />
          ))}
          <SeatsLane {...parts} />
        </svg>
      )}
    </div>
  );
}
