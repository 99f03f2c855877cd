// The river of requests: each stop's share of it bends down into that stop's column.
import type { StopView } from "../../../lab/views/layers";
import type { Size } from "../../kit/use-size";

/** Room for the rates that are written above the river. */
export const BANK = 17;
const THINNEST = 0.75;

/** A line through a branch: along at height `y`, round a quarter of an ellipse, then down at `x`. */
interface Strand {
  readonly x: number;
  readonly y: number;
}

export interface Branch {
  /** Where the bend begins along the river, and where it ends on the way down. */
  readonly turn: Strand;
  readonly inner: Strand;
  readonly outer: Strand;
  readonly floor: number;
}

/** The innermost stop's share runs along the top, so that no branch crosses another. */
export function branchesOf(stops: readonly StopView[], { width, height }: Size): Branch[] {
  const column = width / stops.length;
  const bend = Math.min(column / 3, height / 7);
  const depth = height - BANK - 1.3 * bend;
  const total = stops[0].reached || 1;
  return stops.map(({ reached, ended }, index) => {
    const thickness = Math.max(THINNEST, (depth * ended) / total);
    const mouth = Math.min(thickness, 0.86 * column);
    const top = BANK + (depth * (reached - ended)) / total;
    const inner = { x: (index + 0.5) * column - mouth / 2, y: top + thickness };
    const outer = { x: inner.x + mouth, y: top };
    return {
      inner,
      outer,
      turn: { x: Math.max(0, inner.x - bend), y: inner.y + bend },
      floor: height,
    };
  });
}

/** `across` is 0 on the inside of the bend and 1 on the outside. */
function strandAt({ inner, outer }: Branch, across: number): Strand {
  return { x: inner.x + across * (outer.x - inner.x), y: inner.y + across * (outer.y - inner.y) };
}

/** Round the outside of the bend and down, then back up `inner` to where the bend began. */
function roundTheBend({ turn, outer, floor }: Branch, inner: Strand): string {
  const radii = ({ x, y }: Strand): string => `A${x - turn.x} ${turn.y - y} 0 0`;
  return (
    `M${turn.x} ${outer.y}${radii(outer)} 1 ${outer.x} ${turn.y}V${floor}` +
    `H${inner.x}V${turn.y}${radii(inner)} 0 ${turn.x} ${inner.y}`
  );
}

export function outlineOf(branch: Branch): string {
  return `${roundTheBend(branch, branch.inner)}H0V${branch.outer.y}Z`;
}

/** A share of the answers. It grows out of the bend, since a request is not stale, only its answer. */
export function wedgeOf(branch: Branch, share: number): string {
  return `${roundTheBend(branch, { x: strandAt(branch, 1 - share).x, y: branch.outer.y })}Z`;
}

/** The point `distance` along a strand, or undefined past its end. */
export function pointOn(branch: Branch, across: number, distance: number): Strand | undefined {
  const { turn, floor } = branch;
  const { x, y } = strandAt(branch, across);
  if (distance <= turn.x) return { x: distance, y };
  const [wide, tall] = [x - turn.x, turn.y - y];
  const arc = ((wide + tall) * Math.PI) / 4;
  const down = distance - turn.x - arc;
  if (down >= 0) return turn.y + down < floor ? { x, y: turn.y + down } : undefined;
  const angle = (((distance - turn.x) / arc) * Math.PI) / 2;
  return { x: turn.x + wide * Math.sin(angle), y: turn.y - tall * Math.cos(angle) };
}
