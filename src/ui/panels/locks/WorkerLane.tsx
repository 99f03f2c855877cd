import { Bell, type LucideIcon, RefreshCw, Skull, TriangleAlert } from "lucide-react";
import { memo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Doing, LockMark, LocksView } from "../../../lab/views/locks";
import { type Extent, type Geometry, type Row, textWidth } from "./geometry";
import styles from "./Timeline.module.css";

const ICONS: Partial<Record<LockMark["kind"], LucideIcon>> = {
  renewed: RefreshCw,
  woken: Bell,
  crashed: Skull,
  failed: TriangleAlert,
};
/** Marks that are closer than this would hide one another, and the bar under them. */
const ICON_SPACING = 18;

export function Hatch({ id }: { readonly id: string }): ReactNode {
  return (
    <pattern
      id={id}
      width={7}
      height={7}
      patternUnits="userSpaceOnUse"
      patternTransform="rotate(45)"
    >
      <rect className={styles.hatchGround} width={7} height={7} />
      <rect className={styles.hatch} width={3} height={7} />
    </pattern>
  );
}

interface PinProps {
  readonly kind: LockMark["kind"];
  readonly x: number;
  readonly y: number;
}

export const Pin = memo(function Pin({ kind, x, y }: PinProps): ReactNode {
  const Icon = ICONS[kind];
  const radius = kind === "renewed" ? 6.5 : kind === "crashed" ? 11 : 8;
  const size = radius * 1.35;
  return (
    <g className={styles.pin} data-pin={kind} transform={`translate(${x} ${y})`}>
      <circle r={radius} />
      {Icon && <Icon x={-size / 2} y={-size / 2} size={size} strokeWidth={2.6} />}
    </g>
  );
});

interface BarProps extends Extent {
  readonly phase: Doing["phase"] | "reentered" | "paused";
  readonly row: Pick<Row, "top" | "height">;
  /** The first that fits is shown. */
  readonly labels?: readonly string[];
  readonly hatch?: string;
}

export function Bar({ phase, x, width, row, labels = [], hatch }: BarProps): ReactNode {
  const { top, height } = row;
  const middle = top + height / 2;
  if (phase === "waiting")
    return <path className={styles.waiting} d={`M${x} ${middle}h${width}`} />;
  const fill = phase === "exposed" ? { fill: `url(#${hatch})` } : undefined;
  return (
    <g className={styles.bar} data-phase={phase}>
      <rect x={x} width={width} y={top} height={height} rx={3} style={fill} />
      <text x={x + width / 2} y={middle}>
        {labels.find((label) => textWidth(label) + 4 < width)}
      </text>
    </g>
  );
}

interface WorkerLaneProps {
  readonly view: LocksView;
  readonly geometry: Geometry;
  readonly worker: number;
  readonly hatch: string;
}

export function WorkerLane({ view, geometry, worker, hatch }: WorkerLaneProps): ReactNode {
  const { t } = useTranslation("locks");
  const { name, doing, paused, onlyReads } = view.lanes[worker];
  const { x, extent } = geometry;
  const row = geometry.workers[worker];
  const marks = view.marks.filter((mark) => mark.worker === worker);
  const tries = marks.filter(({ kind }) => kind === "denied");
  const pins: LockMark[] = [];
  for (const mark of marks.filter(({ kind }) => kind in ICONS)) {
    const before = pins.findLast(({ kind }) => kind === mark.kind);
    if (!before || x(mark.time) - x(before.time) >= ICON_SPACING) pins.push(mark);
  }

  const labelsOf = ({ phase, holds = 0, token }: Doing): string[] => {
    if (phase === "waiting") return [];
    if (phase !== "holding") return [t(`phase.${phase}`)];
    if (holds > 1) return [t("phase.reentered", { holds }), `×${holds}`];
    if (token !== undefined) return [t("phase.token", { token })];
    const shared = view.lanes.some((lane) => lane.onlyReads);
    return [t(`phase.${shared ? (onlyReads ? "reading" : "writing") : "holding"}`)];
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
          key={kind + time}
          kind={kind}
          x={x(time)}
          y={kind === "renewed" ? row.top : row.middle}
        />
      ))}
    </g>
  );
}
