import type { Scheduler } from "../../sim/scheduler";
import type { Actor } from "../actor";

/** Ids that one worker has yet to deal with. An id that is added twice is there once. */
export class Backlog {
  private ids = new Set<number>();
  private wake: (() => void) | undefined;

  constructor(private readonly scheduler: Scheduler) {}

  add(id: number): void {
    this.ids.add(id);
    if (this.wake) this.scheduler.at(this.scheduler.now, this.wake);
    this.wake = undefined;
  }

  /** All of them, once there is one. */
  *take(): Actor<Iterable<number>> {
    if (this.ids.size === 0) yield (resume): void => void (this.wake = resume);
    const { ids } = this;
    this.ids = new Set();
    return ids;
  }
}
