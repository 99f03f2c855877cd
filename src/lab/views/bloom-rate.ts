// The false-positive rate, measured by trying items that were never added against the real bits.
import { ItemHashes } from "../../common/bloom/hashes";
import type { Bytes } from "../../common/bytes";
import { firstZero, positionsIn, type Subject } from "./bloom-subject";

const TRIALS = 10_000;
const POINTS = 24;

export interface Measurement {
  readonly items: number;
  readonly passed: number;
}

export interface Rate {
  readonly trials: number;
  /** In order of size. The last is the filter as it is. */
  readonly points: readonly Measurement[];
}

export function stranger(index: number): Bytes {
  return `guest:${index + 1}`;
}

/**
 * The log knows when each bit was set, and so since when each stranger would have passed: one round
 * of trials gives the whole curve. Past the end of the log, `earlier` rounds fill in.
 */
export function measureRate(subject: Subject, earlier: Rate | undefined): Rate {
  const { items, log, parts } = subject;
  const hashes = new ItemHashes();
  const since: number[] = [];
  for (let index = 0, trials = 0; trials < TRIALS; index++) {
    const item = stranger(index);
    const ordinal = passesSince(subject, hashes.of(item));
    if (ordinal !== undefined && log.members.has(item)) continue;
    if (ordinal !== undefined) since.push(ordinal);
    trials++;
  }
  const capacity = parts.reduce((sum, { sizing }) => sum + sizing.capacity, 0);
  let step = Math.ceil(capacity / POINTS);
  while (items > step * POINTS) step *= 2;
  const points: Measurement[] = [];
  for (let size = step; size < items && size <= log.unbroken; size += step) {
    points.push({ items: size, passed: since.filter((ordinal) => ordinal <= size).length });
  }
  for (const point of earlier?.points ?? []) {
    const apart = point.items >= (points.at(-1)?.items ?? 0) + step;
    if (apart && point.items > log.unbroken && point.items < items) points.push(point);
  }
  return { trials: TRIALS, points: [...points, { items, passed: since.length }] };
}

/** Undefined if it does not pass, and Infinity if the log cannot tell. */
function passesSince({ parts, log }: Subject, item: ItemHashes): number | undefined {
  // Older parts were finished before newer ones began, so the oldest that passes it settles when.
  for (let index = 0; index < parts.length; index++) {
    if (firstZero(parts[index], item) !== undefined) continue;
    const setters = positionsIn(parts[index], item).map((bit) => log.setterOf(index, bit));
    return Math.max(...setters.map((setter) => setter?.ordinal ?? Infinity));
  }
  return undefined;
}
