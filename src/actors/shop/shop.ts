// What the product page's code has to hand.
import type { Bytes } from "../../common/bytes";
import type { Actor } from "../actor";
import type { CircuitBreaker } from "../app/circuit-breaker";
import type { Database } from "../app/database";
import type { Redis } from "../app/redis";

export type Defence =
  "validate" | "bloom" | "nullCache" | "mutex" | "logical" | "marker" | "jitter" | "breaker";

/** Times to live are in seconds, and `retry` is in milliseconds. */
export type ShopKnob = "products" | "ttl" | "spread" | "nullTtl" | "locks" | "retry";

export interface Shop {
  readonly redis: Redis;
  readonly db: Database;
  readonly breaker: CircuitBreaker;
  readonly knobs: Readonly<Record<ShopKnob, number>>;
  /** A defence that the scenario does not offer is off. */
  readonly use: Readonly<Partial<Record<Defence, boolean>>>;
  /** A whole number below `bound`. */
  readonly random: (bound: number) => number;
  /** In milliseconds. */
  readonly now: () => number;
  readonly sleep: (ms: number) => Actor;
  /** Leaves work to a few threads of its own, and does not wait for it. */
  readonly later: (work: Actor<unknown>) => void;
}

export type Lookup<Result = Bytes | null> = (shop: Shop, id: number) => Actor<Result>;

/** The Bloom filter of every id that exists. */
export const ALL_IDS = "product-ids";
/** Cached for a product that does not exist. */
export const NOTHING = "(none)";

export const lockKey = (stripe: number): Bytes => `lock:${stripe}`;
export const key = (id: number): Bytes => `product:${id}`;

export function productRow(id: number): Bytes {
  return `{"id":${id},"price":${5 + ((id * 37) % 95)}}`;
}

/** A row that carries its own deadline, which Redis knows nothing about. */
export function stamp(row: Bytes, deadline: number): Bytes {
  return `${deadline}|${row}`;
}

export function unstamp(cached: Bytes): [deadline: number, row: Bytes] {
  const bar = cached.indexOf("|");
  return [Number(cached.slice(0, bar)), cached.slice(bar + 1)];
}
