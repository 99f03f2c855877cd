import type { Bytes } from "../../common/bytes";
import { isArrayReply, isErrorReply, type Reply } from "../../common/resp/reply";
import { MILLISECOND, type Nanos } from "../../common/time";
import { MASTER_NAME } from "../../sim/network/sentinel";
import type { RedisProcess } from "../../sim/process";
import { Timer } from "../../sim/scheduler";
import type { Simulation } from "../../sim/simulation";
import { type Actor, sleep, spawn } from "../actor";
import { ConnectionPool, type ConnectionSettings } from "../app/connection-pool";
import { causeOf, REDIS_DOWN } from "../app/failure";
import { RedisClient } from "../redis-client";
import { findMaster } from "./discovery.listing";

const QUESTION_PATIENCE = 200 * MILLISECOND;
const RETRY_PAUSE = 500 * MILLISECOND;

interface Directory {
  readonly sentinels: readonly RedisProcess[];
  readonly askForMaster: (sentinel: RedisProcess) => Actor<RedisProcess | undefined>;
  readonly askRole: (node: RedisProcess) => Actor<Bytes | undefined>;
}

export type Discovery = (directory: Directory) => Actor<RedisProcess | undefined>;

/** One exchange on the way to a master. With no `answer`, the other end was silent. */
export interface Exchange {
  readonly at: Nanos;
  readonly with: string;
  readonly answer?: string;
}

/**
 * A client that is configured with Sentinels, and with no master. Its commands never pass through a
 * Sentinel: it only asks one for the address. While it has none, commands fail at once.
 */
export class SentinelClient {
  /** The server that it last found to be the master, even if that has failed it since. */
  lastMaster: RedisProcess | undefined = undefined;
  /** Whether the latest command worked. */
  served = false;
  /** The latest of each kind, for observers. */
  readonly heard: Partial<Record<"notice" | "address" | "role", Exchange>> = {};
  private readonly sim: Simulation;
  private pool: ConnectionPool | undefined = undefined;
  private searching = false;
  private readonly retry = new Timer(() => this.search());

  constructor(
    readonly name: string,
    private sentinels: readonly RedisProcess[],
    private readonly settings: ConnectionSettings,
  ) {
    this.sim = sentinels[0].sim;
    for (const sentinel of sentinels) spawn(this.listenTo(sentinel));
    this.search();
  }

  /** Throws a Failure if there is no master, or no answer. */
  *call(argv: readonly Bytes[]): Actor<Reply> {
    const { pool } = this;
    try {
      if (!pool) throw REDIS_DOWN;
      const reply = yield* pool.call(argv);
      if (pool === this.pool) this.served = !isErrorReply(reply);
      if (isErrorReply(reply) && reply.text.startsWith("READONLY")) this.abandon(pool);
      return reply;
    } catch (thrown) {
      // A pool that has run dry says nothing about the master.
      if (pool && causeOf(thrown) !== "no-connection") this.abandon(pool);
      throw thrown;
    } finally {
      if (pool !== this.pool) pool?.close();
    }
  }

  /** Gives the node that answered OK, if one did. */
  *write(argv: readonly Bytes[]): Actor<RedisProcess | undefined> {
    const node = this.lastMaster;
    try {
      return isErrorReply(yield* this.call(argv)) ? undefined : node;
    } catch (thrown) {
      causeOf(thrown);
      return undefined;
    }
  }

  private abandon(pool: ConnectionPool | undefined): void {
    if (pool !== this.pool) return;
    pool?.close();
    this.pool = undefined;
    this.served = false;
    this.search();
  }

  private search(): void {
    if (!this.searching && !this.pool) spawn(this.discover());
  }

  private *discover(): Actor {
    const { scheduler } = this.sim;
    this.searching = true;
    const master = yield* findMaster({
      sentinels: this.sentinels,
      askForMaster: (sentinel) => this.askForMaster(sentinel),
      askRole: (node) => this.askRole(node),
    });
    this.searching = false;
    if (master) {
      this.lastMaster = master;
      this.pool = new ConnectionPool(master, this.settings);
    } else {
      scheduler.set(this.retry, scheduler.now + RETRY_PAUSE);
    }
  }

  private *askForMaster(sentinel: RedisProcess): Actor<RedisProcess | undefined> {
    const host = yield* this.ask(sentinel, ["SENTINEL", "GET-MASTER-ADDR-BY-NAME", MASTER_NAME]);
    const named = host === undefined ? undefined : this.sim.network.nodeAt(host);
    this.heard.address = this.exchange(sentinel, named?.name);
    return named;
  }

  /** The Sentinel's answer may be out of date. */
  private *askRole(node: RedisProcess): Actor<Bytes | undefined> {
    const role = yield* this.ask(node, ["ROLE"]);
    this.heard.role = this.exchange(node, role);
    return role;
  }

  /** The first word of the reply. */
  private *ask(node: RedisProcess, argv: readonly Bytes[]): Actor<Bytes | undefined> {
    const client = new RedisClient(node, this.settings.route);
    const reply = (yield* client.call(argv, QUESTION_PATIENCE)) ?? null;
    client.close();
    return isArrayReply(reply) && typeof reply[0] === "string" ? reply[0] : undefined;
  }

  /** Without this, a client would stay with a replaced master for as long as that kept answering. */
  private *listenTo(sentinel: RedisProcess): Actor {
    const client = new RedisClient(sentinel, this.settings.route);
    for (;;) {
      let message = yield* client.call(["SUBSCRIBE", "+switch-master"]);
      for (; message !== undefined && isArrayReply(message); message = yield* client.receive()) {
        if (typeof message[2] === "string") this.hearSwitch(sentinel, message[2]);
      }
      client.close();
      yield sleep(this.sim.scheduler, RETRY_PAUSE);
    }
  }

  private hearSwitch(sentinel: RedisProcess, message: Bytes): void {
    const [name, , , host] = message.split(" ");
    const heir = this.sim.network.nodeAt(host);
    if (name !== MASTER_NAME || !heir) return;
    if (this.heard.notice?.answer !== heir.name)
      this.heard.notice = this.exchange(sentinel, heir.name);
    if (this.pool && heir === this.lastMaster) return;
    this.sentinels = [sentinel, ...this.sentinels.filter((other) => other !== sentinel)];
    this.abandon(this.pool);
  }

  private exchange({ name }: RedisProcess, answer: string | undefined): Exchange {
    return { at: this.sim.scheduler.now, with: name, answer };
  }
}
