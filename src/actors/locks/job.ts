import type { Bytes } from "../../common/bytes";
import type { Actor } from "../actor";
import type { Redis } from "../app/redis";
import type { Redisson } from "./redisson";

export const LOCK = "lock:seats";

export interface JobKnobs {
  /** In seconds, as is `lease`. */
  readonly work: number;
  readonly lease: number;
  /** In milliseconds. */
  readonly retry: number;
}

/** All that a strategy's code can reach. */
export interface Job {
  readonly redis: Redis;
  readonly redisson: Redisson;
  /** Unique to this run of this worker's process. */
  readonly me: Bytes;
  readonly knobs: JobKnobs;
  readonly use: { readonly ownLease: boolean; readonly reenter: boolean };
  readonly seats: {
    firstFree(token?: number): number;
    book(seat: number, token?: number): void;
  };
  /** Takes about this many seconds of the process's own time. */
  readonly work: (seconds: number) => Actor;
  readonly sleep: (ms: number) => Actor;
}

export type Strategy = (job: Job) => Actor;
