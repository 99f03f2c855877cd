// Checking the compact encodings of a file. Their readers follow offsets without looking, so every
// offset is checked here first. Redis does the same only under `sanitize-dump-payload yes`.
import { type Bytes, fromArray } from "../../../common/bytes";
import { Intset } from "../../structures/intset";
import { HEADER_BYTES, Listpack, TERMINATOR, UNKNOWN_COUNT } from "../../structures/listpack";
import {
  type Content,
  holdsString,
  INT_64,
  readInt64,
  readSigned,
  skipEntry,
  skipEntryBackwards,
  stringLength,
  stringStart,
  toContent,
} from "../../structures/listpack-entry";
import type { Meter } from "../../work";
import type { Block } from "./parse-value";

const INTSET_HEADER_BYTES = 8;
const ZIPLIST_HEADER_BYTES = 10;
/** In a ziplist or a zipmap, says that four bytes of length follow. */
const LONG_LENGTH = 254;
const ZIPLIST_INTEGER_SIZES: Readonly<Record<number, number | undefined>> = {
  0xfe: 1,
  0xc0: 2,
  0xf0: 3,
  0xd0: 4,
  0xe0: 8,
};
const LONGEST_INTEGER = 20;

/** A value whose parts do not make sense. The caller knows where in the file it was. */
export class Malformed extends Error {}

export function check(sound: boolean, fault: string): asserts sound {
  if (!sound) throw new Malformed(fault);
}

/** The older formats are converted, as Redis 7.0 converts them. */
export function toListpack({ format, bytes }: Block, meter: Meter): Listpack {
  if (format === "listpack") return checkListpack(bytes, meter);
  const pack = new Listpack(meter);
  if (format === "ziplist") convertZiplist(bytes, pack);
  else convertZipmap(bytes, pack);
  return pack;
}

export function listpackOf(entries: readonly Content[], meter: Meter): Listpack {
  const pack = new Listpack(meter);
  for (const entry of entries) pack.append(entry);
  return pack;
}

/** Redis: intsetValidateIntegrity. */
export function checkIntset(bytes: Uint8Array, meter: Meter): Intset {
  const fault = "an intset is malformed";
  check(bytes.length >= INTSET_HEADER_BYTES, fault);
  const intset = new Intset(meter, bytes);
  const { width, length } = intset;
  check([2, 4, 8].includes(width) && bytes.length === INTSET_HEADER_BYTES + width * length, fault);
  for (let i = 1; i < length; i++) check(intset.at(i - 1) < intset.at(i), fault);
  return intset;
}

/** Redis: lpValidateIntegrity. */
function checkListpack(bytes: Uint8Array, meter: Meter): Listpack {
  const fault = "a listpack is malformed";
  const end = checkFrame(bytes, HEADER_BYTES, fault);
  let length = 0;
  let hidesInteger = false;
  for (let at = HEADER_BYTES; at < end; length++) {
    const next = skipEntry(bytes, at);
    check(bytes[at] <= INT_64 && next > at + 1 && next <= end, fault);
    if (holdsString(bytes, at)) {
      const [start, size] = [stringStart(bytes, at), stringLength(bytes, at)];
      check(size >= 0, fault);
      hidesInteger ||= spellsInteger(bytes, start, size);
    }
    // A byte under 128 stops the backward read, and the header always has one.
    check(skipEntryBackwards(bytes, next) === at, fault);
    at = next;
  }
  checkCount(bytes, 4, length, fault);
  const pack = Listpack.adopt(meter, bytes, length);
  // Searches rely on integers being stored as integers, which only another writer would not do.
  return hidesInteger ? listpackOf(pack.read(), meter) : pack;
}

/** Each entry records the size of the one before, then its own kind. Redis: ziplist.c. */
function convertZiplist(bytes: Uint8Array, pack: Listpack): void {
  const fault = "a ziplist is malformed";
  const end = checkFrame(bytes, ZIPLIST_HEADER_BYTES, fault);
  let previous = ZIPLIST_HEADER_BYTES;
  for (let at = ZIPLIST_HEADER_BYTES; at < end;) {
    check(oldLength(bytes, at) === at - previous, fault);
    previous = at;
    const [content, next] = ziplistEntry(bytes, afterOldLength(bytes, at));
    check(content !== undefined && next <= end, fault);
    pack.append(content);
    at = next;
  }
  check(readSigned(bytes, 4, 4) === previous, fault);
  checkCount(bytes, 8, pack.length, fault);
}

function ziplistEntry(bytes: Uint8Array, at: number): [Content | undefined, number] {
  const tag = bytes[at++];
  const size = ZIPLIST_INTEGER_SIZES[tag];
  if (size) return [size === 8 ? readInt64(bytes, at) : readSigned(bytes, at, size), at + size];
  if (tag > 0xf0 && tag < 0xfe) return [tag - 0xf1, at];
  if (tag >= 0xc0) return [undefined, at];
  let length = tag < 0x80 ? tag & 0x3f : 0;
  for (let left = [0, 1, 4][tag >> 6]; left > 0; left--) length = 256 * length + bytes[at++];
  return [stringAt(bytes, at, length), at + length];
}

/** Field, value, field, value; a value may be followed by spare bytes. Redis: zipmap.c. */
function convertZipmap(bytes: Uint8Array, pack: Listpack): void {
  const fault = "a zipmap is malformed";
  const end = bytes.length - 1;
  let at = 1;
  while (at < end) {
    const length = oldLength(bytes, at);
    at = afterOldLength(bytes, at);
    const spare = pack.length % 2 === 1 ? bytes[at++] : 0;
    const content = stringAt(bytes, at, length);
    check(content !== undefined, fault);
    pack.append(content);
    at += length + spare;
  }
  const counted = bytes[0] >= LONG_LENGTH || 2 * bytes[0] === pack.length;
  check(at === end && bytes[end] === TERMINATOR && counted, fault);
}

/** Checks the total size at the start and the terminator, and says where that is. */
function checkFrame(bytes: Uint8Array, headerBytes: number, fault: string): number {
  const end = bytes.length - 1;
  const sized = end >= headerBytes && readSigned(bytes, 0, 4) === bytes.length;
  check(sized && bytes[end] === TERMINATOR, fault);
  return end;
}

function checkCount(bytes: Uint8Array, at: number, entries: number, fault: string): void {
  const count = readSigned(bytes, at, 2) & 0xffff;
  check(count === UNKNOWN_COUNT || count === entries, fault);
}

/** Negative if malformed. */
function oldLength(bytes: Uint8Array, at: number): number {
  if (bytes[at] === TERMINATOR) return -1;
  return bytes[at] < LONG_LENGTH ? bytes[at] : readSigned(bytes, at + 1, 4);
}

function afterOldLength(bytes: Uint8Array, at: number): number {
  return at + (bytes[at] < LONG_LENGTH ? 1 : 5);
}

function stringAt(bytes: Uint8Array, at: number, length: number): Bytes | undefined {
  return length >= 0 && at + length < bytes.length ? fromArray(bytes, at, at + length) : undefined;
}

function spellsInteger(bytes: Uint8Array, start: number, size: number): boolean {
  if (size > LONGEST_INTEGER) return false;
  for (let at = start; at < start + size; at++) {
    if (bytes[at] > 0x39 || (bytes[at] < 0x30 && at > start)) return false;
  }
  return typeof toContent(fromArray(bytes, start, start + size)) !== "string";
}
