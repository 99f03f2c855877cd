// The bytes of one listpack entry: a tag, the content, then the size of both written backwards.
// An entry records only its own size, so a change never cascades as it did in the older ziplist.
//
//   0xxxxxxx            integer 0 to 127       11110000 + 4 bytes   longer string
//   10xxxxxx            string under 64 bytes  11110001 + 2 bytes   16-bit integer
//   110xxxxx + 1 byte   13-bit integer         11110010 + 3 bytes   24-bit integer
//   1110xxxx + 1 byte   string under 4096      11110011 + 4 bytes   32-bit integer
//   11111111            end of the listpack    11110100 + 8 bytes   64-bit integer
import { type Bytes, copyInto } from "../../common/bytes";
import { type Int64, parseInt64 } from "../../common/numbers";

const SHORT_STRING = 0x80;
const INT_13 = 0xc0;
const MEDIUM_STRING = 0xe0;
const LONG_STRING = 0xf0;
export const INT_64 = 0xf4;
const TWO_TO_32 = 0x1_0000_0000;

/** What an entry holds. A string that spells an integer is always stored as that integer. */
export type Content = Bytes | Int64;

export function toContent(value: Content): Content {
  return typeof value === "string" ? (parseInt64(value) ?? value) : value;
}

/** The bytes that an entry with this content takes. */
export function sizeFor(content: Content): number {
  const body = bodySizeFor(content);
  return body + backLengthSize(body);
}

export function writeEntry(data: Uint8Array, at: number, content: Content): void {
  const body = bodySizeFor(content);
  if (typeof content === "string") writeString(data, at, content);
  else writeInteger(data, at, content, body);
  // Seven bits a byte; the high bit says that more lie to the left.
  const first = at + body;
  let rest = body;
  for (let to = first + backLengthSize(body) - 1; to > first; to--, rest >>>= 7) {
    data[to] = rest | 0x80;
  }
  data[first] = rest;
}

/** Where the entry after this one starts. Redis: lpSkip. */
export function skipEntry(data: Uint8Array, at: number): number {
  const tag = data[at];
  if (tag < SHORT_STRING) return at + 2;
  if (tag < INT_13) return at + (tag - SHORT_STRING) + 2;
  if (tag < MEDIUM_STRING) return at + 3;
  if (tag > LONG_STRING) return at + wideIntegerBytes(tag) + 2;
  const body = stringStart(data, at) - at + stringLength(data, at);
  return at + body + backLengthSize(body);
}

/** Where the entry that ends just before `at` starts. Redis: lpPrev. */
export function skipEntryBackwards(data: Uint8Array, at: number): number {
  let body = 0;
  for (let shift = 0; ; shift += 7) {
    const byte = data[--at];
    body |= (byte & 0x7f) << shift;
    if (byte < 0x80) return at - body;
  }
}

export function holdsString(data: Uint8Array, at: number): boolean {
  const tag = data[at];
  return tag < INT_13 ? tag >= SHORT_STRING : tag >= MEDIUM_STRING && tag <= LONG_STRING;
}

export function stringStart(data: Uint8Array, at: number): number {
  const tag = data[at];
  if (tag < INT_13) return at + 1;
  return at + (tag < LONG_STRING ? 2 : 5);
}

export function stringLength(data: Uint8Array, at: number): number {
  const tag = data[at];
  if (tag < INT_13) return tag - SHORT_STRING;
  if (tag < LONG_STRING) return ((tag - MEDIUM_STRING) << 8) | data[at + 1];
  return readSigned(data, at + 1, 4);
}

export function readInteger(data: Uint8Array, at: number): Int64 {
  const tag = data[at];
  if (tag < SHORT_STRING) return tag;
  if (tag < MEDIUM_STRING) return (((tag << 8) | data[at + 1]) << 19) >> 19;
  if (tag < INT_64) return readSigned(data, at + 1, wideIntegerBytes(tag));
  return readInt64(data, at + 1);
}

/** Little-endian. */
export function readInt64(data: Uint8Array, at: number): Int64 {
  const low = readSigned(data, at, 4) >>> 0;
  const high = readSigned(data, at + 4, 4);
  const value = high * TWO_TO_32 + low;
  return Number.isSafeInteger(value) ? value : (BigInt(high) << 32n) + BigInt(low);
}

/** Compares in place, without building a string. Redis: lpCompare. */
export function entryHolds(data: Uint8Array, at: number, content: Content): boolean {
  if (typeof content !== "string") {
    return !holdsString(data, at) && readInteger(data, at) === content;
  }
  if (!holdsString(data, at) || stringLength(data, at) !== content.length) return false;
  const start = stringStart(data, at);
  // From the end, since names in one collection tend to share a prefix.
  let left = content.length - 1;
  while (left >= 0 && data[start + left] === content.charCodeAt(left)) left--;
  return left < 0;
}

export function writeLittleEndian(data: Uint8Array, at: number, value: number, size: number): void {
  for (let i = 0; i < size; i++) data[at + i] = value >> (8 * i);
}

export function readSigned(data: Uint8Array, at: number, size: number): number {
  let value = (data[at + size - 1] << 24) >> 24;
  for (let i = size - 2; i >= 0; i--) value = (value << 8) | data[at + i];
  return value;
}

function wideIntegerBytes(tag: number): number {
  return tag === INT_64 ? 8 : tag - LONG_STRING + 1;
}

function bodySizeFor(content: Content): number {
  if (typeof content === "string") {
    const { length } = content;
    if (length < 64) return 1 + length;
    return (length < 4096 ? 2 : 5) + length;
  }
  if (typeof content === "bigint" || content !== (content | 0)) return 9;
  if (content >= 0 && content < 128) return 1;
  const bits = 33 - Math.clz32(content < 0 ? ~content : content);
  return bits <= 13 ? 2 : 1 + ((bits + 7) >> 3);
}

/** Past the first, each limit is one lower than seven bits a byte would allow, as in Redis. */
function backLengthSize(body: number): number {
  if (body <= 0x7f) return 1;
  if (body < 0x3fff) return 2;
  if (body < 0x1f_ffff) return 3;
  return body < 0xfff_ffff ? 4 : 5;
}

function writeString(data: Uint8Array, at: number, bytes: Bytes): void {
  const { length } = bytes;
  if (length < 64) {
    data[at] = SHORT_STRING | length;
  } else if (length < 4096) {
    data[at] = MEDIUM_STRING | (length >> 8);
    data[at + 1] = length;
  } else {
    data[at] = LONG_STRING;
    writeLittleEndian(data, at + 1, length, 4);
  }
  copyInto(data, stringStart(data, at), bytes);
}

function writeInteger(data: Uint8Array, at: number, value: Int64, body: number): void {
  if (typeof value === "bigint" || body === 9) {
    const big = typeof value === "bigint";
    data[at] = INT_64;
    writeLittleEndian(data, at + 1, big ? Number(BigInt.asIntN(32, value)) : value, 4);
    writeLittleEndian(data, at + 5, big ? Number(value >> 32n) : Math.floor(value / TWO_TO_32), 4);
  } else if (body === 1) {
    data[at] = value;
  } else if (body === 2) {
    data[at] = INT_13 | ((value >> 8) & 0x1f);
    data[at + 1] = value;
  } else {
    data[at] = LONG_STRING + body - 2;
    writeLittleEndian(data, at + 1, value, body - 1);
  }
}
