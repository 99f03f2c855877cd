import { MICROSECOND, type Nanos, SECOND } from "../../common/time";

/** Each doubling of the duration is cut into this many slots, so a slot is under 1% wide. */
const SLOTS_PER_DOUBLING = 128;
const FIRST_REPORTED_BOUND = 1024;

/**
 * How long each call of one command took, in fixed memory: the slots widen as the durations grow.
 * Redis: HdrHistogram, with two significant digits between a nanosecond and a second.
 */
export class LatencyHistogram {
  total = 0;
  private readonly counts = new Float64Array(slotOf(SECOND) + 1);

  /** Redis's clock counts whole microseconds. */
  record(duration: Nanos): void {
    const nanos = Math.floor(duration / MICROSECOND) * MICROSECOND;
    this.counts[slotOf(Math.min(Math.max(nanos, 1), SECOND))]++;
    this.total++;
  }

  percentile(percent: number): Nanos {
    const rank = Math.max(1, Math.round((percent / 100) * this.total));
    let seen = 0;
    const slot = this.counts.findIndex((count) => (seen += count) >= rank);
    return percent === 0 ? longestIn(slot - 1) + 1 : longestIn(slot);
  }

  /** The calls that took at most each power of two, without the bounds that add none. */
  cumulative(): { bound: Nanos; calls: number }[] {
    const steps = [];
    let calls = 0;
    for (let bound = FIRST_REPORTED_BOUND, from = 0; calls < this.total; bound *= 2) {
      const last = slotOf(bound);
      const added = this.counts.subarray(from, last + 1).reduce((sum, count) => sum + count, 0);
      calls += added;
      if (added > 0) steps.push({ bound: longestIn(last), calls });
      from = last + 1;
    }
    return steps;
  }
}

/** The top eight bits of the duration, and how far they had to be shifted. */
function slotOf(duration: Nanos): number {
  const shift = Math.max(0, 24 - Math.clz32(duration));
  return shift * SLOTS_PER_DOUBLING + (duration >>> shift);
}

function longestIn(slot: number): Nanos {
  const shift = Math.max(0, Math.floor(slot / SLOTS_PER_DOUBLING) - 1);
  return ((slot - shift * SLOTS_PER_DOUBLING + 1) << shift) - 1;
}
