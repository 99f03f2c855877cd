import { minIndex } from "d3-array";
import { separates, type Sides } from "../../../common/sides";
import type { Size } from "../../kit/use-size";
import { between, type Layout, type Point } from "./layout";

/** Cards are wider than high, and this joins the ground of machines that stand in one row. */
const UPRIGHT_WEIGHT = 2.3;

/** A corner of a cell, with the machine that lies beyond the edge that starts there. */
interface Corner extends Point {
  readonly beyond?: string;
}

/** For each machine, the ground that is nearer to it than to any other: a Voronoi diagram. */
export type Cells = ReadonlyMap<string, readonly Corner[]>;

export function divideGround(layout: Layout, { width, height }: Size): Cells {
  const ground: Corner[] = [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ];
  const spots = [...layout];
  return new Map(
    spots.map(([name, own]) => [
      name,
      spots.reduce(
        (cell, [other, spot]) => (other === name ? cell : trim(cell, own, spot, other)),
        ground,
      ),
    ]),
  );
}

/** Keeps the part of a cell that is nearer to `own` than to `other`. */
function trim(cell: readonly Corner[], own: Point, other: Point, beyond: string): Corner[] {
  const excess = (point: Point): number => squared(point, own) - squared(point, other);
  return cell.flatMap((corner, at) => {
    const next = cell[(at + 1) % cell.length];
    const [here, there] = [excess(corner), excess(next)];
    if (here <= 0 === there <= 0) return here <= 0 ? [corner] : [];
    const crossing = between(corner, next, here / (here - there));
    return here <= 0 ? [corner, { ...crossing, beyond }] : [{ ...crossing, beyond: corner.beyond }];
  });
}

/** Where a fault's two sides meet. Sides that are no neighbours have no border. */
export function findBorders(cells: Cells, fault: Sides): [Point, Point][] {
  return fault.a.flatMap((name) => {
    const cell = cells.get(name) ?? [];
    return cell.flatMap((corner, at): [Point, Point][] =>
      corner.beyond !== undefined && separates(fault, name, corner.beyond)
        ? [[corner, cell[(at + 1) % cell.length]]]
        : [],
    );
  });
}

/** The share of a way that can be travelled before it enters ground that `isClosed`. */
export function findBarrier(
  layout: Layout,
  [from, to]: readonly [Point, Point],
  isClosed: (name: string) => boolean,
): number {
  const STEPS = 40;
  const spots = [...layout];
  for (let step = 1; step <= STEPS; step++) {
    const point = between(from, to, step / STEPS);
    if (isClosed(spots[minIndex(spots, ([, spot]) => squared(point, spot))][0]))
      return (step - 1) / STEPS;
  }
  return 1;
}

function squared(a: Point, b: Point): number {
  return (a.x - b.x) ** 2 + (UPRIGHT_WEIGHT * (a.y - b.y)) ** 2;
}
