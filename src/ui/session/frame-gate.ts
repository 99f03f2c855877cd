import type { Frame } from "../../lab/protocol";

/** While commands pour in, the panels are drawn on one animation frame in this many. */
const FRAMES_PER_PICTURE = 12;

/**
 * A pasted block sends each command when the last is answered, and drawing the panels for every
 * one would take longer than running them all. The transport is never held back: consoles date
 * their transcripts by it.
 */
export class FrameGate {
  #shown: Frame["worlds"] | undefined;
  #held: Frame | undefined;
  #commandSent = false;
  #busyFrames = 0;

  noteCommand(): void {
    this.#commandSent = true;
  }

  /** What to show of a frame that has just arrived. A new run's first frame is shown `whole`. */
  pass(frame: Frame, whole: boolean): Frame {
    const shown = this.#shown;
    if (shown && !whole && this.#busyFrames > 0) {
      this.#held = frame;
      return { transport: frame.transport, worlds: shown };
    }
    this.#held = undefined;
    this.#shown = frame.worlds;
    return frame;
  }

  /** Call on every animation frame. Gives the frame that was held back, once it is due. */
  release(): Frame | undefined {
    this.#busyFrames = this.#commandSent ? this.#busyFrames + 1 : 0;
    this.#commandSent = false;
    const due = this.#busyFrames % FRAMES_PER_PICTURE === 0;
    return due && this.#held ? this.pass(this.#held, true) : undefined;
  }
}
