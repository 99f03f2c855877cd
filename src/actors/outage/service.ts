// What the code of the shop's two services has to hand.
import type { Actor } from "../actor";
import type { CircuitBreaker } from "../app/circuit-breaker";
import type { Answer } from "../app/request";
import type { TokenBucket } from "../app/token-bucket";
import type { Cache, Store } from "./dependencies";

/** Stock is the core service: without it, nothing is sold. */
export type Kind = "details" | "stock";

export type Guard = "limit" | "breaker" | "isolation" | "degrade";

export interface Service {
  readonly cache: Cache;
  readonly db: Store;
  /** This service's share of the threads. */
  readonly pool: { readonly full: boolean };
  readonly breaker: CircuitBreaker;
  readonly bucket: TokenBucket;
  readonly use: Readonly<Record<Guard, boolean>>;
}

export type Handler<Result = Answer> = (service: Service, id: number) => Actor<Result>;
