import type { Bytes } from "../../common/bytes";
import { isErrorReply, type Reply } from "../../common/resp/reply";
import { MILLISECOND, type Nanos } from "../../common/time";
import type { Route } from "../../sim/link";
import type { RedisProcess } from "../../sim/process";
import { type Actor, spawn } from "../actor";
import { RedisClient } from "../redis-client";
import { execute, giveBack } from "./borrowing.listing";
import { causeOf, REDIS_ERROR } from "./failure";
import { Pool } from "./pool";
import { PooledConnection } from "./pooled-connection";

/** Read when they are needed. The limits have the names that Jedis gives them. */
export interface ConnectionSettings {
  readonly maxTotal: number;
  /** Left out, every connection that comes back is kept. */
  readonly maxIdle?: number;
  readonly minIdle?: number;
  /** Milliseconds to wait for a reply. */
  readonly redisTimeout: number;
  /** Milliseconds to wait for a connection, if not the same. */
  readonly maxWait?: number;
  readonly route?: Route;
  /** What a new connection must have had answered before it is used. */
  readonly greeting?: readonly Bytes[];
}

/** One application server's connections. As in Jedis, the one returned last is borrowed first. */
export class ConnectionPool {
  /** One for each connection that is borrowed or being opened. */
  readonly permits: Pool;
  readonly idle: PooledConnection[] = [];
  /** Each connection keeps its place here until it has closed and a new one takes it. */
  readonly slots: PooledConnection[] = [];
  opened = 0;

  constructor(
    private readonly process: RedisProcess,
    private readonly settings: ConnectionSettings,
  ) {
    this.permits = new Pool(process.sim.scheduler, "connection-queue", () => settings.maxTotal);
  }

  get maxIdle(): number {
    return this.settings.maxIdle ?? Infinity;
  }

  /** Borrows a connection for one command. The caller stays on its own line of code meanwhile. */
  *call(argv: readonly Bytes[]): Actor<Reply> {
    const actor = execute(this, argv);
    for (;;) {
      const next = actor.next();
      if (next.done) return next.value;
      if (typeof next.value === "function" || next.value.kind !== "line") yield next.value;
    }
  }

  /** False if `maxWait` ran out first. */
  waitTurn(): Actor<boolean> {
    const { maxWait, redisTimeout } = this.settings;
    return this.permits.acquire((maxWait ?? redisTimeout) * MILLISECOND);
  }

  endTurn(): void {
    this.permits.release();
  }

  /** Skips those that the server has closed. */
  takeIdle(): PooledConnection | undefined {
    while (this.idle.at(-1)?.broken) this.idle.pop()?.close();
    return this.idle.pop()?.become("borrowed");
  }

  keep(connection: PooledConnection): void {
    this.idle.push(connection.become("idle"));
  }

  /** For one whose turn it is. A failure ends the turn, since there is nothing to give back. */
  *open(): Actor<PooledConnection> {
    const { process, settings, slots } = this;
    const client = new RedisClient(process, settings.route);
    const patience = (): Nanos => settings.redisTimeout * MILLISECOND;
    const connection = new PooledConnection(client, process.sim.scheduler, patience);
    const free = slots.findIndex(({ state }) => state === "closed");
    slots[free < 0 ? slots.length : free] = connection;
    try {
      if (settings.greeting && isErrorReply(yield* connection.call(settings.greeting))) {
        throw REDIS_ERROR;
      }
    } catch (failure) {
      connection.close();
      this.endTurn();
      throw failure;
    }
    this.opened++;
    return connection.become("borrowed");
  }

  /** Opens connections, all at once, until `minIdle` would be idle. Jedis: preparePool. */
  openMinIdle(): void {
    const { permits, idle, maxIdle, settings } = this;
    const wanted = Math.min(settings.minIdle ?? 0, maxIdle, permits.size - permits.busy);
    for (let count = idle.length; count < wanted; count++) spawn(this.addIdle());
  }

  /** Closes the connections that are broken, or have been idle for at least this long. */
  closeIdle(milliseconds: number): void {
    const { idle, process } = this;
    const latest = process.sim.scheduler.now - milliseconds * MILLISECOND;
    for (const connection of idle.splice(0)) {
      if (connection.broken || connection.since <= latest) connection.close();
      else idle.push(connection);
    }
  }

  close(): void {
    this.closeIdle(0);
  }

  private *addIdle(): Actor {
    if (!(yield* this.waitTurn())) return;
    try {
      yield* giveBack(this, yield* this.open());
    } catch (thrown) {
      // Nobody is waiting for this one, so a failure has no one to go to.
      causeOf(thrown);
    }
  }
}
