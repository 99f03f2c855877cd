/** What was just asked for may take a few turns to show. */
const TURNS_AFTER_STIR = 10;

/** Hands out animation frames only while they are of use. */
export class Pace {
  readonly #restMs: () => number;
  #waiting: FrameRequestCallback | undefined;
  #timer: number | undefined;
  #turnsOwed = TURNS_AFTER_STIR;

  /** `restMs` says how long the next turn can wait: from 0, for the next frame, to Infinity. */
  constructor(restMs: () => number) {
    this.#restMs = restMs;
  }

  /** In place of `requestAnimationFrame`. */
  readonly request = (callback: FrameRequestCallback): number => {
    this.#waiting = callback;
    if (this.#turnsOwed-- > 0) this.#release();
    else this.review();
    return 0;
  };

  /** What `restMs` says may have changed. */
  review(): void {
    if (!this.#waiting) return;
    clearTimeout(this.#timer);
    const restMs = this.#restMs();
    if (restMs === 0) this.#release();
    else if (restMs < Infinity) this.#timer = window.setTimeout(() => this.#release(), restMs);
  }

  /** Something has been asked of the lab. */
  stir(): void {
    this.#turnsOwed = TURNS_AFTER_STIR;
    this.#release();
  }

  #release(): void {
    clearTimeout(this.#timer);
    if (this.#waiting) requestAnimationFrame(this.#waiting);
    this.#waiting = undefined;
  }
}
