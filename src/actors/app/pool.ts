import type { Nanos } from "../../common/time";
import type { Scheduler } from "../../sim/scheduler";
import type { Actor, Note } from "../actor";

/** A fixed number of something, such as threads, with a queue that is served in order. */
export class Pool {
  busy = 0;
  private readonly waiters = new Set<() => void>();
  /** Kept between admissions: a fresh one would walk over every entry that has been deleted. */
  private readonly head = this.waiters.values();
  private readonly queueing: Note;

  /** `queue` names the place where actors wait. `capacity` may change while the pool is in use. */
  constructor(
    private readonly scheduler: Scheduler,
    queue: string,
    private readonly capacity: () => number,
  ) {
    this.queueing = { kind: "at", place: queue };
  }

  get size(): number {
    return this.capacity();
  }

  get waiting(): number {
    return this.waiters.size;
  }

  /** False if `patience` ran out first. */
  *acquire(patience: Nanos = Infinity): Actor<boolean> {
    this.admit();
    if (this.busy < this.size) {
      this.busy++;
      return true;
    }
    const { scheduler, waiters } = this;
    let admitted = true;
    yield this.queueing;
    yield (resume): void => {
      const waiter = (): void => resume();
      waiters.add(waiter);
      if (patience === Infinity) return;
      scheduler.at(scheduler.now + patience, () => {
        if (!waiters.delete(waiter)) return;
        admitted = false;
        resume();
      });
    };
    return admitted;
  }

  release(): void {
    this.busy--;
    this.admit();
  }

  private admit(): void {
    const { scheduler, waiters } = this;
    while (waiters.size > 0 && this.busy < this.size) {
      const waiter = this.head.next().value as () => void;
      waiters.delete(waiter);
      this.busy++;
      scheduler.at(scheduler.now, waiter);
    }
  }
}
