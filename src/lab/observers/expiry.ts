import type { Bytes } from "../../common/bytes";
import { MILLISECOND, type Nanos } from "../../common/time";
import { countDeadKeys } from "../../engine/inspect/deadlines";
import type { ExpiryOutcome, ExpiryRoundEvent, StepEvent, TraceEvent } from "../../engine/trace";
import type { Held } from "../views/hold";
import type { Observed, Observer } from "./observer";

export const SURVEYED_BUCKETS = 2048;
/** A long cycle keeps its first rounds and its last. */
const ROUNDS_KEPT = 5;
const TICKS_KEPT = 640;
const SHORTEST_TICK = 90 * MILLISECOND;

export interface Cycle extends ExpiryOutcome {
  readonly time: Nanos;
  readonly spent: Nanos;
  readonly rounds: readonly ExpiryRoundEvent[];
  readonly roundCount: number;
  /** The fast cycles between this slow one and the next. */
  fastCycles: number;
  fastSpent: Nanos;
}

/** What stood just before a slow cycle, and what was done from then until the next tick. */
export interface Tick {
  readonly time: Nanos;
  readonly dead: number;
  longestCycle: Nanos;
  expired: number;
}

export interface LazyDeletion {
  readonly time: Nanos;
  readonly key: Bytes;
  readonly command: Bytes;
}

/** The latest expiry cycles and deletions on access, and the dead keys over the last minute. */
export class ExpiryHistory implements Observer {
  readonly ticks: Tick[] = [];
  /** The latest slow cycle that sampled a key, and the latest that deleted one. */
  latest: Cycle | undefined;
  fruitful: Cycle | undefined;
  lazy: LazyDeletion | undefined;
  typedLazy: LazyDeletion | undefined;
  deletedByCycle = 0;
  deletedOnAccess = 0;
  readonly held: Held<Cycle> = {};
  private rounds: ExpiryRoundEvent[] = [];
  private roundCount = 0;
  private expiredKey: Bytes = "";
  private expiredInStep = 0;

  constructor(private readonly observed: Observed) {}

  onProbe(event: TraceEvent): void {
    if (event.kind === "expiryRound") {
      this.rounds[Math.min(this.roundCount++, ROUNDS_KEPT - 1)] = event;
    } else if (event.kind === "key" && event.event === "expired") {
      this.expiredKey = event.key;
      this.expiredInStep++;
    }
  }

  onStep({ step, start: time, end }: StepEvent, typed: boolean): void {
    const { name } = step;
    if (name === "cronClients") this.startTick(time);
    else if (name === "cronExpiry" || name === "fastExpiry") {
      this.addCycle(step, name === "fastExpiry", time, end - time);
    } else if (this.expiredInStep > 0 && name === "execute") {
      this.deletedOnAccess += this.expiredInStep;
      this.lazy = { time, key: this.expiredKey, command: step.argv[0] };
      if (typed) this.typedLazy = this.lazy;
    }
    if (this.expiredInStep === 0) return;
    const tick = this.ticks.at(-1);
    if (tick) tick.expired += this.expiredInStep;
    this.expiredInStep = 0;
  }

  private startTick(time: Nanos): void {
    const { ticks } = this;
    if (time - (ticks.at(-1)?.time ?? -Infinity) < SHORTEST_TICK) return;
    const { server, sim } = this.observed.redis;
    const { dead } = countDeadKeys(server, sim.wallMs, SURVEYED_BUCKETS);
    if (ticks.push({ time, dead, longestCycle: 0, expired: 0 }) > TICKS_KEPT) ticks.shift();
  }

  private addCycle(outcome: ExpiryOutcome, fast: boolean, time: Nanos, spent: Nanos): void {
    const { rounds, roundCount, latest } = this;
    if (roundCount === 0) return;
    this.rounds = [];
    this.roundCount = 0;
    this.deletedByCycle += outcome.expired;
    const tick = this.ticks.at(-1);
    if (tick) tick.longestCycle = Math.max(tick.longestCycle, spent);
    if (!fast) {
      this.latest = { ...outcome, time, spent, rounds, roundCount, fastCycles: 0, fastSpent: 0 };
      if (outcome.expired > 0) this.fruitful = this.latest;
    } else if (latest) {
      latest.fastCycles++;
      latest.fastSpent += spent;
    }
  }
}
