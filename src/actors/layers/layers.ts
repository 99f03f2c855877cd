// The caches on a request's path, and what the code that walks it has to hand.
import type { Bytes } from "../../common/bytes";
import { MICROSECOND, MILLISECOND, type Nanos } from "../../common/time";
import type { Actor } from "../actor";

/** From the user inwards. */
export const LAYERS = ["browser", "cdn", "nginx", "local", "redis", "orm", "pages"] as const;
export type Layer = (typeof LAYERS)[number];

/** Where a request can get its answer. The last two are inside the database. */
export const STOPS = [...LAYERS, "disk"] as const;
export type Stop = (typeof STOPS)[number];

/** The layers that keep copies of rows, each for a time to live. */
export type RowLayer = Exclude<Layer, "pages">;

export const PRODUCTS = 500;
export const USERS = 100;
export const SERVERS = 4;
const ROWS_PER_PAGE = 10;

/** How many caches a layer has, and the entries in each. Redis is limited by its own `maxmemory`. */
export const SHAPES = {
  browser: { count: USERS, entries: 20 },
  cdn: { count: 3, entries: 60 },
  nginx: { count: 1, entries: 120 },
  local: { count: SERVERS, entries: 150 },
  orm: { count: SERVERS, entries: 300 },
  pages: { count: 1, entries: 30 },
} as const;
export type MemoryLayer = keyof typeof SHAPES;

/** The round trip from the user. Redis and the database add their own time to the application's. */
export const DISTANCES = {
  browser: 0,
  cdn: 10 * MILLISECOND,
  nginx: 40 * MILLISECOND,
  application: 41 * MILLISECOND,
} as const;

export const LOOKUP_TIMES: Readonly<Record<MemoryLayer | "disk", Nanos>> = {
  browser: MILLISECOND,
  cdn: 200 * MICROSECOND,
  nginx: 200 * MICROSECOND,
  local: MICROSECOND,
  orm: 20 * MICROSECOND,
  pages: MICROSECOND,
  disk: 8 * MILLISECOND,
};

export const pageOf = (id: number): number => Math.ceil(id / ROWS_PER_PAGE);

export interface RowCache {
  /** A cache that misses joins the path's `missed`. */
  get(id: number): Actor<Bytes | null>;
  put(id: number, row: Bytes): Actor;
}

/** One request's own browser, edge and application server, and what all requests share. */
export interface Path extends Readonly<Record<RowLayer, RowCache>> {
  readonly use: Readonly<Record<Layer | "invalidate", boolean>>;
  /** The innermost first. */
  readonly missed: readonly RowCache[];
  readonly redis: RowCache & { del(id: number): Actor<unknown> };
  readonly orm: RowCache & { evict(id: number): void };
  readonly pages: { has(page: number): Actor<boolean>; add(page: number): void };
  readonly disk: { read(page: number): Actor };
  readonly db: {
    query(id: number, fetch: Actor): Actor<Bytes | null>;
    update(id: number, row: Bytes, fetch: Actor): Actor<unknown>;
  };
}
