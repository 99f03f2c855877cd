import { MILLISECOND, type Nanos } from "../../common/time";
import type { Scheduler } from "../../sim/scheduler";

const CALLS_JUDGED = 20;
const CHANGES_KEPT = 600;

export type BreakerState = "closed" | "open" | "half-open";

export interface BreakerChange {
  readonly at: Nanos;
  readonly state: BreakerState;
}

/** Read when they are needed. */
export interface BreakerSettings {
  /** It opens when this percentage of the latest calls has failed. */
  readonly failureShare: number;
  /** Milliseconds until it lets a trial through. */
  readonly coolDown: number;
}

/** Stops calling something that keeps failing, so that it gets the chance to recover. */
export class CircuitBreaker {
  state: BreakerState = "closed";
  /** The latest, oldest first. */
  readonly changes: BreakerChange[] = [{ at: 0, state: "closed" }];
  trips = 0;
  private retryAt: Nanos = 0;
  private failures: boolean[] = [];

  constructor(
    private readonly scheduler: Scheduler,
    private readonly settings: BreakerSettings,
  ) {}

  /** After the cool-down, the first to ask is the trial. */
  allows(): boolean {
    if (this.state === "closed") return true;
    if (this.scheduler.now < this.retryAt) return false;
    this.enter("half-open");
    return true;
  }

  /** A call that `began` in an earlier state is old news, and must not pass for the trial. */
  record(succeeded: boolean, began: Nanos = Infinity): void {
    if (began < this.changes[this.changes.length - 1].at) return;
    if (this.state === "half-open") this.enter(succeeded ? "closed" : "open");
    if (this.state !== "closed") return;
    if (this.failures.push(!succeeded) > CALLS_JUDGED) this.failures.shift();
    const failed = this.failures.filter(Boolean).length;
    if (failed * 100 < CALLS_JUDGED * this.settings.failureShare) return;
    this.trips++;
    this.enter("open");
  }

  private enter(state: BreakerState): void {
    if (state !== this.state) this.changes.push({ at: this.scheduler.now, state });
    if (this.changes.length > CHANGES_KEPT) this.changes.shift();
    this.state = state;
    this.failures = [];
    this.retryAt = this.scheduler.now + this.settings.coolDown * MILLISECOND;
  }
}
