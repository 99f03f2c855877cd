import type { BreakerChange } from "../../actors/app/circuit-breaker";
import { type TrafficWindow, WINDOW } from "../../actors/app/traffic-log";
import { type Condition, CONDITIONS, GuardedShop } from "../../actors/outage/guarded-shop";
import type { Guard, Kind } from "../../actors/outage/service";
import { MILLISECOND, type Nanos, SECOND } from "../../common/time";
import { findExhibit, type ViewSource } from "./source";
import { type Crowd, crowdsOf } from "./traffic";

/** Rates are read over this many windows, so that they hold still for long enough. */
const WINDOWS_READ = 3;

/** A refusal is a failure that a defence chose, and that cost no waiting. */
export type Fate = "cache" | "database" | "default" | "refused" | "failed";
export type Fates = Readonly<Record<Fate, number>>;

/** How the requests of one window ended. */
export interface DefencePoint extends Readonly<Record<Kind, Fates>> {
  readonly end: Nanos;
  readonly condition: Condition;
  readonly breakerOn: boolean;
}

/** One service just now. Its traffic is per second, at each stage on the way to the database. */
export interface Lane {
  readonly arrived: number;
  readonly admitted: number;
  readonly lookups: number;
  readonly misses: number;
  readonly queries: number;
  readonly fates: Fates;
  readonly threads: number;
  readonly poolSize: number;
  /** Since the start, refusals included. */
  readonly failures: number;
}

export interface DefencesView {
  readonly window: Nanos;
  readonly points: readonly DefencePoint[];
  readonly use: Readonly<Record<Guard, boolean>>;
  readonly lanes: Readonly<Record<Kind, Lane>>;
  readonly threads: { readonly size: number; readonly waiting: number };
  readonly breaker: readonly BreakerChange[];
  readonly bucket: { readonly tokens: number; readonly size: number; readonly refill: number };
  readonly redis: {
    readonly running: boolean;
    readonly condition: Condition;
    readonly backlog: Nanos;
    readonly warmth: number;
  };
  readonly database: {
    readonly busy: number;
    readonly size: number;
    readonly waiting: number;
    /** A query that joins a queue this long is answered after its caller has gone. */
    readonly hopeless: number;
  };
  readonly crowds: readonly Crowd[];
}

export function defencesView(source: ViewSource): DefencesView | undefined {
  const shop = findExhibit(source, GuardedShop);
  if (!shop) return undefined;
  const { app, breaker, bucket, plan, condition, backlog, warmth } = shop;
  const { log, db, servers, requests } = app;
  const [{ threads }] = servers;
  const { busy, size, waiting } = db.connections;
  return {
    window: WINDOW,
    points: log.windows.map(pointOf),
    use: { ...plan.use },
    lanes: { details: laneOf(shop, "details"), stock: laneOf(shop, "stock") },
    threads: { size: threads.size, waiting: threads.waiting },
    breaker: [...breaker.changes],
    bucket: {
      tokens: Math.floor(bucket.tokens),
      size: bucket.settings.burst,
      refill: bucket.settings.refill,
    },
    redis: { running: shop.redis.server.running, condition, backlog, warmth },
    database: {
      ...{ busy, size, waiting },
      hopeless: (db.capacity * db.settings.dbTimeout * MILLISECOND) / SECOND,
    },
    crowds: crowdsOf(requests.active.values()),
  };
}

function fatesOf(count: (name: string) => number): Fates {
  const refused = count("refused") + count("pool-full") + count("no-token");
  return {
    cache: count("hits"),
    database: count("answered") - count("hits"),
    default: count("degraded"),
    refused,
    failed: count("failed") - refused,
  };
}

function pointOf({ end, counts, levels }: TrafficWindow): DefencePoint {
  const of = (kind: Kind): Fates => fatesOf((name) => counts[`${kind}.${name}`] ?? 0);
  return {
    end,
    details: of("details"),
    stock: of("stock"),
    condition: CONDITIONS[levels.condition ?? 0],
    breakerOn: levels.breakerOn === 1,
  };
}

function laneOf(shop: GuardedShop, kind: Kind): Lane {
  const { log } = shop.app;
  const latest = log.windows.slice(-WINDOWS_READ);
  const count = (name: string): number =>
    latest.reduce((sum, { counts }) => sum + (counts[`${kind}.${name}`] ?? 0), 0);
  const rate = (name: string): number => (count(name) * SECOND) / (WINDOW * (latest.length || 1));
  return {
    arrived: rate("arrived"),
    admitted: rate("admitted"),
    lookups: rate("lookups"),
    misses: rate("misses"),
    queries: rate("queries"),
    fates: fatesOf(count),
    threads: shop.held[kind],
    poolSize: shop.poolSize(kind),
    failures: log.total(`${kind}.failed`),
  };
}
