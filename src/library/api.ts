// The package's public types. They import nothing, so that their declarations stand alone.

/** Text is sent as UTF-8, and a number in decimal. */
export type RedisArgument = string | number | bigint | Uint8Array;

/**
 * Integers are numbers, or bigint past 2^53. Maps, booleans and fractions appear only after
 * `HELLO 3`, and an error only inside the reply to EXEC.
 */
export type RedisReply<Bulk = string> =
  | Bulk
  | string
  | number
  | bigint
  | boolean
  | null
  | RedisError
  | RedisReply<Bulk>[]
  | Map<RedisReply<Bulk>, RedisReply<Bulk>>;

export interface RedisOptions {
  /** Fixes every random choice, such as SPOP's or the order of KEYS. */
  readonly seed?: number;
  /** Settings as redis.conf spells them: `{ maxmemory: "10mb", "notify-keyspace-events": "KEA" }`. */
  readonly config?: Readonly<Record<string, string | number | boolean>>;
  /** Where the clock starts, in Unix milliseconds: the present, or with a seed 2025-01-01 UTC. */
  readonly now?: number;
  /** False leaves out the BF.* commands, which plain Redis 7.0 lacks. */
  readonly bloom?: boolean;
}

/** One client of a server that lives in this process. */
export interface Redis {
  /** Runs a command and returns its reply. Throws RedisError for an error, or if it would block. */
  call(command: string, ...args: RedisArgument[]): RedisReply;
  /** As `call`, with bulk strings left as bytes. */
  callBytes(command: string, ...args: RedisArgument[]): RedisReply<Uint8Array>;
  /** Removes and returns what has arrived unasked: pub/sub messages and MONITOR lines. */
  takeMessages(): RedisReply[];
  /** Moves the server's clock, for all its clients, and does the housekeeping of that time. */
  advance(milliseconds: number): void;
  /** Another client of the same server. */
  connect(): Redis;
  /** Ends this client's transaction, watches and subscriptions. The data stays. */
  close(): void;
}

/** The message is Redis's own error text, which starts with a code such as WRONGTYPE. */
export class RedisError extends Error {
  override readonly name = "RedisError";
}
