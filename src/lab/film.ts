import type { Nanos } from "../common/time";
import type { WorldFrame } from "./protocol";
import type { Place } from "./take";

/** Views are bounded in size, so these counts are the memory budget. */
const FRAMES_PER_TIMELINE = 200;
const MAX_FRAMES = 2 * FRAMES_PER_TIMELINE;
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

  add(still: Still): void {
    if (this.spread.push(still) <= MAX_FRAMES) return;
    this.spread = this.spread.sort((a, b) => a.now - b.now).filter((_, index) => index % 2 === 0);
  }
}
