import { Application } from "../../actors/app/application";
import { CircuitBreaker } from "../../actors/app/circuit-breaker";
import type { Request } from "../../actors/app/request";
import { type TrafficWindow, WINDOW } from "../../actors/app/traffic-log";
import { type Nanos, SECOND } from "../../common/time";
import { findExhibit, type ViewSource } from "./source";
import { type Flow, flowOf } from "./traffic-flow";
import { type Journey, journeyOf } from "./traffic-journey";

/** One window. Counts are per second. */
export interface TrafficPoint {
  readonly end: Nanos;
  readonly arrived: number;
  readonly ended: number;
  /** Answered without the database. */
  readonly hits: number;
  readonly failed: number;
  readonly degraded: number;
  readonly wronglyAbsent: number;
  readonly redisCalls: number;
  readonly dbQueries: number;
  readonly dbAnswered: number;
  readonly dbCapacity: number;
  readonly p50: Nanos;
  readonly p99: Nanos;
}

export interface Occupancy {
  readonly size: number;
  readonly busy: number;
  readonly waiting: number;
}

/** Requests that are under way at one line of the code. */
export interface Crowd {
  readonly file: string;
  readonly line: number;
  readonly count: number;
}

export interface TrafficView {
  readonly window: Nanos;
  readonly points: readonly TrafficPoint[];
  readonly threads: Occupancy;
  readonly database: Occupancy & { readonly queueLimit: number; readonly capacity: number };
  readonly redis: { readonly running: boolean; readonly keys: number };
  readonly breaker?: CircuitBreaker["state"];
  readonly flow: Flow;
  readonly crowds: readonly Crowd[];
  /** The number of a recent request of each sort. */
  readonly examples: Readonly<Partial<Record<"hit" | "miss" | "failure", number>>>;
  readonly journey?: Journey;
  /** When a followed request that is no longer kept had just arrived. */
  readonly followedAt?: Nanos;
}

export interface TrafficParams {
  /** How long a dot takes to cross a link. */
  readonly travel: Nanos;
  readonly follow?: number;
}

export function trafficView(
  source: ViewSource,
  { travel, follow }: TrafficParams,
): TrafficView | undefined {
  const app = findExhibit(source, Application);
  if (!app) return undefined;
  const { server, now } = source;
  const { log, db, requests, servers } = app;
  const followed = follow === undefined ? undefined : requests.find(follow);
  const active = [...requests.active.values()];
  const overServers = (part: keyof Occupancy): number =>
    servers.reduce((sum, { threads }) => sum + threads[part], 0);
  const { size, busy, waiting } = db.connections;
  const latest = (test: (request: Request) => boolean): Request | undefined =>
    requests.lastFinished(test);
  return {
    window: WINDOW,
    points: log.windows.map(pointOf),
    threads: {
      size: overServers("size"),
      busy: overServers("busy"),
      waiting: overServers("waiting"),
    },
    database: { size, busy, waiting, queueLimit: db.settings.dbQueue, capacity: db.capacity },
    redis: { running: server.running, keys: server.databases[0].values.size },
    // One that has been switched off stays as it was, and refuses nobody.
    breaker: log.rate("refused") > 0 ? findExhibit(source, CircuitBreaker)?.state : undefined,
    flow: flowOf(app, now, travel),
    crowds: crowdsOf(active),
    examples: {
      hit: latest((done) => !done.usedDatabase && done.ending?.outcome === "answered")?.number,
      miss: (active.findLast(usedDatabase) ?? latest(usedDatabase))?.number,
      failure: log.total("failed") > 0 ? latest(hasFailed)?.number : undefined,
    },
    journey: followed && journeyOf(followed, now),
    followedAt: follow === undefined || followed ? undefined : arrivalWindow(app, follow),
  };
}

function hasFailed({ ending }: Request): boolean {
  return ending?.outcome === "failed";
}

function usedDatabase(request: Request): boolean {
  return request.usedDatabase;
}

function pointOf({ end, counts, levels, latency }: TrafficWindow): TrafficPoint {
  const rate = (name: string): number => ((counts[name] ?? 0) * SECOND) / WINDOW;
  return {
    end,
    arrived: rate("arrived"),
    ended: rate("ended"),
    hits: rate("hits"),
    failed: rate("failed"),
    degraded: rate("degraded"),
    wronglyAbsent: rate("wronglyAbsent"),
    redisCalls: rate("redisCalls"),
    dbQueries: rate("dbQueries"),
    dbAnswered: rate("dbAnswered"),
    dbCapacity: levels.dbCapacity ?? 0,
    p50: latency.p50,
    p99: latency.p99,
  };
}

export function crowdsOf(active: Iterable<Pick<Request, "statement">>): Crowd[] {
  const crowds: { file: string; line: number; count: number }[] = [];
  for (const { statement } of active) {
    if (!statement) continue;
    const { file, line } = statement;
    const crowd = crowds.find((each) => each.line === line && each.file === file);
    if (crowd) crowd.count++;
    else crowds.push({ file, line, count: 1 });
  }
  return crowds;
}

function arrivalWindow({ log, requests }: Application, number: number): Nanos | undefined {
  if (number > requests.arrivals) return undefined;
  return log.windows.find(({ levels }) => (levels.arrivals ?? 0) >= number)?.end;
}
