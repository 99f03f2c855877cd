// What the code of the shop's two services has to hand.
import type { Bytes } from "../../common/bytes";
import type { Actor } from "../actor";
import type { CircuitBreaker } from "../app/circuit-breaker";
import type { Answer } from "../app/request";
import type { TokenBucket } from "../app/token-bucket";

/** Stock is the core service: without it, nothing is sold. */
export const KINDS = ["details", "stock"] as const;
export type Kind = (typeof KINDS)[number];

export type Guard = "limit" | "breaker" | "isolation" | "degrade";

/** Redis refused the connection, timed out, or answered with an error. */
export const DOWN = Symbol("cache down");

export interface Service {
  readonly cache: {
    get(id: number): Actor<Bytes | null | typeof DOWN>;
    set(id: number, row: Bytes): Actor;
  };
  readonly db: {
    /** A query would have to wait for a connection. */
    readonly busy: boolean;
    query(id: number): Actor<Bytes | null>;
  };
  /** This service's share of the threads. */
  readonly pool: { readonly full: boolean };
  readonly breaker: CircuitBreaker;
  readonly bucket: TokenBucket;
  readonly use: Readonly<Record<Guard, boolean>>;
}

export type Handler<Result = Answer> = (service: Service, id: number) => Actor<Result>;
