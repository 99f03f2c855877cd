import type { Bytes } from "../../common/bytes";
import { type Nanos, SECOND } from "../../common/time";
import { type Actor, sleep } from "../actor";
import type { AppServer } from "../app/application";
import { key } from "../shop/shop";
import type { LayeredSite } from "./layered-site";
import {
  DISTANCES,
  LOOKUP_TIMES,
  type MemoryLayer,
  type Path,
  type RowCache,
  type RowLayer,
  type Stop,
} from "./layers";
import type { LruCache } from "./lru-cache";

/** A page is the database's own working copy, changed in place, so only its presence matters. */
const IN_MEMORY = "in memory";

/** One request on its way inwards. It pays for a whole round trip as it goes out. */
export class Trip implements Path {
  /** The last place that it asked, which is the one that answered. */
  stop: Stop = "browser";
  readonly missed: RowCache[] = [];
  readonly use: Path["use"];
  readonly browser: RowCache;
  readonly cdn: RowCache;
  readonly nginx: RowCache;
  readonly local: RowCache;
  readonly redis: Path["redis"];
  readonly orm: Path["orm"];
  private travelled: Nanos = 0;

  constructor(
    private readonly site: LayeredSite,
    private readonly server: AppServer,
    user: number,
  ) {
    const { browser, cdn, nginx, local, orm } = site.caches;
    const { application } = DISTANCES;
    this.use = site.use;
    this.browser = this.inMemory("browser", browser[user], DISTANCES.browser);
    this.cdn = this.inMemory("cdn", cdn[user % cdn.length], DISTANCES.cdn);
    this.nginx = this.inMemory("nginx", nginx[0], DISTANCES.nginx);
    this.local = this.inMemory("local", local[server.index], application);
    this.redis = {
      get: (id) => this.ask(this.redis, "redis", application, server.redis.get(key(id))),
      put: (id, row) => this.putInRedis(id, row),
      del: (id) => server.redis.del(key(id)),
    };
    this.orm = Object.assign(this.inMemory("orm", orm[server.index], application), {
      evict: (id: number) => orm[server.index].delete(id),
    });
  }

  readonly db: Path["db"] = {
    query: (id, fetch) => this.query(id, fetch),
    update: (id, row, fetch) => this.site.app.db.update(id, row, fetch),
  };

  readonly pages: Path["pages"] = {
    has: (page) => this.findPage(page),
    add: (page) => this.site.caches.pages[0].set(page, IN_MEMORY, Infinity),
  };

  readonly disk: Path["disk"] = { read: (page) => this.readDisk(page) };

  private inMemory(layer: RowLayer & MemoryLayer, store: LruCache, distance: Nanos): RowCache {
    const cache: RowCache = {
      get: (id) => this.ask(cache, layer, distance, this.lookUp(layer, store, id)),
      put: (id, row) => this.putInMemory(layer, store, id, row),
    };
    return cache;
  }

  private *ask(
    cache: RowCache,
    stop: Stop,
    distance: Nanos,
    lookup: Actor<Bytes | null>,
  ): Actor<Bytes | null> {
    yield* this.reach(stop, distance);
    const row = yield* lookup;
    if (row === null) this.missed.unshift(cache);
    return row;
  }

  private *reach(stop: Stop, distance: Nanos): Actor {
    this.stop = stop;
    if (distance <= this.travelled) return;
    yield { kind: "at", place: "network" };
    yield sleep(this.site.app.scheduler, distance - this.travelled);
    this.travelled = distance;
  }

  private *lookUp(layer: MemoryLayer, store: LruCache, id: number): Actor<Bytes | null> {
    const { scheduler } = this.site.app;
    yield { kind: "at", place: layer, asking: [`#${id}`] };
    yield sleep(scheduler, LOOKUP_TIMES[layer]);
    const value = store.get(id, scheduler.now);
    yield { kind: "answer", reply: value };
    return value;
  }

  private *putInMemory(layer: RowLayer, store: LruCache, id: number, row: Bytes): Actor {
    const { app, settings } = this.site;
    store.set(id, row, app.scheduler.now + settings[`${layer}Ttl`] * SECOND);
    yield { kind: "at", place: "app" };
  }

  private *putInRedis(id: number, row: Bytes): Actor {
    yield* this.server.redis.set(key(id), row, "EX", this.site.settings.redisTtl);
  }

  private *query(id: number, fetch: Actor): Actor<Bytes | null> {
    yield* this.reach(this.use.pages ? "pages" : "disk", DISTANCES.application);
    return yield* this.site.app.db.query(id, fetch);
  }

  private *findPage(page: number): Actor<boolean> {
    return (yield* this.lookUp("pages", this.site.caches.pages[0], page)) !== null;
  }

  private *readDisk(page: number): Actor {
    const { log, scheduler } = this.site.app;
    this.stop = "disk";
    log.count("diskReads");
    yield { kind: "at", place: "disk", asking: [`#${page}`] };
    yield sleep(scheduler, LOOKUP_TIMES.disk);
  }
}
