import type { Bytes } from "../../common/bytes";
import type { RedisProcess } from "../../sim/process";
import type { Actor } from "../actor";
import { Database } from "../app/database";
import type { Redis } from "../app/redis";
import { Redisson } from "../locks/redisson";
import { READ, WRITE } from "../locks/scripts";
import { peekKey } from "../race/peek";
import type { Entrant, Move, Race, Reading, Verdict } from "../race/race";
import { commandTo, type Runner } from "../race/runner";
import { Backlog } from "./backlog";
import { PriceHistory } from "./price-history";
import { key, lockName, marker, type Prices } from "./prices";
import type { Strategy } from "./strategies";
import * as code from "./strategies.listing";
import { judgePrices } from "./verdict";

const ID = 1;
const FIRST_PRICE = 10;
/** The learner decides how slow everyone is, so the database itself takes next to no time. */
const DATABASE = { dbConnections: 1, queryTime: 0.05, dbQueue: 1, dbTimeout: Infinity };

const SELECT: Move = { to: "database", command: "SELECT price" };

export interface PriceRacePlan extends Pick<Prices, "knobs" | "use"> {
  readonly strategy: Strategy;
  readonly readers: number;
  readonly writers: number;
}

/** Readers and writers of one cached price, which Redis may drop once, at any point. */
export class PriceRace implements Race {
  readonly stores: readonly string[];
  readonly entrants: readonly Entrant[];
  private readonly history = new PriceHistory(`${FIRST_PRICE}`);
  private readonly db: Database;
  private readonly binlog: Backlog;
  private readonly queue: Backlog;
  private staleRead: Bytes | undefined;
  private locks = 0;

  constructor(
    private readonly process: RedisProcess,
    private readonly plan: PriceRacePlan,
  ) {
    const { strategy, readers, writers } = plan;
    this.stores = [...strategy.stores, "database"];
    this.binlog = new Backlog(process.sim.scheduler);
    this.queue = new Backlog(process.sim.scheduler);
    this.db = new Database(process.sim, DATABASE, () => `${FIRST_PRICE}`);
    this.db.binlogReaders.push(({ id, row }) => {
      this.history.takeEffect(row);
      this.binlog.add(id);
    });
    this.entrants = [
      ...Array.from({ length: writers }, (_, index) => this.writer(index)),
      ...Array.from({ length: readers }, () => this.reader()),
      ...(strategy.worker ? [this.worker(strategy.worker)] : []),
      ...(strategy.stores.length > 0 ? [this.reaper()] : []),
    ];
  }

  *prepare(redis: Redis): Actor {
    const { knobs, use } = this.plan;
    yield* redis.call("DEL", key(ID), marker(ID), lockName(ID));
    if (this.stores.includes("marker")) yield* redis.set(marker(ID), 1, "EX", knobs.ttl);
    if (!this.stores.includes("cache")) return;
    yield* redis.set(key(ID), FIRST_PRICE, ...(use.expiry ? ["EX", knobs.ttl] : []));
  }

  read(): Reading[] {
    return this.stores.map((store) => this.readStore(store));
  }

  judge(): Verdict {
    const reading = (store: string): Reading | undefined =>
      this.stores.includes(store) ? this.readStore(store) : undefined;
    return judgePrices({
      price: this.history.current,
      staleRead: this.staleRead,
      database: this.readStore("database"),
      cache: reading("cache"),
      marker: reading("marker"),
    });
  }

  private readStore(store: string): Reading {
    if (store === "lock") return { value: peekKey(this.process, lockName(ID), "mode").value };
    if (store === "marker") return peekKey(this.process, marker(ID));
    const held = store === "cache" ? peekKey(this.process, key(ID)) : { value: this.db.peek(ID) };
    return { ...held, wrong: held.value !== null && held.value !== this.history.current };
  }

  private writer(index: number): Entrant {
    const { history, plan } = this;
    const price = `${FIRST_PRICE * (index + 2)}`;
    const equip = this.equip.bind(this);
    history.propose(price);
    return {
      role:
        plan.writers === 1
          ? { name: "writer" }
          : { name: "rival", values: { letter: "AB"[index] } },
      *run(runner) {
        yield* code[plan.strategy.write](equip(runner), ID, price);
        history.takeEffect(price);
        return { name: "wrote", values: { price } };
      },
    };
  }

  private reader(): Entrant {
    let since = 0;
    return {
      role: { name: "reader" },
      begin: () => void (since = this.history.version),
      run: (runner) => this.readOnce(runner, () => since),
    };
  }

  private *readOnce(runner: Runner, since: () => number): ReturnType<Entrant["run"]> {
    const price = (yield* code[this.plan.strategy.read](this.equip(runner), ID)) ?? "";
    const wrong = this.history.isStale(price, since());
    if (wrong) this.staleRead = price;
    return { name: wrong ? "readStale" : "read", values: { price }, wrong };
  }

  private worker({ role, work }: NonNullable<Strategy["worker"]>): Entrant {
    const equip = this.equip.bind(this);
    return {
      role: { name: role },
      endless: true,
      *run(runner) {
        const app = equip(runner);
        for (;;) yield* code[work](app);
      },
    };
  }

  /** Stands for the clock, which runs a TTL down, or for a lack of memory, which evicts a key. */
  private reaper(): Entrant {
    const to = this.stores.includes("marker") ? "marker" : "cache";
    const name = to === "marker" ? marker(ID) : key(ID);
    const expires = to === "marker" || this.plan.use.expiry;
    const role = expires ? "clock" : "eviction";
    return {
      role: { name: role },
      optional: true,
      *run(runner) {
        const redis = runner.redis((argv) => ({ ...commandTo(to, argv), gloss: () => role }));
        yield* expires ? redis.call("PEXPIRE", name, 0) : redis.del(name);
        return undefined;
      },
    };
  }

  /** The same application that serves the traffic, with each thing that it does made a move. */
  private equip(runner: Runner): Prices {
    const { db, binlog, queue, plan } = this;
    return {
      ...{ binlog, queue, knobs: plan.knobs, use: plan.use },
      redis: runner.redis((argv) => commandTo(argv[1] === marker(ID) ? "marker" : "cache", argv)),
      db: {
        query: (id) => runner.step(SELECT, db.query(id)),
        update: (id, row) => runner.step(updateMove(row), db.update(id, row)),
      },
      sleep: (ms) => runner.step({ command: `sleep ${ms} ms` }),
      locksOf: (id) => this.lockClient(runner).getReadWriteLock(lockName(id)),
    };
  }

  /** Redisson tries again as soon as it has subscribed. That belongs to the move that was refused. */
  private lockClient(runner: Runner): Redisson {
    let refused = false;
    const client = new Redisson({
      process: this.process,
      id: `racer${++this.locks}`,
      redis: runner.redis(([, script]) => (refused ? undefined : lockMove(script))),
      onNews: (news) => void (refused = news === "denied"),
    });
    runner.cleanups.push(() => client.hangUp());
    return client;
  }
}

function updateMove(price: Bytes): Move {
  const gloss: Move["gloss"] = (reply) => (reply === undefined ? undefined : "committed");
  return { to: "database", command: `UPDATE price = ${price}`, gloss };
}

function lockMove(script: Bytes): Move {
  const asked = script === READ.acquire ? "readLock" : script === WRITE.acquire && "writeLock";
  const gloss: Move["gloss"] = (reply) => (asked ? asked + (reply ? "Refused" : "") : "unlock");
  return { to: "lock", command: "EVAL", gloss };
}
