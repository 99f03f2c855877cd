import type { Bytes } from "../../common/bytes";
import type { Random } from "../../common/random";
import { MILLISECOND, type Nanos } from "../../common/time";
import type { Scheduler } from "../../sim/scheduler";
import type { Simulation } from "../../sim/simulation";
import { type Actor, finishesWithin, type Note, sleep } from "../actor";
import { DATABASE_FULL, DATABASE_TIMEOUT } from "./failure";
import { Pool } from "./pool";
import type { TrafficLog } from "./traffic-log";

const BINLOG_KEPT = 1000;
const RETURNED: Note = { kind: "at", place: "app" };

/** Read when they are needed, so that live knobs can stand here. Times are in milliseconds. */
export interface DatabaseSettings {
  readonly dbConnections: number;
  /** The mean. Each statement takes from half of it to one and a half times it. */
  readonly queryTime: number;
  /** With this many waiting for a connection, more are turned away. */
  readonly dbQueue: number;
  readonly dbTimeout: number;
}

export interface RowChange {
  readonly id: number;
  readonly row: Bytes;
  readonly committedAt: Nanos;
}

/**
 * A relational database, as far as a cache needs one. It still runs a statement whose caller has
 * given up, so a queue longer than the timeout keeps it busy with answers that nobody wants.
 */
export class Database {
  readonly connections: Pool;
  /** The latest commits, oldest first. */
  readonly binlog: RowChange[] = [];
  readonly binlogReaders: ((change: RowChange) => void)[] = [];
  /** Each hears of the row that a query asks for. */
  readonly watchers: ((id: number) => void)[] = [];
  /** Each hears whether a caller got its answer. */
  readonly monitors: ((succeeded: boolean) => void)[] = [];
  private readonly changed = new Map<number, Bytes>();
  private readonly scheduler: Scheduler;
  private readonly random: Random;

  constructor(
    sim: Simulation,
    readonly settings: DatabaseSettings,
    private readonly initialRow: (id: number) => Bytes | null,
    private readonly log?: TrafficLog,
  ) {
    this.scheduler = sim.scheduler;
    this.random = sim.random.stream("database");
    this.connections = new Pool(sim.scheduler, "database-queue", () => settings.dbConnections);
  }

  /** Statements a second. */
  get capacity(): number {
    return (this.settings.dbConnections * 1000) / this.settings.queryTime;
  }

  /** The truth, for observers. */
  peek(id: number): Bytes | null {
    return this.changed.get(id) ?? this.initialRow(id);
  }

  /** `fetch` is the storage engine's part of a statement, done while it holds a connection. */
  query(id: number, fetch?: Actor): Actor<Bytes | null> {
    for (const watch of this.watchers) watch(id);
    return this.execute(["SELECT", String(id)], fetch, () => this.peek(id));
  }

  update(id: number, row: Bytes, fetch?: Actor): Actor<Bytes | null> {
    return this.execute(["UPDATE", String(id), row], fetch, () => {
      const change = { id, row, committedAt: this.scheduler.now };
      this.changed.set(id, row);
      if (this.binlog.push(change) > BINLOG_KEPT) this.binlog.shift();
      for (const read of this.binlogReaders) read(change);
      return row;
    });
  }

  private *execute(
    asking: readonly Bytes[],
    fetch: Actor | undefined,
    effect: () => Bytes | null,
  ): Actor<Bytes | null> {
    const { connections, settings, log } = this;
    log?.count("dbQueries");
    const full = connections.busy >= connections.size && connections.waiting >= settings.dbQueue;
    let row: Bytes | null = null;
    const work = this.serve(asking, fetch, () => void (row = effect()));
    if (full) yield { kind: "at", place: "database-queue", asking };
    const answered =
      !full && (yield* finishesWithin(this.scheduler, settings.dbTimeout * MILLISECOND, work));
    for (const monitor of this.monitors) monitor(answered);
    log?.count(answered ? "dbAnswered" : "dbFailed");
    if (!answered) throw full ? DATABASE_FULL : DATABASE_TIMEOUT;
    yield { kind: "answer", reply: row };
    yield RETURNED;
    return row;
  }

  private *serve(
    asking: readonly Bytes[],
    fetch: Actor | undefined,
    takeEffect: () => void,
  ): Actor {
    yield* this.connections.acquire();
    if (fetch) yield* fetch;
    yield { kind: "at", place: "database", asking };
    const duration = (0.5 + this.random.fraction()) * this.settings.queryTime * MILLISECOND;
    yield sleep(this.scheduler, duration);
    takeEffect();
    this.log?.count("dbServed");
    this.connections.release();
  }
}
