// An RDB file is "REDIS", four digits of version, a run of records, and a checksum. Each record
// starts with one byte: an opcode, or the type of the value in the key that follows. Redis: rdb.h.
export const MAGIC = "REDIS";
export const VERSION_DIGITS = 4;
/** What Redis 7.0 writes. */
export const WRITTEN_VERSION = 10;
/** What Redis 7.4 and 8.0 write. */
export const LATEST_VERSION = 12;
export const FIRST_VERSION_WITH_CHECKSUM = 5;

export const Opcode = {
  SlotInfo: 244,
  Function: 245,
  EarlyFunction: 246,
  ModuleAux: 247,
  Idle: 248,
  Frequency: 249,
  Aux: 250,
  Resize: 251,
  DeadlineMs: 252,
  DeadlineSeconds: 253,
  SelectDb: 254,
  End: 255,
} as const;

/** A type names an encoding too: a compact one is saved as it lies in memory, in one string. */
export enum RdbType {
  String = 0,
  List = 1,
  Set = 2,
  SortedSetText = 3,
  Hash = 4,
  SortedSet = 5,
  EarlyModule = 6,
  Module = 7,
  HashZipmap = 9,
  ListZiplist = 10,
  SetIntset = 11,
  SortedSetZiplist = 12,
  HashZiplist = 13,
  QuicklistOfZiplists = 14,
  Stream1 = 15,
  HashListpack = 16,
  SortedSetListpack = 17,
  Quicklist = 18,
  Stream2 = 19,
  SetListpack = 20,
  Stream3 = 21,
  EarlyExpiringHash = 22,
  EarlyExpiringHashListpack = 23,
  ExpiringHash = 24,
  ExpiringHashListpack = 25,
}

/** The first byte of a length. Small lengths, which are most, need no more than that byte. */
export const Prefix = {
  /** Below this the byte is the length; from here it holds the top six of 14 bits. */
  Length14: 0x40,
  Length32: 0x80,
  Length64: 0x81,
  /** From here on, the string is not stored as plain bytes. */
  Int8: 0xc0,
  Int16: 0xc1,
  Int32: 0xc2,
  Compressed: 0xc3,
} as const;

/** What a quicklist's node holds: one huge element, or a listpack. */
export const Container = {
  Plain: 1,
  Packed: 2,
} as const;

const MODULE_NAME_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** A module type's id is nine characters of six bits each, then ten bits of version. */
export function moduleId(name: string, version: number): bigint {
  const letters = Array.from(name, (letter) => BigInt(MODULE_NAME_ALPHABET.indexOf(letter)));
  return (letters.reduce((id, letter) => (id << 6n) | letter) << 10n) | BigInt(version);
}

export function moduleTypeOf(id: number | bigint): { name: string; version: number } {
  const letter = (_: unknown, i: number): string =>
    MODULE_NAME_ALPHABET[Number((BigInt(id) >> BigInt(58 - 6 * i)) & 63n)];
  return { name: Array.from({ length: 9 }, letter).join(""), version: Number(BigInt(id) & 1023n) };
}

/** What a stretch of a file is for. */
export type SpanKind =
  | "magic"
  | "version"
  | "aux"
  | "aux-name"
  | "aux-value"
  | "function"
  | "library-code"
  | "select-db"
  /** How many keys the database has, and then how many of them have deadlines. */
  | "resize"
  | "resize-deadlines"
  | "slot-info"
  | "deadline"
  | "idle"
  | "frequency"
  | "type"
  | "key"
  /** Of the string that follows. */
  | "length"
  /** The same for a compressed string, with its length once expanded as the value. */
  | "compressed-length"
  /** Of the elements, nodes, groups or consumers that follow. */
  | "count"
  | "string"
  | "element"
  | "member"
  | "score"
  | "field"
  | "value"
  | "container"
  | "listpack"
  | "intset"
  | "ziplist"
  | "zipmap"
  /** The id under which a stream keeps one of its listpacks, as 16 bytes. */
  | "node-key"
  | "stream-id"
  | "stream-counter"
  | "group"
  | "consumer"
  | "time"
  | "module"
  | "filter-items"
  | "filter-setting"
  | "filter-bits"
  | "end"
  | "checksum"
  /** What follows the checksum, as an AOF's commands may. */
  | "trailing"
  /** From where the file stops making sense. */
  | "unreadable";
