import type { Bytes } from "../../common/bytes";

export type ValueType = "string" | "list" | "hash" | "set" | "zset" | "stream" | "MBbloom--";

export type Encoding =
  | "int"
  | "embstr"
  | "raw"
  | "listpack"
  | "quicklist"
  | "intset"
  | "hashtable"
  | "skiplist"
  | "stream";

/** A string is one element. A hash's `detail` is the field's value and a sorted set's is the score. */
export interface Element {
  readonly bytes: Bytes;
  readonly detail?: Bytes;
}

export const NOT_STORED = -1;

/** What a key holds. Redis: robj, server.h. */
export abstract class Value {
  /** Redis's 24 spare bits: when the value was last used, or under LFU how often. */
  access = 0;
  /** What `used_memory` now counts for this value. */
  accountedBytes = NOT_STORED;

  abstract get type(): ValueType;
  abstract get encoding(): Encoding;
  /** Bytes in a string, elements in the rest. */
  abstract get length(): number;
  /** All that Redis would have allocated for the value, header included. Takes constant time. */
  abstract get bytes(): number;
  /** Elements of a table or nodes of a list; 1 for one block. Redis: lazyfreeGetFreeEffort. */
  abstract get freeEffort(): number;
  /** A deep copy in the same encoding. */
  abstract copy(): Value;
  /**
   * A window in iteration order; for a string, `start` and `count` are in bytes. It leaves the
   * structure untouched, with no rehash step and no random draw.
   */
  abstract elements(start: number, count: number): Element[];
}

/** Names the type that a command expects. */
export type ValueClass<Expected extends Value> = abstract new (...parameters: never[]) => Expected;
