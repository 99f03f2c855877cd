export type Cause =
  | "no-thread"
  | "no-connection"
  | "redis-down"
  | "redis-timeout"
  | "redis-error"
  | "database-full"
  | "database-timeout"
  | "no-token"
  | "pool-full"
  | "refused";

/** What application code throws when something that it needs has let it down. */
export class Failure extends Error {
  constructor(override readonly cause: Cause) {
    super(cause);
  }
}

// An outage throws thousands a second, and capturing a stack for each would be most of the work.
export const NO_THREAD = new Failure("no-thread");
export const NO_CONNECTION = new Failure("no-connection");
export const REDIS_DOWN = new Failure("redis-down");
export const REDIS_TIMEOUT = new Failure("redis-timeout");
export const REDIS_ERROR = new Failure("redis-error");
export const DATABASE_FULL = new Failure("database-full");
export const DATABASE_TIMEOUT = new Failure("database-timeout");
export const NO_TOKEN = new Failure("no-token");
export const POOL_FULL = new Failure("pool-full");
export const REFUSED = new Failure("refused");

/** Anything else that is thrown is a fault in the lab, and goes on up. */
export function causeOf(thrown: unknown): Cause {
  if (thrown instanceof Failure) return thrown.cause;
  throw thrown;
}
