// Redis and the database as one request sees them. Each tells the breaker how its calls went.
import type { Bytes } from "../../common/bytes";
import type { Actor } from "../actor";
import type { Application } from "../app/application";
import { Failure } from "../app/failure";
import { key } from "../shop/shop";

/** Redis refused the connection, timed out, or answered with an error. */
export const DOWN = Symbol("cache down");

type Judge = (succeeded: boolean) => void;

export class Cache {
  constructor(
    private readonly app: Application,
    private readonly judge: Judge,
  ) {}

  /** A miss is no verdict: the query that follows it gives one. */
  *get(id: number): Actor<Bytes | null | typeof DOWN> {
    const { log, servers } = this.app;
    log.count("details.lookups");
    const cached = yield* this.tolerate(servers[0].redis.get(key(id)));
    if (typeof cached === "string") this.judge(true);
    else log.count("details.misses");
    return cached;
  }

  set(id: number, row: Bytes): Actor<unknown> {
    return this.tolerate(this.app.servers[0].redis.set(key(id), row));
  }

  private *tolerate<Result>(call: Actor<Result>): Actor<Result | typeof DOWN> {
    try {
      return yield* call;
    } catch (thrown) {
      if (!(thrown instanceof Failure)) throw thrown;
      this.judge(false);
      return DOWN;
    }
  }
}

export class Store {
  constructor(
    private readonly app: Application,
    private readonly counter: string,
    private readonly judge: Judge,
  ) {}

  /** A query would have to wait for a connection. */
  get busy(): boolean {
    const { busy, size } = this.app.db.connections;
    return busy >= size;
  }

  *query(id: number): Actor<Bytes | null> {
    this.app.log.count(this.counter);
    try {
      const row = yield* this.app.db.query(id);
      this.judge(true);
      return row;
    } catch (thrown) {
      this.judge(false);
      throw thrown;
    }
  }
}
