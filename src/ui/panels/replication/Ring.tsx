import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ReplicaState, ReplicationView } from "../../../lab/views/replication";
import { formatBytes, formatCount } from "../../kit/format";
import { ID_DIGITS } from "./IdChip";
import styles from "./Ring.module.css";

const RADIUS = 88;
const THICKNESS = 28;
const [INNER, OUTER] = [RADIUS - THICKNESS / 2, RADIUS + THICKNESS / 2];
const PIN_RADIUS = 12;
const PINS = OUTER + 7;
const EDGE = PINS + PIN_RADIUS;
/** In turns, as every angle here is. */
const PIN_SPACING = 0.038;
const MOST_DIVIDERS = 80;

function point(turns: number, radius: number): [number, number] {
  return [radius * Math.sin(2 * Math.PI * turns), -radius * Math.cos(2 * Math.PI * turns)];
}

function spoke(turns: number, from: number, to: number): string {
  return `M${point(turns, from).join()}L${point(turns, to).join()}`;
}

/** An arc cannot end where it began, so a whole turn stops just short. */
function arc(from: number, to: number, radius = RADIUS): string {
  const sweep = Math.min(to - from, 0.9999);
  const ends = [point(to - sweep, radius).join(), point(to, radius).join()];
  return `M${ends[0]}A${radius},${radius} 0 ${Number(sweep > 0.5)} 1 ${ends[1]}`;
}

/** From the furthest ahead. A pin that would cover the one before it steps back. */
function placePins(angles: readonly number[]): [number, number][] {
  let previous = Infinity;
  return angles.map((angle) => point((previous = Math.min(angle, previous - PIN_SPACING)), PINS));
}

type Place = Pick<ReplicaState, "name" | "phase" | "gap" | "offset">;

/** Where a replica stands in this master's stream. During a full sync, that is where its snapshot does. */
export function placeOf(replica: ReplicaState): Place | undefined {
  const { phase, snapshot, behind } = replica;
  if (phase === "snapshot" && snapshot)
    return { ...replica, offset: snapshot.offset, gap: undefined };
  return behind === undefined ? undefined : replica;
}

/** The backlog, with the master writing clockwise over its oldest bytes, and each replica following. */
export function Ring({ view }: { readonly view: ReplicationView }): ReactNode {
  const { t } = useTranslation("replication");
  const { master, backlog } = view;
  const blocks = Math.ceil(backlog.size / backlog.block) + 1;
  const turns = (offset: number): number => offset / (blocks * backlog.block);
  const [head, tail] = [turns(master.offset), turns(backlog.start ?? master.offset)];
  const places = master.running ? view.replicas.flatMap((replica) => placeOf(replica) ?? []) : [];
  const followers = places.sort((a, b) => b.offset - a.offset);
  const dividers = Array.from({ length: blocks > MOST_DIVIDERS ? 0 : blocks }, (_, at) =>
    spoke(tail + at / blocks, INNER, OUTER),
  );
  const pins = placePins(followers.map(({ offset }) => turns(offset)));
  return (
    <svg
      className={styles.ring}
      viewBox={`${-EDGE} ${-EDGE} ${2 * EDGE} ${2 * EDGE}`}
      role="img"
      aria-label={t("ring.label")}
      data-running={master.running}
    >
      <g strokeWidth={THICKNESS}>
        <circle className={styles.track} r={RADIUS} />
        {master.running && <path className={styles.stored} d={arc(tail, head)} />}
        {followers.toReversed().map(({ name, phase, gap, offset }) => (
          <path
            key={name}
            className={gap ? styles.useless : styles.lacking}
            data-phase={phase}
            d={arc(Math.max(tail, turns(offset)), head)}
          />
        ))}
      </g>
      <path className={styles.dividers} d={dividers.join("")} />
      {master.running && (
        <path
          className={styles.head}
          transform={`rotate(${(360 * head) % 360})`}
          d={`M-1.5,${-INNER}V${-OUTER}h3V${-RADIUS - 6}l10,7l-10,7V${-INNER}z`}
        />
      )}
      {followers.map(({ name, phase, gap, offset }, at) => (
        <g key={name} data-phase={phase}>
          {gap && <path className={styles.gone} d={arc(turns(offset), tail, OUTER + 6)} />}
          <path
            className={styles.stem}
            d={`${spoke(turns(offset), INNER, OUTER)}L${pins[at].join()}`}
          />
        </g>
      ))}
      {followers.map(({ name, phase }, at) => (
        <g key={name} data-phase={phase} transform={`translate(${pins[at].join()})`}>
          <circle className={styles.pin} r={PIN_RADIUS} />
          <text className={styles.pinName}>{name}</text>
        </g>
      ))}
      <text className={styles.name} y={-42}>
        {t(master.running ? "ring.master" : "ring.down", { name: master.name })}
      </text>
      <rect className={styles.chip} x={-31} y={-30} width={62} height={19} rx={5} />
      <text className={styles.id} y={-20}>
        {master.id.slice(0, ID_DIGITS)}
      </text>
      <text className={styles.offset} y={8}>
        {formatCount(master.offset)}
      </text>
      <text className={styles.small} y={28}>
        {t("ring.offset")}
      </text>
      <text className={styles.small} y={46}>
        {backlog.start === undefined
          ? t("ring.none")
          : t("ring.size", { size: formatBytes(backlog.size) })}
      </text>
    </svg>
  );
}
