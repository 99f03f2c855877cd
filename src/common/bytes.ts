/**
 * Binary data as a string of one character per byte (codes 0 to 255). Such strings compare, slice
 * and serve as Map keys at native speed. They are not text: convert with `toBytes` and `toText`.
 */
export type Bytes = string;

const NON_ASCII = /[^\0-\x7f]/;
const SHORTEST_SLICED_STRING = 13;
/** From about this length, a native call repays the cost of making it. */
const LONG_STRING = 64;
const PIECE = 16 * 1024;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
/** Holds nothing between calls. A new buffer would cost more than converting most values. */
const scratch = new Uint8Array(PIECE);

/** Encodes text as UTF-8. */
export function toBytes(text: string): Bytes {
  if (isAscii(text)) return text;
  const { read, written } = encoder.encodeInto(text, scratch);
  return read === text.length ? fromArray(scratch, 0, written) : fromArray(encoder.encode(text));
}

/** Decodes UTF-8; malformed sequences become U+FFFD. */
export function toText(bytes: Bytes): string {
  if (isAscii(bytes)) return bytes;
  if (bytes.length > PIECE) return decoder.decode(toArray(bytes));
  copyInto(scratch, 0, bytes);
  return decoder.decode(scratch.subarray(0, bytes.length));
}

/** Such a string is its own UTF-8, so it need not be copied. */
function isAscii(text: string): boolean {
  if (text.length >= LONG_STRING) return isLongAscii(text);
  if (text.length >= SHORTEST_SLICED_STRING) return !NON_ASCII.test(text);
  let bits = 0;
  for (let i = 0; i < text.length; i++) bits |= text.charCodeAt(i);
  return bits < 0x80;
}

function isLongAscii(text: string): boolean {
  for (let from = 0; from < text.length; from += PIECE) {
    const piece = text.slice(from, from + PIECE);
    const { read, written } = encoder.encodeInto(piece, scratch);
    if (read < piece.length || written > read) return false;
  }
  return true;
}

export function toArray(bytes: Bytes): Uint8Array {
  const array = new Uint8Array(bytes.length);
  copyInto(array, 0, bytes);
  return array;
}

export function copyInto(target: Uint8Array, offset: number, bytes: Bytes): void {
  for (let i = 0; i < bytes.length; i++) target[offset + i] = bytes.charCodeAt(i);
}

// Not TextDecoder("latin1"): browsers take that to mean windows-1252, which changes bytes.
export function fromArray(array: Uint8Array, start = 0, end = array.length): Bytes {
  const length = end - start;
  if (length >= SHORTEST_SLICED_STRING && length < LONG_STRING) {
    // A slice of this length would be a view, which costs as much memory again.
    const codes = new Array<number>(length);
    for (let i = 0; i < length; i++) codes[i] = array[start + i];
    return String.fromCharCode(...codes);
  }
  let bytes = "";
  for (let from = start; from < end; from += PIECE) {
    const size = Math.min(end - from, PIECE);
    // Reading too far and cutting back also joins the blocks into one flat string.
    let piece = "";
    for (let at = from; piece.length <= size; at += 16) piece += sixteenBytes(array, at);
    bytes += piece.slice(0, size);
  }
  return bytes;
}

/** With its arguments spelt out, the call is compiled to plain stores. */
// prettier-ignore
function sixteenBytes(array: Uint8Array, at: number): Bytes {
  return String.fromCharCode(
    array[at], array[at + 1], array[at + 2], array[at + 3],
    array[at + 4], array[at + 5], array[at + 6], array[at + 7],
    array[at + 8], array[at + 9], array[at + 10], array[at + 11],
    array[at + 12], array[at + 13], array[at + 14], array[at + 15],
  );
}

/** Copies a slice, which V8 would otherwise keep as a view that pins its whole parent. */
export function detach(slice: Bytes): Bytes {
  return slice.length < SHORTEST_SLICED_STRING ? slice : (" " + slice).slice(1);
}

/** Case mapping in the C locale: bytes above 127 stay as they are. */
export function lowerCase(bytes: Bytes): Bytes {
  if (isAscii(bytes)) return bytes.toLowerCase();
  return bytes.replace(/[A-Z]+/g, (run) => run.toLowerCase());
}

export function upperCase(bytes: Bytes): Bytes {
  if (isAscii(bytes)) return bytes.toUpperCase();
  return bytes.replace(/[a-z]+/g, (run) => run.toUpperCase());
}

/** What C's `%.<max>s` prints: Redis's error texts stop at a NUL byte. */
export function asCString(bytes: Bytes, max = bytes.length): Bytes {
  const nul = bytes.indexOf("\0");
  return bytes.slice(0, nul < 0 ? max : Math.min(nul, max));
}

export function concatArrays(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}
