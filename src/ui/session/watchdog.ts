const SLOW_MS = 3_000;
const STUCK_MS = 20_000;
/** A worker's first answer also waits for its code to download. */
const STUCK_AT_START_MS = 60_000;
/** A longer gap between frames was a hidden tab or a sleeping laptop, and is not the worker's fault. */
const LONGEST_FRAME_MS = 250;
const PROBATION_MS = 3_000;

export type Health = "fine" | "slow" | "stuck";

/** Judges one worker by how long a page that was really being drawn has waited for it. */
export class Watchdog {
  #lastFrameAt: number | undefined;
  #waitedMs = 0;
  #servedMs = 0;
  #hasAnswered = false;
  #excused = false;

  /** Whether the worker has served for long enough that its next failure is a new problem. */
  get proven(): boolean {
    return this.#servedMs >= PROBATION_MS;
  }

  /** Call on every animation frame. */
  observe(frameAt: number): Health {
    this.#waitedMs += Math.min(frameAt - (this.#lastFrameAt ?? frameAt), LONGEST_FRAME_MS);
    this.#lastFrameAt = frameAt;
    if (this.#excused) return "fine";
    if (!this.#hasAnswered) return this.#waitedMs < STUCK_AT_START_MS ? "fine" : "stuck";
    if (this.#waitedMs < SLOW_MS) return "fine";
    return this.#waitedMs < STUCK_MS ? "slow" : "stuck";
  }

  /** For work that is sure to end, but takes as long as the data is large. */
  async excuse<Answer>(work: Promise<Answer>): Promise<Answer> {
    this.#excused = true;
    try {
      return await work;
    } finally {
      this.#excused = false;
      this.#waitedMs = 0;
    }
  }

  /** Time spent replaying proves nothing: whatever ended the last worker may still lie ahead. */
  answered({ replaying }: { readonly replaying: boolean }): void {
    if (!replaying) this.#servedMs += Math.min(this.#waitedMs, LONGEST_FRAME_MS);
    this.#waitedMs = 0;
    this.#hasAnswered = true;
  }
}
