import { ItemHashes } from "../../common/bloom/hashes";
import type { Bytes } from "../../common/bytes";
import { firstZero, positionsIn, type Subject } from "./bloom-subject";

const TRIALS = 10_000;
/** A filter of very many parts gets fewer trials. */
const MOST_LOOKUPS = 200_000;
const POINTS = 24;
const UNTRIED = -1;
const SETTLED = -2;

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
 * Measures the false-positive rate, by trying items that were never added against the real bits.
 * Bits only ever rise, so a stranger is tried again only once the 0 that stopped it has become a 1.
 */
export class RateMeter {
  private stamp = "";
  private stoppers = new Int32Array(0);
  /** For each stranger that passes, how many items the filter held when it first did. */
  private since: number[] = [];
  private points: readonly Measurement[] = [];

  measure(subject: Subject): Rate {
    const { items, parts, edition } = subject;
    const stamp = `${edition} ${parts.length}`;
    if (stamp !== this.stamp) {
      const trials = Math.min(TRIALS, Math.ceil(MOST_LOOKUPS / parts.length));
      if (trials !== this.stoppers.length) this.points = [];
      this.stoppers = new Int32Array(trials).fill(UNTRIED);
      this.since = [];
      this.stamp = stamp;
    }
    this.retry(subject);
    this.points = [...this.earlierPoints(subject), { items, passed: this.since.length }];
    return { trials: this.stoppers.length, points: this.points };
  }

  private retry({ parts, items, log }: Subject): void {
    const { stoppers } = this;
    const newest = parts[parts.length - 1];
    const hashes = new ItemHashes();
    for (let index = 0; index < stoppers.length; index++) {
      const stopper = stoppers[index];
      if (stopper === SETTLED || (stopper !== UNTRIED && !newest.isSet(stopper))) continue;
      const item = stranger(index);
      hashes.of(item);
      // Each part was finished before the next began, so the oldest that passes it settles when.
      const holder = parts.findIndex((part) => firstZero(part, hashes) === undefined);
      stoppers[index] = holder < 0 ? (firstZero(newest, hashes) ?? UNTRIED) : SETTLED;
      if (holder < 0 || log.members.has(item)) continue;
      const setters = positionsIn(parts[holder], hashes).map((bit) => log.setterOf(holder, bit));
      this.since.push(Math.max(...setters.map((setter) => setter?.ordinal ?? items)));
    }
  }

  /** As far as the log goes, it tells when each bit was set. Beyond, only past measurements do. */
  private earlierPoints({ items, log, parts }: Subject): Measurement[] {
    const capacity = parts.reduce((sum, { sizing }) => sum + sizing.capacity, 0);
    let step = Math.ceil(capacity / POINTS);
    while (items > step * POINTS) step *= 2;
    const points: Measurement[] = [];
    for (let size = step; size < items && size <= log.unbroken; size += step) {
      const passed = this.since.reduce((sum, ordinal) => (ordinal <= size ? sum + 1 : sum), 0);
      points.push({ items: size, passed });
    }
    for (const point of this.points) {
      const apart = point.items >= (points.at(-1)?.items ?? 0) + step;
      if (apart && point.items > log.unbroken && point.items < items) points.push(point);
    }
    return points;
  }
}
