import type { Bytes } from "../../common/bytes";
import type { Reply } from "../../common/resp/reply";
import type { Nanos } from "../../common/time";
import type { Scheduler } from "../../sim/scheduler";
import type { Actor } from "../actor";
import type { RedisClient } from "../redis-client";
import { REDIS_DOWN, REDIS_TIMEOUT } from "./failure";

export type ConnectionState = "opening" | "idle" | "borrowed" | "closed";

/** A client, and what its pool is doing with it. */
export class PooledConnection {
  state: ConnectionState = "opening";
  since: Nanos;

  constructor(
    readonly client: RedisClient,
    private readonly scheduler: Scheduler,
    private readonly patience: () => Nanos,
  ) {
    this.since = scheduler.now;
  }

  get broken(): boolean {
    return !this.client.connected;
  }

  become(state: ConnectionState): this {
    this.state = state;
    this.since = this.scheduler.now;
    return this;
  }

  *call(argv: readonly Bytes[]): Actor<Reply> {
    yield { kind: "at", place: "redis", asking: argv };
    const reply = yield* this.client.call(argv, this.patience());
    if (reply === undefined) throw this.client.timedOut ? REDIS_TIMEOUT : REDIS_DOWN;
    return reply;
  }

  close(): void {
    this.become("closed").client.close();
  }
}
