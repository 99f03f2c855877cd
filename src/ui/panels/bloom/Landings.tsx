import { linkHorizontal } from "d3-shape";
import type { CSSProperties, ReactNode } from "react";
import type { Bit, Landing, Probe, Verdict } from "../../../lab/views/bloom-probe";
import { formatCount } from "../../kit/format";
import { CELL_WITH_DIGIT, type Frame, type Grid, locate, type Point, rowMiddles } from "./geometry";
import styles from "./Landings.module.css";
import { useBloomWords } from "./words";

const SMALLEST_MARK = 12;
const link = linkHorizontal<{ source: Point; target: Point }, Point>()
  .x(({ x }) => x)
  .y(({ y }) => y);

const TONES: Readonly<Record<Verdict, "read" | "write" | "wrong">> = {
  added: "write",
  repeated: "write",
  absent: "read",
  member: "read",
  unverified: "read",
  falsePositive: "wrong",
  mistaken: "wrong",
  falseNegative: "wrong",
  deleted: "wrong",
};

interface LandingsProps {
  readonly probe: Probe;
  readonly frame: Frame;
  readonly grid: Grid;
  /** Also names the other items that have a stake in the same bits. */
  readonly withOthers: boolean;
  readonly onPick: (bit: Bit) => void;
}

/** Each hash's turn in the animation. */
const inTurn = (turn: number, of: number): CSSProperties =>
  ({ "--turn": turn / of }) as CSSProperties;

function Mark({ at, grid, digit }: { at: Point; grid: Grid; digit: number }): ReactNode {
  const side = Math.max(grid.cell + 1, SMALLEST_MARK + 2);
  const fontSize = grid.cell < CELL_WITH_DIGIT ? 10 : Math.max(10, grid.cell * 0.62);
  return (
    <g className={styles.mark} data-digit={digit}>
      <rect x={at.x - side / 2} y={at.y - side / 2} width={side} height={side} rx={3} />
      <text x={at.x} y={at.y} fontSize={fontSize}>
        {digit}
      </text>
    </g>
  );
}

function digitOf({ state }: Landing): number {
  return state === "zero" || state === "cleared" ? 0 : 1;
}

/** An item, its hashes, and a line from each to the bit on which it lands. */
export function Landings({ probe, frame, grid, withOthers, onPick }: LandingsProps): ReactNode {
  const { t, show } = useBloomWords();
  const { item, verdict, landings, zeros } = probe;
  const { rail, aside, narrow } = frame;
  const rows = rowMiddles(rail, landings.length);
  // A lookup stops at its first 0.
  const proof = zeros.length > 0 ? landings.findIndex(({ state }) => state === "zero") : -1;
  const traits = (turn: number): object => ({
    style: inTurn(turn, landings.length),
    "data-state": landings[turn].state,
    "data-unread": (proof >= 0 && turn > proof) || undefined,
  });
  const points = landings.map((landing) => locate(grid, landing));
  const line = (source: Point, target: Point): string | undefined =>
    link({ source, target }) ?? undefined;

  return (
    <div className={styles.landings} data-tone={TONES[verdict]} data-verdict={verdict}>
      <svg aria-hidden>
        {points.map(
          (at, turn) =>
            at &&
            turn < rows.length && (
              <g key={turn} {...traits(turn)}>
                <path
                  className={styles.halo}
                  pathLength={1}
                  d={line({ x: rail.width, y: rows[turn] }, at)}
                />
                <path pathLength={1} d={line({ x: rail.width, y: rows[turn] }, at)} />
                {withOthers && landings[turn].other && (
                  <path
                    className={styles.stake}
                    pathLength={1}
                    d={line({ x: aside.left, y: rows[turn] }, at)}
                  />
                )}
              </g>
            ),
        )}
        {points.map(
          (at, turn) =>
            at && (
              <g key={turn} {...traits(turn)} data-landing>
                <Mark at={at} grid={grid} digit={digitOf(landings[turn])} />
              </g>
            ),
        )}
        {zeros.map((bit) => {
          const at = locate(grid, bit);
          const radius = Math.max(grid.cell, SMALLEST_MARK);
          return (
            at && (
              <g key={bit.part} style={inTurn(proof, landings.length)} data-state="zero">
                <Mark at={at} grid={grid} digit={0} />
                <circle className={styles.proof} cx={at.x} cy={at.y} r={radius} data-proof />
              </g>
            )
          );
        })}
      </svg>
      <div className={styles.head} style={{ width: rail.width }}>
        <code>{show(item)}</code>
        <b>{t(`verdicts.${verdict}`)}</b>
      </div>
      {rows.map((top, turn) => (
        <div key={turn} {...traits(turn)}>
          <button
            type="button"
            className={styles.hash}
            style={{ top, width: rail.width }}
            title={t("zoomToBit", { n: formatCount(landings[turn].position) })}
            onClick={() => onPick(landings[turn])}
          >
            <i>
              h<sub>{turn + 1}</sub>
            </i>
            <span>{narrow && landings[turn].position > 9999 ? "" : landings[turn].position}</span>
            <b>{digitOf(landings[turn])}</b>
          </button>
          {withOthers && (
            <p className={styles.other} style={{ top, left: aside.left }}>
              {landings[turn].other ? (
                <code data-other>{show(landings[turn].other)}</code>
              ) : (
                t(verdict === "deleted" ? "others.none" : "others.unknown")
              )}
            </p>
          )}
        </div>
      ))}
      {withOthers && (
        <h3 style={{ left: aside.left }}>
          {t(verdict === "deleted" ? "others.victims" : "others.setters")}
        </h3>
      )}
    </div>
  );
}
