import { greatest } from "d3-array";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { StandingFault } from "../../../sim/network/network";
import styles from "./Figure.module.css";
import { between, lane, type Point, trace } from "./layout";
import { Pill } from "./Pill";
import { findBorders } from "./territory";
import type { Ground } from "./use-ground";
import { effectOf } from "./words";

/** The length and the depth of one tooth of a partition's crack. */
const TOOTH = { length: 9, depth: 3.5 };
const STROKE_ACROSS = 11;
/** Faults on one border take turns, so that their labels stand apart. */
const LABEL_SHARES = [0.2, 0.8, 0.5];

interface BordersProps {
  readonly standing: readonly StandingFault[];
  readonly ground: Ground;
}

/** Each fault of the network runs along the ground between its two sides. */
export function Borders({ standing, ground }: BordersProps): ReactNode {
  const { t } = useTranslation("topology");
  const drawn = standing.map(({ id, fault }) => {
    const neighbours = findBorders(ground.cells, fault);
    const borders = neighbours.length > 0 ? neighbours : crossLinks(ground, fault.a, fault.b ?? []);
    // A fault between two groups leaves the rest alone, so neither is an island.
    const island = fault.b ? [] : [...ground.cells].filter(([name]) => fault.a.includes(name));
    return { id, fault, borders, island, cuts: fault.kind === "partition" };
  });
  return (
    <>
      {drawn.map(({ id, fault, borders, island, cuts }) => (
        <g key={id} className={styles.border} data-kind={fault.kind}>
          <path d={island.map(([, cell]) => `${trace(cell)}Z`).join("")} />
          <path d={borders.map((edge) => trace(cuts ? crack(edge) : edge)).join("")} />
        </g>
      ))}
      {drawn.map(({ id, fault, borders, cuts }) => {
        const longest = greatest(borders, ([from, to]) => Math.hypot(to.x - from.x, to.y - from.y));
        if (!longest || (cuts && !fault.oneWay)) return null;
        const at = between(...longest, LABEL_SHARES[id % LABEL_SHARES.length]);
        return <Pill key={id} at={at} text={effectOf(fault, t)} tone={cuts ? "danger" : "mark"} />;
      })}
    </>
  );
}

/** For sides that do not touch: a short stroke across each link between them. */
function crossLinks(
  { layout }: Ground,
  a: readonly string[],
  b: readonly string[],
): [Point, Point][] {
  return a.flatMap((one) =>
    b.flatMap((other): [Point, Point][] => {
      const [from, to] = [layout.get(one), layout.get(other)];
      if (!from || !to) return [];
      const middle = (aside: number): Point => between(...lane(from, to, aside), 0.5);
      return [[middle(-STROKE_ACROSS), middle(STROKE_ACROSS)]];
    }),
  );
}

function crack([from, to]: readonly [Point, Point]): Point[] {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const teeth = Math.ceil(length / TOOTH.length);
  return Array.from({ length: teeth + 1 }, (_, at) => {
    const { x, y } = between(from, to, at / teeth);
    const depth = at % teeth === 0 ? 0 : ((at % 2 ? 1 : -1) * TOOTH.depth) / length;
    return { x: x - (to.y - from.y) * depth, y: y + (to.x - from.x) * depth };
  });
}
