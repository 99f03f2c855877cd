import type { Bytes } from "../../common/bytes";
import { MILLISECOND, type Nanos } from "../../common/time";
import { type Actor, spawn } from "../actor";
import {
  Application,
  type ApplicationPlan,
  type ApplicationSettings,
  type AppServer,
} from "../app/application";
import { causeOf } from "../app/failure";
import { AnswerLog } from "./answer-log";
import { type MemoryLayer, type Path, type RowLayer, SHAPES } from "./layers";
import { LruCache } from "./lru-cache";
import { editPrice, showPrice } from "./path.listing";
import { PriceList } from "./price-list";
import { Trip } from "./trip";

/** Times to live are in seconds. `sizes` is a percentage of each cache's usual size. */
export type LayerSettings = ApplicationSettings &
  Readonly<Record<`${RowLayer}Ttl` | "sizes", number>>;

interface Plan extends Omit<ApplicationPlan, "row"> {
  readonly settings: LayerSettings;
  readonly use: Path["use"];
}

/** A price page with a cache at every stop between its users and its database's disk. */
export class LayeredSite {
  readonly app: Application;
  readonly settings: LayerSettings;
  readonly use: Path["use"];
  readonly caches: Readonly<Record<MemoryLayer, readonly LruCache[]>>;
  readonly prices = new PriceList();
  readonly answers: AnswerLog;
  private writes = 0;

  constructor(plan: Plan) {
    const settings = (this.settings = plan.settings);
    this.use = plan.use;
    this.app = new Application({ ...plan, row: (id) => this.prices.current(id) });
    this.app.db.binlogReaders.push((change) => this.prices.commit(change));
    this.answers = new AnswerLog(this.app.log);
    const build = (layer: MemoryLayer): LruCache[] => {
      const { count, entries } = SHAPES[layer];
      const capacity = (): number => (entries * settings.sizes) / 100;
      return Array.from({ length: count }, () => new LruCache(capacity));
    };
    this.caches = {
      ...{ browser: build("browser"), cdn: build("cdn"), nginx: build("nginx") },
      ...{ local: build("local"), orm: build("orm"), pages: build("pages") },
    };
  }

  visit(user: number, id: number): void {
    this.app.receive("product", id, (server) => this.read(new Trip(this, server, user), id));
  }

  /** The shop's staff change a price, through each application server in turn. */
  edit(id: number): void {
    const { servers } = this.app;
    spawn(this.write(servers[this.writes++ % servers.length], id));
  }

  metrics(): Record<string, number> {
    const { log } = this.app;
    const stale = log.total("stale");
    return {
      ...this.app.metrics(),
      diskReads: log.total("diskReads"),
      staleShare: stale && stale / log.total("answered"),
      meanStaleAgeMs: stale && log.total("staleAge") / stale / MILLISECOND,
      maxStaleAgeMs: this.answers.greatestAge / MILLISECOND,
    };
  }

  private *read(trip: Trip, id: number): Actor<Bytes | null> {
    const { scheduler, requests } = this.app;
    // No request waits for a thread here, so this one is the latest to arrive.
    const [number, askedAt] = [requests.arrivals, scheduler.now];
    let age: Nanos | undefined;
    let row: Bytes | null = null;
    try {
      row = yield* showPrice(trip, id);
      if (row !== null) age = this.prices.staleFor(id, row, askedAt);
      return row;
    } finally {
      const { stop } = trip;
      this.answers.add({ number, stop, askedAt, at: scheduler.now, age, failed: row === null });
    }
  }

  private *write(server: AppServer, id: number): Actor {
    try {
      yield* editPrice(new Trip(this, server, 0), id, this.prices.next(id));
    } catch (thrown) {
      this.app.log.count(`edit.${causeOf(thrown)}`);
    }
  }
}
