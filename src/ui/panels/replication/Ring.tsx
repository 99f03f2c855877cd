import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ReplicaState, ReplicationView } from "../../../lab/views/replication";
import { formatBytes, formatCount } from "../../kit/format";
import { ID_DIGITS } from "./IdChip";
import styles from "./Ring.module.css";

const RADIUS = 90;
const THICKNESS = 26;
const [INNER, OUTER] = [RADIUS - THICKNESS / 2, RADIUS + THICKNESS / 2];
const PIN_RADIUS = 12;
const PINS = OUTER + 8 + PIN_RADIUS;
const EDGE = PINS + PIN_RADIUS + 2;
/** In turns, as every angle here is. */
const PIN_SPACING = 0.034;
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

/** Those that have a place in this master's stream, the furthest ahead first. */
function placed({ replicas }: ReplicationView): ReplicaState[] {
  return replicas.filter(({ behind }) => behind !== undefined).sort((a, b) => b.offset - a.offset);
}

/** The backlog, with the master writing clockwise over its oldest bytes, and each replica following. */
export function Ring({ view }: { readonly view: ReplicationView }): ReactNode {
  const { t } = useTranslation("replication");
  const { master, backlog } = view;
  const blocks = Math.ceil(backlog.size / backlog.block) + 1;
  const turns = (offset: number): number => offset / (blocks * backlog.block);
  const [head, tail] = [turns(master.offset), turns(backlog.start ?? master.offset)];
  const followers = master.running ? placed(view) : [];
  const dividers = Array.from({ length: blocks > MOST_DIVIDERS ? 0 : blocks }, (_, at) =>
    spoke(tail + at / blocks, INNER, OUTER),
  );
  let previous = Infinity;
  const pins = followers.map(
    ({ offset }) => (previous = Math.min(turns(offset), previous - PIN_SPACING)),
  );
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
      {followers.map(({ name, phase, gap, offset }, at) => {
        const [x, y] = point(pins[at], PINS);
        return (
          <g key={name} data-phase={phase} data-pin={name}>
            {gap && <path className={styles.gone} d={arc(turns(offset), tail, OUTER + 5)} />}
            <path
              className={styles.stem}
              d={`${spoke(turns(offset), INNER, OUTER + 5)}L${x},${y}`}
            />
            <circle className={styles.pin} cx={x} cy={y} r={PIN_RADIUS} />
            <text className={styles.pinName} x={x} y={y}>
              {name}
            </text>
          </g>
        );
      })}
      {master.running && (
        <path
          className={styles.head}
          transform={`rotate(${(360 * head) % 360})`}
          d={`M-1.5,${-INNER + 3}V${-OUTER - 3}h3V${-RADIUS - 7}l8,7l-8,7V${-INNER + 3}z`}
        />
      )}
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
