// What the code that reads and changes a price has to hand.
import type { Bytes } from "../../common/bytes";
import type { Actor } from "../actor";
import type { Database } from "../app/database";
import type { Redis } from "../app/redis";
import type { Redisson } from "../locks/redisson";
import type { Backlog } from "./backlog";

export interface Prices {
  readonly redis: Redis;
  readonly db: Pick<Database, "query" | "update">;
  /** `ttl` is in seconds, and `delay` in milliseconds. */
  readonly knobs: { readonly ttl: number; readonly delay: number };
  readonly use: { readonly expiry: boolean };
  readonly sleep: (ms: number) => Actor<unknown>;
  readonly locksOf: (id: number) => ReturnType<Redisson["getReadWriteLock"]>;
  /** The rows that the database has changed. */
  readonly binlog: Backlog;
  /** The rows that the application leaves to its worker. */
  readonly queue: Backlog;
}

export type Read = (app: Prices, id: number) => Actor<Bytes | null>;
export type Write = (app: Prices, id: number, price: Bytes) => Actor;
export type Work = (app: Prices) => Actor;

/** Milliseconds. Every timeout here is far shorter, so the lock needs no watchdog. */
export const LEASE = 30_000;

export const key = (id: number): Bytes => `price:${id}`;
export const marker = (id: number): Bytes => `fresh:${id}`;
export const lockName = (id: number): Bytes => `lock:${id}`;
