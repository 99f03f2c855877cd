import type { Bytes } from "../../common/bytes";
import type { Reply } from "../../common/resp/reply";
import { MILLISECOND } from "../../common/time";
import type { RedisProcess } from "../../sim/process";
import type { Actor } from "../actor";
import { RedisClient } from "../redis-client";
import { NO_CONNECTION, REDIS_DOWN, REDIS_TIMEOUT } from "./failure";
import { Pool } from "./pool";

/** Read when they are needed. */
export interface ConnectionSettings {
  readonly maxTotal: number;
  /** Milliseconds to wait for a connection, and again for a reply. */
  readonly redisTimeout: number;
}

/** One application server's connections. As in Jedis, the one returned last is borrowed first. */
export class ConnectionPool {
  readonly permits: Pool;
  private readonly idle: RedisClient[] = [];

  constructor(
    private readonly process: RedisProcess,
    private readonly settings: ConnectionSettings,
  ) {
    this.permits = new Pool(process.sim.scheduler, "connection-queue", () => settings.maxTotal);
  }

  close(): void {
    for (const client of this.idle.splice(0)) client.close();
  }

  /** Borrows a connection for one command. */
  *call(argv: readonly Bytes[]): Actor<Reply> {
    const patience = this.settings.redisTimeout * MILLISECOND;
    if (!(yield* this.permits.acquire(patience))) throw NO_CONNECTION;
    const client = this.idle.pop() ?? new RedisClient(this.process);
    yield { kind: "at", place: "redis", asking: argv };
    const reply = yield* client.call(argv, patience);
    this.idle.push(client);
    this.permits.release();
    if (reply === undefined) throw client.timedOut ? REDIS_TIMEOUT : REDIS_DOWN;
    return reply;
  }
}
