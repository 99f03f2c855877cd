import type { Nanos } from "../common/time";
import type { WorldFrame } from "./protocol";
import type { Place } from "./take";

/** Views are bounded in size, so these counts are the memory budget. */
const FRAMES_PER_TIMELINE = 200;
export const STEPS_RECORDED = 64;

/** A picture of the worlds at a place, which can be shown without taking them there. */
export interface Still {
  readonly place: Place;
  readonly now: Nanos;
  readonly worlds: readonly WorldFrame[];
}

/** Recorded frames: spread over the timeline for scrubbing, and step by step for stepping back. */
export class Film {
  readonly steps = new Map<number, Still>();
  private spread: Still[] = [];

  /** `span` is the length of the timeline. */
  lacks(time: Nanos, span: Nanos): boolean {
    return !this.near(time, span / 2);
  }

  /** A frame that is as good as `time` on a timeline of this length. */
  near(time: Nanos, span: Nanos): Still | undefined {
    let nearest: Still | undefined;
    let distance = (2 * span) / FRAMES_PER_TIMELINE;
    for (const still of this.spread) {
      if (Math.abs(still.now - time) > distance) continue;
      nearest = still;
      distance = Math.abs(still.now - time);
    }
    return nearest;
  }

  /** A timeline that grows crowds its old frames together, so those that nobody would miss go. */
  add(still: Still, span: Nanos): void {
    const sorted = [...this.spread, still].sort((a, b) => a.now - b.now);
    this.spread = [];
    for (const [index, frame] of sorted.entries()) {
      const gap = (sorted.at(index + 1)?.now ?? Infinity) - (this.spread.at(-1)?.now ?? -Infinity);
      if (gap > (2 * span) / FRAMES_PER_TIMELINE) this.spread.push(frame);
    }
  }
}
