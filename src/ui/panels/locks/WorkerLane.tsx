import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Doing, LockMark } from "../../../lab/views/locks";
import type { PartProps } from "./geometry";
import { Bar, ICONS, Pin } from "./shapes";
import styles from "./Timeline.module.css";

/** Marks that are closer than this would hide one another, and the bar under them. */
const ICON_SPACING = 18;

interface WorkerLaneProps extends PartProps {
  readonly worker: number;
  readonly hatch: string;
}

export function WorkerLane({ view, geometry, worker, hatch }: WorkerLaneProps): ReactNode {
  const { t } = useTranslation("locks");
  const { name, doing, paused, onlyReads } = view.lanes[worker];
  const { x, extent, lease } = geometry;
  const row = geometry.workers[worker];
  const marks = view.marks.filter((mark) => mark.worker === worker);
  const tries = marks.filter(({ kind }) => kind === "denied");
  const pins: LockMark[] = [];
  for (const mark of marks.filter(({ kind }) => kind in ICONS)) {
    const before = pins.findLast(({ kind }) => kind === mark.kind);
    if (!before || x(mark.time) - x(before.time) >= ICON_SPACING) pins.push(mark);
  }

  const labelsOf = ({ phase, holds = 0, sale }: Doing): string[] => {
    if (phase === "waiting") return [];
    if (phase !== "holding") return [t(`phase.${phase}`)];
    if (holds > 1) return [t("phase.reentered", { holds }), `×${holds}`];
    if (!sale) return [t(onlyReads ? "phase.reading" : "phase.holding")];
    const { seat, token } = sale;
    return token === undefined
      ? [t("phase.selling", { seat }), t("write.booked", { seat })]
      : [t("phase.fenced", { seat, token }), t("phase.token", { token })];
  };
  // A pause is a strip along the bar's lower edge, so that losing the lock still shows above it.
  const strip = { top: row.top + row.height - 7, height: 14 };
  return (
    <g data-worker={worker}>
      <circle
        className={styles.head}
        cx={16}
        cy={row.middle}
        r={Math.min(12, row.height / 2 + 2)}
      />
      <text className={styles.initial} x={16} y={row.middle}>
        {name}
      </text>
      <path
        className={styles.tries}
        d={tries.map(({ time }) => `M${x(time)} ${row.middle - 4}v8`).join("")}
      />
      {doing.map((span, at) => {
        const { phase, holds = 0 } = span.state;
        const look = holds > 1 ? "reentered" : phase;
        return (
          <Bar
            key={at}
            phase={look}
            {...extent(span)}
            {...{ row, hatch }}
            labels={labelsOf(span.state)}
          />
        );
      })}
      {paused.map((span) => (
        <Bar
          key={span.from}
          phase="paused"
          {...extent(span)}
          row={strip}
          labels={[t("phase.paused")]}
        />
      ))}
      {pins.map(({ kind, time }) => (
        <Pin
          key={`${kind} ${time}`}
          kind={kind}
          x={x(time) - (kind === "woken" ? 8 : 0)}
          y={kind === "renewed" ? lease.top + lease.height - 10 : row.middle}
        />
      ))}
    </g>
  );
}
