import { MICROSECOND, SECOND } from "../../../common/time";

const SLOWEST = MICROSECOND;
const FASTEST = 10 * SECOND;

function decades(from: number): number[] {
  return from >= FASTEST ? [from] : [from, 2 * from, 5 * from, ...decades(10 * from)];
}

/** Virtual nanoseconds per real second, about evenly spaced on a logarithmic scale. */
export const SPEEDS: readonly number[] = [...decades(SLOWEST), Infinity];

/** The first stop that is at least this fast. */
export function speedIndex(speed: number): number {
  return SPEEDS.findIndex((stop) => stop >= speed);
}

export function faster(speed: number): number {
  return SPEEDS.find((stop) => stop > speed) ?? Infinity;
}

export function slower(speed: number): number {
  return SPEEDS.findLast((stop) => stop < speed) ?? SLOWEST;
}
