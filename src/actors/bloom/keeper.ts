import type { Bytes } from "../../common/bytes";
import type { Reply } from "../../common/resp/reply";
import type { RedisProcess } from "../../sim/process";
import type { Actor } from "../actor";
import { causeOf, REDIS_DOWN } from "../app/failure";
import { Redis } from "../app/redis";
import type { LatencyRecorder } from "../latency-recorder";
import { RedisClient } from "../redis-client";
import type { Add, Ask, Catalogue, Chore } from "./catalogue";

/** One way to keep a filter of a shop's ids. */
export interface Strategy {
  readonly prepare?: Chore;
  readonly add: Add;
  readonly ask: Ask;
  /** For a quiet hour. */
  readonly tidy?: Chore;
}

export class Tally {
  asked = 0;
  passed = 0;

  count(passed: boolean | undefined): void {
    if (passed === undefined) return;
    this.asked++;
    if (passed) this.passed++;
  }
}

/** An application thread with a connection of its own. What fails is given up, and gives undefined. */
export class Keeper {
  private readonly catalogue: Catalogue;

  constructor(
    private readonly process: RedisProcess,
    shared: Omit<Catalogue, "redis">,
    private readonly recorder: LatencyRecorder,
  ) {
    const client = new RedisClient(process);
    function* send(argv: readonly Bytes[]): Actor<Reply> {
      const reply = yield* client.call(argv);
      if (reply === undefined) throw REDIS_DOWN;
      return reply;
    }
    this.catalogue = { ...shared, redis: new Redis(send) };
  }

  *attempt<Result>(work: (catalogue: Catalogue) => Actor<Result>): Actor<Result | undefined> {
    const { scheduler } = this.process.sim;
    const begunAt = scheduler.now;
    try {
      return yield* work(this.catalogue);
    } catch (thrown) {
      causeOf(thrown);
      return undefined;
    } finally {
      this.recorder.record(begunAt, scheduler.now);
    }
  }
}
