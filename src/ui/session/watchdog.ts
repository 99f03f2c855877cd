const SLOW_MS = 3_000;
const STUCK_MS = 20_000;
/** A worker's first answer also waits for its code to download. */
const STUCK_AT_START_MS = 60_000;
/** A longer gap between frames was a hidden tab or a sleeping laptop, and is not the worker's fault. */
const LONGEST_FRAME_MS = 250;
const PROBATION_MS = 3_000;
/** Loading, saving or copying all the data is one step, and the next may take this much longer. */
const LEEWAY = 4;
const MOST_LEEWAY_MS = 120_000;

export type Health = "fine" | "slow" | "stuck";

/** Judges one worker by how long a page that was really being drawn has waited for it. */
export class Watchdog {
  #lastFrameAt: number | undefined;
  #waitedMs = 0;
  #servedMs = 0;
  #hasAnswered = false;
  #excused = false;
  /** What this machine has been seen to need for this data, with room to spare. */
  #patienceMs: number;

  /** A worker that was given up on may only have been slow, so the next one gets twice as long. */
  constructor(previous?: Watchdog) {
    this.#patienceMs = previous ? Math.max(previous.#patienceMs, 2 * previous.#waitedMs) : STUCK_MS;
  }

  /** Whether the worker has served for long enough that its next failure is a new problem. */
  get proven(): boolean {
    return this.#servedMs >= PROBATION_MS;
  }

  /** Call on every animation frame. */
  observe(frameAt: number): Health {
    this.#waitedMs += Math.min(frameAt - (this.#lastFrameAt ?? frameAt), LONGEST_FRAME_MS);
    this.#lastFrameAt = frameAt;
    if (this.#excused) return "fine";
    const limitMs = Math.max(this.#patienceMs, this.#hasAnswered ? 0 : STUCK_AT_START_MS);
    if (this.#waitedMs >= limitMs) return "stuck";
    return this.#hasAnswered && this.#waitedMs >= SLOW_MS ? "slow" : "fine";
  }

  /** For work that is sure to end, but takes as long as the data is large. */
  async excuse<Answer>(work: Promise<Answer>): Promise<Answer> {
    this.#excused = true;
    try {
      return await work;
    } finally {
      this.#excused = false;
      this.#endWait();
    }
  }

  /** Time spent replaying proves nothing: whatever ended the last worker may still lie ahead. */
  answered({ replaying }: { readonly replaying: boolean }): void {
    if (!replaying) this.#servedMs += Math.min(this.#waitedMs, LONGEST_FRAME_MS);
    this.#endWait();
    this.#hasAnswered = true;
  }

  #endWait(): void {
    const earnedMs = Math.min(LEEWAY * this.#waitedMs, MOST_LEEWAY_MS);
    this.#patienceMs = Math.max(this.#patienceMs, earnedMs);
    this.#waitedMs = 0;
  }
}
