import type { Bytes } from "../../common/bytes";
import type { Actor } from "../actor";
import type { Redis } from "../app/redis";

export const FILTER = "products";
export const NEXT_FILTER = "products:next";

/** What the code that keeps a shop's filter works with. */
export interface Catalogue {
  readonly redis: Redis;
  /** The ids in the database. */
  readonly ids: ReadonlySet<Bytes>;
  readonly errorRate: number;
  /** How many ids the present filter was sized for. */
  readonly plan: { capacity: number };
  readonly bitsOf: (id: Bytes) => number[];
}

export type Chore = (catalogue: Catalogue) => Actor<unknown>;
export type Add = (catalogue: Catalogue, id: Bytes) => Actor<unknown>;
export type Ask = (catalogue: Catalogue, id: Bytes) => Actor<boolean>;
