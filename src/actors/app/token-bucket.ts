import { type Nanos, SECOND } from "../../common/time";
import type { Scheduler } from "../../sim/scheduler";

/** Read when they are needed. */
export interface BucketSettings {
  /** Tokens added each second: the rate that is allowed in the long run. */
  readonly refill: number;
  /** The most tokens that it holds: the burst that is allowed at once. */
  readonly burst: number;
}

/** A rate limiter. It needs no timer, since the tokens can be worked out from the time gone by. */
export class TokenBucket {
  private left = Infinity;
  private countedAt: Nanos = 0;

  constructor(
    private readonly scheduler: Scheduler,
    readonly settings: BucketSettings,
  ) {}

  get tokens(): number {
    const { refill, burst } = this.settings;
    return Math.min(burst, this.left + ((this.scheduler.now - this.countedAt) * refill) / SECOND);
  }

  take(): boolean {
    const { tokens } = this;
    if (tokens < 1) return false;
    this.left = tokens - 1;
    this.countedAt = this.scheduler.now;
    return true;
  }
}
