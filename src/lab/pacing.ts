import { type Nanos, SECOND } from "../common/time";
import type { Take } from "./take";

/** In slow motion, the most real time spent on one step, or on one wait for something to happen. */
const LONGEST_STEP_MS = 4000;
const LONGEST_WAIT_MS = 250;
const READ_OUT_MS = 500;

/** How far a take should get in `elapsedMs` of real time. A slowed run hurries through dull parts. */
export function paceTarget(take: Take, speed: number, elapsedMs: number): Nanos {
  const plain = take.now + Math.ceil((speed * elapsedMs) / 1000);
  if (speed >= SECOND) return plain;
  const { from, to, withinMs } = currentStretch(take);
  if (to === Infinity) return plain;
  return Math.max(plain, Math.min(to, take.now + Math.ceil(((to - from) * elapsedMs) / withinMs)));
}

/** The shortest step in progress on any side, or else the wait for the next event. */
function currentStretch(take: Take): { from: Nanos; to: Nanos; withinMs: number } {
  const inProgress = take.worlds
    .flatMap(({ moments }) => moments.lastStep ?? [])
    .filter(({ end }) => end > take.now)
    .sort((a, b) => a.end - a.start - (b.end - b.start));
  if (inProgress.length > 0) {
    return { from: inProgress[0].start, to: inProgress[0].end, withinMs: LONGEST_STEP_MS };
  }
  const from = Math.max(...take.worlds.map(({ scheduler }) => scheduler.lastEventAt));
  return { from, to: take.nextAt, withinMs: LONGEST_WAIT_MS };
}

/** The speed really achieved, updated slowly enough to read. */
export class Speedometer {
  speed: number | undefined = undefined;
  lagging = false;
  private virtual: Nanos = 0;
  private realMs = 0;
  private laggingMs = 0;

  add(virtual: Nanos, realMs: number, fellShort: boolean): void {
    this.virtual += virtual;
    this.realMs += realMs;
    if (fellShort) this.laggingMs += realMs;
    if (this.realMs < READ_OUT_MS) return;
    this.speed = (this.virtual * 1000) / this.realMs;
    this.lagging = this.laggingMs > this.realMs / 2;
    this.virtual = this.realMs = this.laggingMs = 0;
  }
}
