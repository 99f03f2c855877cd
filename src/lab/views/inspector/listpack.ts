import { fromArray } from "../../../common/bytes";
import type { Value } from "../../../engine/keyspace/value";
import { HEADER_BYTES, Listpack, UNKNOWN_COUNT } from "../../../engine/structures/listpack";
import {
  holdsString,
  readInteger,
  skipEntry,
  stringLength,
  stringStart,
} from "../../../engine/structures/listpack-entry";
import type { PathEvent } from "../../../engine/structures/probe";
import { HashValue } from "../../../engine/values/hash";
import { SortedSetValue } from "../../../engine/values/sorted-set";
import { PackedRanking } from "../../../engine/values/sorted-set-listpack";
import { type Block, type BlockFigure, describeBlock, type EntryBytes } from "./block";
import type { Drawing, Subject, Viewport } from "./drawing";
import { littleEndian } from "./little-endian";
import { eventsIn, remembered } from "./recent";

/** As much as a hash's or a sorted set's entry holds by default. */
const DATA_SHOWN = 64;

/** Each with the first tag that is past it. The number is the bits of the integer or of the length. */
const FORMATS = [
  [0x80, "uint7"],
  [0xc0, "str6"],
  [0xe0, "int13"],
  [0xf0, "str12"],
  [0xf1, "str32"],
  [0xf2, "int16"],
  [0xf3, "int24"],
  [0xf4, "int32"],
] as const;

export interface PackFigure extends BlockFigure {
  readonly holds: "hash" | "zset";
}

export const listpackDrawing = {
  suits: ({ value }): boolean => value?.encoding === "listpack",
  describe(subject: Subject<HashValue | SortedSetValue>): PackFigure {
    const pack = packOf(subject.value);
    return remembered(subject, pack, () => ({
      ...describePack(pack, eventsIn(subject, pack), subject.viewport, 2),
      holds: subject.value instanceof HashValue ? "hash" : "zset",
    }));
  },
} satisfies Drawing;

function packOf(value: Value): Listpack {
  if (value instanceof HashValue && value.fields instanceof Listpack) return value.fields;
  const ranking = value instanceof SortedSetValue && value.ranking;
  if (ranking instanceof PackedRanking) return ranking.listpack;
  throw new TypeError("The value is not a listpack");
}

export function describePack(
  pack: Listpack,
  events: readonly PathEvent[],
  viewport: Viewport,
  group = 1,
): BlockFigure {
  const { block: data, length, size } = pack;
  const block: Block = {
    ...{ kind: "listpack", group, length, size, allocated: pack.bytes },
    header: fromArray(data, 0, HEADER_BYTES),
    terminator: fromArray(data, size - 1),
    headerFor: (length, size) =>
      littleEndian(size, 4) + littleEndian(Math.min(length, UNKNOWN_COUNT), 2),
    parse: (bytes) => readEntry(bytes, 0),
    entries({ start, count }) {
      const entries: EntryBytes[] = [];
      for (let at = pack.locate(start); entries.length < count; at = pack.next(at)) {
        entries.push(readEntry(data, at));
      }
      return entries;
    },
  };
  return describeBlock(block, events, viewport);
}

function readEntry(data: Uint8Array, at: number): EntryBytes {
  const format = FORMATS.find(([past]) => data[at] < past)?.[1] ?? "int64";
  const end = skipEntry(data, at);
  const isString = holdsString(data, at);
  const from = isString ? stringStart(data, at) : at + 1;
  const to = isString ? from + stringLength(data, at) : end - 1;
  const shown = fromArray(data, from, Math.min(to, from + DATA_SHOWN));
  const head = isString ? shown : String(readInteger(data, at));
  return {
    format,
    tag: fromArray(data, at, from),
    data: shown,
    omitted: to - from - shown.length,
    backLength: fromArray(data, to, end),
    text: { head, length: isString ? to - from : head.length },
  };
}
