import type { Bytes } from "../../common/bytes";
import { MILLISECOND, type Nanos } from "../../common/time";
import type { Actor } from "../actor";
import { Application, type ApplicationPlan, type ApplicationSettings } from "../app/application";
import { type BreakerSettings, CircuitBreaker } from "../app/circuit-breaker";
import { causeOf } from "../app/failure";
import { type BucketSettings, TokenBucket } from "../app/token-bucket";
import { key, productRow } from "../shop/shop";
import { getDetails, getStock } from "./defences.listing";
import { DOWN, type Kind, type Service } from "./service";

const HANDLERS = { details: getDetails, stock: getStock };
/** A reply that waits this long to leave Redis has lost the point of a cache. */
const JAM = 20 * MILLISECOND;

export interface GuardedSettings extends ApplicationSettings, BreakerSettings, BucketSettings {
  readonly servers: 1;
  readonly products: number;
  /** With isolation, details may hold this many threads, and stock the rest. */
  readonly detailThreads: number;
}

interface Plan extends Omit<ApplicationPlan, "row"> {
  readonly settings: GuardedSettings;
  readonly use: Service["use"];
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
  private readonly services: Readonly<Record<Kind, Service>>;

  constructor(readonly plan: Plan) {
    const { process, settings, use } = plan;
    const { scheduler } = process.sim;
    this.app = new Application({ ...plan, row: productRow });
    this.breaker = new CircuitBreaker(scheduler, settings);
    this.bucket = new TokenBucket(scheduler, settings);
    this.services = { details: this.equip("details"), stock: this.equip("stock") };
    Object.assign(this.app.log.gauges, {
      redisDown: () => Number(!process.server.running),
      redisJammed: () => Number(this.jammed),
      breakerOn: () => Number(use.breaker),
    });
  }

  /** How long a reply would wait for its turn on Redis's network card. */
  get backlog(): Nanos {
    const { uplink, sim } = this.plan.process;
    return Math.max(0, (uplink?.freeAt ?? 0) - sim.scheduler.now);
  }

  get jammed(): boolean {
    return this.backlog > JAM;
  }

  poolSize(kind: Kind): number {
    const { threads, detailThreads } = this.plan.settings;
    return kind === "details" ? detailThreads : threads - detailThreads;
  }

  visit(kind: Kind, id: number): void {
    const { app, held, services, plan } = this;
    app.receive(kind, id, function* () {
      held[kind]++;
      if (!plan.use.isolation || !services[kind].pool.full) app.log.count(`${kind}.admitted`);
      try {
        return yield* HANDLERS[kind](services[kind], id);
      } finally {
        held[kind]--;
      }
    });
  }

  private equip(kind: Kind): Service {
    const { app, breaker, bucket } = this;
    const { db, log } = app;
    const { use } = this.plan;
    const [{ redis }] = app.servers;
    // The breaker guards details alone. A miss is no verdict: the query that follows it gives one.
    const judge = (succeeded: boolean): void => {
      if (kind === "details" && use.breaker) breaker.record(succeeded);
    };
    function* tolerate<Result>(call: Actor<Result>): Actor<Result | typeof DOWN> {
      try {
        return yield* call;
      } catch (thrown) {
        causeOf(thrown);
        judge(false);
        return DOWN;
      }
    }
    // The request that asks is already among those held.
    const overdrawn = (): boolean => this.held[kind] > this.poolSize(kind);
    return {
      ...{ breaker, bucket, use },
      pool: {
        get full(): boolean {
          return overdrawn();
        },
      },
      cache: {
        *get(id): Actor<Bytes | null | typeof DOWN> {
          log.count(`${kind}.lookups`);
          const cached = yield* tolerate(redis.get(key(id)));
          if (typeof cached === "string") judge(true);
          else log.count(`${kind}.misses`);
          return cached;
        },
        *set(id, row): Actor {
          yield* tolerate(redis.set(key(id), row));
        },
      },
      db: {
        get busy(): boolean {
          return db.connections.busy >= db.connections.size;
        },
        *query(id): Actor<Bytes | null> {
          log.count(`${kind}.queries`);
          let answered = false;
          try {
            const row = yield* db.query(id);
            answered = true;
            return row;
          } finally {
            judge(answered);
          }
        },
      },
    };
  }
}
