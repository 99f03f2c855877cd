import { MILLISECOND, type Nanos } from "../../common/time";
import type { RedisProcess } from "../../sim/process";
import type { Actor } from "../actor";
import { Application, type ApplicationPlan, type ApplicationSettings } from "../app/application";
import { type BreakerSettings, CircuitBreaker } from "../app/circuit-breaker";
import type { Answer } from "../app/request";
import { type BucketSettings, TokenBucket } from "../app/token-bucket";
import type { SentinelClient } from "../sentinel/sentinel-client";
import { productRow } from "../shop/shop";
import { getDetails, getStock } from "./defences.listing";
import { Cache, Store } from "./dependencies";
import type { Kind, Service } from "./service";

const HANDLERS = { details: getDetails, stock: getStock };
/** A reply that waits this long to leave Redis has lost the point of a cache. */
const JAM = 20 * MILLISECOND;
const WARM = 0.9;

/** The states of Redis. The log's `condition` gauge is an index into them. */
export const CONDITIONS = ["up", "cold", "jammed", "down"] as const;
export type Condition = (typeof CONDITIONS)[number];

export interface GuardedSettings extends ApplicationSettings, BreakerSettings, BucketSettings {
  readonly servers: 1;
  readonly products: number;
  /** With isolation, details may hold this many threads, and stock the rest. */
  readonly detailThreads: number;
}

interface Plan extends Omit<ApplicationPlan, "row"> {
  readonly settings: GuardedSettings;
  readonly use: Service["use"];
  readonly client?: SentinelClient;
}

/**
 * Two services on one server, sharing its threads and its database. Product details are cached.
 * Stock must be exact, so it never is. Beyond what any application counts, the log has
 * each kind's `admitted` to its pool, `lookups`, `misses` and `queries`, as in `stock.queries`.
 */
export class GuardedShop {
  readonly app: Application;
  readonly breaker: CircuitBreaker;
  readonly bucket: TokenBucket;
  /** The threads that each service holds. */
  readonly held: Record<Kind, number> = { details: 0, stock: 0 };

  constructor(readonly plan: Plan) {
    const { process, settings, use } = plan;
    const { scheduler } = process.sim;
    this.app = new Application({ ...plan, row: productRow });
    this.breaker = new CircuitBreaker(scheduler, settings);
    this.bucket = new TokenBucket(scheduler, settings);
    Object.assign(this.app.log.gauges, {
      condition: () => CONDITIONS.indexOf(this.condition),
      breakerOn: () => Number(use.breaker),
    });
  }

  /** The server that the shop takes for its cache. */
  get redis(): RedisProcess {
    return this.plan.client?.lastMaster ?? this.plan.process;
  }

  /** How long a reply would wait for its turn on Redis's network card. */
  get backlog(): Nanos {
    const { uplink, sim } = this.redis;
    return Math.max(0, (uplink?.freeAt ?? 0) - sim.scheduler.now);
  }

  /** Redis's keys, as a share of the products. */
  get warmth(): number {
    const { running, databases } = this.redis.server;
    return running ? Math.min(1, databases[0].values.size / this.plan.settings.products) : 0;
  }

  get condition(): Condition {
    if (!this.redis.server.running) return "down";
    if (this.backlog > JAM) return "jammed";
    return this.warmth < WARM ? "cold" : "up";
  }

  poolSize(kind: Kind): number {
    const { threads, detailThreads } = this.plan.settings;
    return kind === "details" ? detailThreads : threads - detailThreads;
  }

  visit(kind: Kind, id: number): void {
    this.app.receive(kind, id, () => this.serve(kind, id));
  }

  private *serve(kind: Kind, id: number): Actor<Answer> {
    const { app, held, breaker, bucket } = this;
    const { use } = this.plan;
    const began = app.scheduler.now;
    const judge = (succeeded: boolean): void => {
      if (kind === "details" && use.breaker) breaker.record(succeeded, began);
    };
    const cache = new Cache(app, judge);
    const db = new Store(app, `${kind}.queries`, judge);
    const pool = { full: held[kind] >= this.poolSize(kind) };
    if (!use.isolation || !pool.full) app.log.count(`${kind}.admitted`);
    held[kind]++;
    try {
      return yield* HANDLERS[kind]({ cache, db, pool, breaker, bucket, use }, id);
    } finally {
      held[kind]--;
    }
  }
}
