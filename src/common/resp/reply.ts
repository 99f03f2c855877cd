import type { Bytes } from "../bytes";
import type { Int64 } from "../numbers";

export type Protocol = 2 | 3;

/**
 * A reply as plain data. The commonest kinds need no wrapper: Bytes are a bulk string, an Int64 is
 * an integer, null is nil and an array is an array.
 */
export type Reply = Bytes | Int64 | null | readonly Reply[] | TaggedReply;

export type TaggedReply =
  | TextReply
  | AggregateReply
  /** `text` is its spelling where that is not `%.17g`, as for a coordinate. */
  | { readonly kind: "double"; readonly value: number; readonly text?: Bytes }
  | { readonly kind: "boolean"; readonly value: boolean }
  | { readonly kind: "nullArray" };

export interface TextReply {
  readonly kind: "status" | "error" | "verbatim" | "bigNumber";
  readonly text: Bytes;
  /** Three bytes, for a verbatim string that is not "txt". */
  readonly format?: Bytes;
}

/**
 * `map` and `pairs` hold their items flat: first, second, first, second. A `sequence` is several
 * replies to one command, as SUBSCRIBE gives. An `attribute` is a map that annotates the reply after
 * it, and is no reply itself.
 */
export interface AggregateReply {
  readonly kind: "map" | "set" | "push" | "pairs" | "sequence" | "attribute";
  readonly items: readonly Reply[];
}

export const reply = {
  ok: { kind: "status", text: "OK" },
  nullArray: { kind: "nullArray" },
  status: (text: Bytes): TextReply => ({ kind: "status", text }),
  /** The text starts with its code, as in "ERR syntax error". */
  error: (text: Bytes): TextReply => ({ kind: "error", text: text.replace(/[\r\n]/g, " ") }),
  verbatim: (text: Bytes): TextReply => ({ kind: "verbatim", text }),
  double: (value: number): TaggedReply => ({ kind: "double", value }),
  map: (items: readonly Reply[]): AggregateReply => ({ kind: "map", items }),
  set: (items: readonly Reply[]): AggregateReply => ({ kind: "set", items }),
  push: (items: readonly Reply[]): AggregateReply => ({ kind: "push", items }),
  /** Flat in RESP2 and nested two by two in RESP3, as WITHSCORES is. */
  pairs: (items: readonly Reply[]): AggregateReply => ({ kind: "pairs", items }),
  sequence: (items: readonly Reply[]): AggregateReply => ({ kind: "sequence", items }),
} as const;

export function isArrayReply(value: Reply): value is readonly Reply[] {
  return Array.isArray(value);
}

export function isTagged(value: Reply): value is TaggedReply {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isErrorReply(value: Reply): value is TextReply & { readonly kind: "error" } {
  return isTagged(value) && value.kind === "error";
}
