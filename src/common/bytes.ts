/**
 * Binary data as a string of one character per byte (codes 0 to 255). Such strings compare, slice
 * and serve as Map keys at native speed. They are not text: convert with `toBytes` and `toText`.
 */
export type Bytes = string;

const NON_ASCII = /[^\0-\x7f]/;
const ARGUMENTS_PER_CALL = 8192;
const SHORTEST_SLICED_STRING = 13;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Encodes text as UTF-8. */
export function toBytes(text: string): Bytes {
  return NON_ASCII.test(text) ? fromArray(encoder.encode(text)) : text;
}

/** Decodes UTF-8; malformed sequences become U+FFFD. */
export function toText(bytes: Bytes): string {
  return NON_ASCII.test(bytes) ? decoder.decode(toArray(bytes)) : bytes;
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
  let bytes = "";
  if (end - start < SHORTEST_SLICED_STRING) {
    for (let i = start; i < end; i++) bytes += String.fromCharCode(array[i]);
    return bytes;
  }
  for (let from = start; from < end; from += ARGUMENTS_PER_CALL) {
    const codes = new Array<number>(Math.min(end - from, ARGUMENTS_PER_CALL));
    for (let i = 0; i < codes.length; i++) codes[i] = array[from + i];
    bytes += String.fromCharCode(...codes);
  }
  return bytes;
}

/** Copies a slice, which V8 would otherwise keep as a view that pins its whole parent. */
export function detach(slice: Bytes): Bytes {
  return slice.length < SHORTEST_SLICED_STRING ? slice : (" " + slice).slice(1);
}

/** Case mapping in the C locale: bytes above 127 stay as they are. */
export function lowerCase(bytes: Bytes): Bytes {
  if (!NON_ASCII.test(bytes)) return bytes.toLowerCase();
  return bytes.replace(/[A-Z]+/g, (run) => run.toLowerCase());
}

export function upperCase(bytes: Bytes): Bytes {
  if (!NON_ASCII.test(bytes)) return bytes.toUpperCase();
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
