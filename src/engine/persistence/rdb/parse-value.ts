// The grammar of values: which lengths and strings make up each type. Whether they make sense
// together is for build-value.ts, so the byte view can follow a file without building anything.
import type { Bytes } from "../../../common/bytes";
import { parseDoubleLeniently } from "../../../common/numbers";
import type { Scored } from "../../structures/score-order";
import { Container, RdbType } from "./format";
import type { RdbInput } from "./input";
import { type ParsedFilter, parseModuleValue } from "./module-value";
import { parseStream, type ParsedStream } from "./parse-stream";
import { corrupt, hasFieldExpiry, needsModule } from "./refusals";

/** A compact encoding, as it lay in the memory of the Redis that saved it. */
export interface Block {
  readonly format: "listpack" | "intset" | "ziplist" | "zipmap";
  readonly bytes: Uint8Array;
}

export type ParsedValue =
  | Bytes
  | { readonly type: "list"; readonly parts: readonly (Bytes | Block)[] }
  | { readonly type: "set" | "hash"; readonly content: Bytes[] | Block }
  | { readonly type: "zset"; readonly content: Scored[] | Block }
  | ParsedStream
  | ParsedFilter;

/** Where a score saved as text has its length, these stand for what text cannot spell. */
const SPECIAL_SCORES: Readonly<Record<number, number | undefined>> = {
  253: NaN,
  254: Infinity,
  255: -Infinity,
};

const TYPES: ReadonlyMap<number, RdbType> = new Map(
  Object.values(RdbType).flatMap((type) => (typeof type === "number" ? [[type, type]] : [])),
);

/** `key` is only for naming in a refusal. Redis: rdbLoadObject, rdb.c. */
export function parseValue(input: RdbInput, type: RdbType, key: Bytes): ParsedValue {
  switch (type) {
    case RdbType.String:
      return input.string("string");
    case RdbType.List:
      return { type: "list", parts: input.repeat(() => input.string("element")) };
    case RdbType.ListZiplist:
      return { type: "list", parts: [block(input, "ziplist")] };
    case RdbType.QuicklistOfZiplists:
      return { type: "list", parts: input.repeat(() => block(input, "ziplist")) };
    case RdbType.Quicklist:
      return { type: "list", parts: input.repeat(() => quicklistNode(input)) };
    case RdbType.Set:
      return { type: "set", content: input.repeat(() => input.string("member")) };
    case RdbType.SetIntset:
      return { type: "set", content: block(input, "intset") };
    case RdbType.SetListpack:
      return { type: "set", content: block(input, "listpack") };
    case RdbType.Hash:
      return { type: "hash", content: fieldsAndValues(input) };
    case RdbType.HashZipmap:
      return { type: "hash", content: block(input, "zipmap") };
    case RdbType.HashZiplist:
      return { type: "hash", content: block(input, "ziplist") };
    case RdbType.HashListpack:
      return { type: "hash", content: block(input, "listpack") };
    case RdbType.SortedSetText:
    case RdbType.SortedSet:
      return { type: "zset", content: input.repeat(() => scored(input, type)) };
    case RdbType.SortedSetZiplist:
      return { type: "zset", content: block(input, "ziplist") };
    case RdbType.SortedSetListpack:
      return { type: "zset", content: block(input, "listpack") };
    case RdbType.Stream1:
    case RdbType.Stream2:
    case RdbType.Stream3:
      return parseStream(input, type);
    case RdbType.Module:
      return parseModuleValue(input, key);
    case RdbType.EarlyModule:
      throw needsModule(input.labelled("module", input.unsigned()), key);
    case RdbType.EarlyExpiringHash:
    case RdbType.EarlyExpiringHashListpack:
    case RdbType.ExpiringHash:
    case RdbType.ExpiringHashListpack:
      throw hasFieldExpiry(key);
  }
}

/** Reads a value's first byte as a type that a file of this version can hold. */
export function checkType(input: RdbInput, byte: number, version: number): RdbType {
  const type = TYPES.get(byte);
  if (type === undefined || version < firstVersionWith(type)) {
    throw corrupt(input.offset - 1, `there is no value type ${byte}`);
  }
  return input.labelled("type", type);
}

/** Only the types that Redis 7.0 lacks are told apart: in its own files they are damage. */
function firstVersionWith(type: RdbType): number {
  if (type > RdbType.Stream3) return 12;
  return type > RdbType.Stream2 ? 11 : 0;
}

function block(input: RdbInput, format: Block["format"]): Block {
  return { format, bytes: input.block(format) };
}

function quicklistNode(input: RdbInput): Bytes | Block {
  const container = input.labelled("container", input.unsigned());
  if (container === Container.Plain) return input.string("element");
  if (container === Container.Packed) return block(input, "listpack");
  throw corrupt(input.offset, "a list's node is of no known kind");
}

function fieldsAndValues(input: RdbInput): Bytes[] {
  const flat: Bytes[] = [];
  for (let left = input.count(); left > 0; left--) {
    flat.push(input.string("field"), input.string("value"));
  }
  return flat;
}

function scored(input: RdbInput, type: RdbType): Scored {
  const member = input.string("member");
  if (type === RdbType.SortedSet) return { member, score: input.double("score") };
  const length = input.byte();
  const score = SPECIAL_SCORES[length] ?? parseDoubleLeniently(input.fixed(length)) ?? NaN;
  return { member, score: input.labelled("score", score) };
}
