import type { Bytes } from "../../common/bytes";
import { MILLISECOND } from "../../common/time";
import type { RedisProcess } from "../../sim/process";
import type { Scheduler } from "../../sim/scheduler";
import { type Actor, spawn } from "../actor";
import type { LatencyRecorder } from "../latency-recorder";
import { ConnectionPool, type ConnectionSettings } from "./connection-pool";
import { Database, type DatabaseSettings } from "./database";
import { type Cause, causeOf, NO_THREAD } from "./failure";
import { Pool } from "./pool";
import { Redis } from "./redis";
import { type Answer, DEFAULT_ANSWER, type Outcome, type Request, Requests } from "./request";
import { TrafficLog } from "./traffic-log";

const IN_APP = { kind: "at", place: "app" } as const;

/** Read when they are needed, but for `servers`. */
export interface ApplicationSettings extends DatabaseSettings, ConnectionSettings {
  readonly servers: number;
  /** On each server. A request holds one from start to end. */
  readonly threads: number;
  /** Milliseconds that a request waits for a thread. */
  readonly patience: number;
}

export interface ApplicationPlan {
  readonly process: RedisProcess;
  readonly settings: ApplicationSettings;
  readonly recorder: LatencyRecorder;
  readonly row: (id: number) => Bytes | null;
  readonly onWindow: () => void;
  /** In place of each server's own connections to `process`. */
  readonly client?: Pick<ConnectionPool, "call">;
}

export interface AppServer {
  readonly index: number;
  readonly threads: Pool;
  readonly connections: ConnectionPool;
  readonly redis: Redis;
}

/**
 * Application servers behind a round-robin balancer, with one database. It counts in `log`:
 * `arrived`, `ended`, each outcome, each cause of failure, and `hits`, which were served without the
 * database. All but `ended` are also counted by kind, as in `stock.failed`.
 */
export class Application {
  readonly servers: readonly AppServer[];
  readonly db: Database;
  readonly log: TrafficLog;
  readonly requests = new Requests();
  readonly scheduler: Scheduler;
  /** A name that is built anew must be hashed anew, which would cost more than the counting. */
  private readonly countersByKind: Record<string, Record<string, string>> = {};

  constructor(readonly plan: ApplicationPlan) {
    const { process, settings, row, onWindow } = plan;
    const scheduler = (this.scheduler = process.sim.scheduler);
    const log = (this.log = new TrafficLog(scheduler, onWindow));
    const db = (this.db = new Database(process.sim, settings, row, log));
    this.servers = Array.from({ length: settings.servers }, (_, index) => {
      const connections = new ConnectionPool(process, settings);
      const threads = new Pool(scheduler, "thread-queue", () => settings.threads);
      return {
        index,
        threads,
        connections,
        redis: new Redis((argv) => (plan.client ?? connections).call(argv), log),
      };
    });
    const overServers = (read: (server: AppServer) => number) => (): number =>
      this.servers.reduce((sum, server) => sum + read(server), 0);
    Object.assign(log.gauges, {
      busyThreads: overServers(({ threads }) => threads.busy),
      threadQueue: overServers(({ threads }) => threads.waiting),
      dbBusy: () => db.connections.busy,
      dbQueue: () => db.connections.waiting,
      dbCapacity: () => db.capacity,
      arrivals: () => this.requests.arrivals,
      expired: () => process.server.stats.expiredKeys,
    });
  }

  /** A user asks for something. `handle` runs once a thread is free. */
  receive(kind: string, id: number, handle: (server: AppServer) => Actor<Answer>): void {
    const { scheduler, servers } = this;
    const request = this.requests.begin(kind, id, scheduler.now);
    this.tally(kind, "arrived");
    const server = servers[request.number % servers.length];
    spawn(this.serve(request, server, handle), (note) => request.note(scheduler.now, note));
  }

  metrics(): Record<string, number> {
    const { log } = this;
    const hits = log.total("hits");
    return {
      failures: log.total("failed"),
      hitRate: hits && hits / log.total("ended"),
      dbQueries: log.total("dbQueries"),
      peakDbQps: log.peakRate("dbQueries"),
    };
  }

  private *serve(
    request: Request,
    server: AppServer,
    handle: (server: AppServer) => Actor<Answer>,
  ): Actor {
    if (!(yield* server.threads.acquire(this.plan.settings.patience * MILLISECOND))) {
      this.finish(request, "failed", NO_THREAD.cause);
      return;
    }
    try {
      yield IN_APP;
      this.finish(request, outcomeOf(yield* handle(server)));
    } catch (thrown) {
      this.finish(request, "failed", causeOf(thrown));
    }
    server.threads.release();
  }

  private finish(request: Request, outcome: Outcome, cause?: Cause): void {
    const { log, scheduler } = this;
    request.ending = { at: scheduler.now, outcome, cause };
    this.requests.end(request);
    log.count("ended");
    this.tally(request.kind, outcome);
    if (cause) this.tally(request.kind, cause);
    const served = outcome === "answered" || outcome === "notFound";
    if (served && !request.usedDatabase) this.tally(request.kind, "hits");
    log.time(scheduler.now - request.arrivedAt);
    this.plan.recorder.record(request.arrivedAt, scheduler.now);
  }

  private tally(kind: string, name: string): void {
    this.log.count(name);
    const names = (this.countersByKind[kind] ??= {});
    this.log.count((names[name] ??= `${kind}.${name}`));
  }
}

function outcomeOf(answer: Answer): Outcome {
  if (answer === null) return "notFound";
  return answer === DEFAULT_ANSWER ? "degraded" : "answered";
}
