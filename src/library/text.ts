import { type Bytes, toBytes, toText } from "../common/bytes";

// ASCII is the same as text and as bytes. Every argument and reply here is checked for that, and on
// a long string the encoder finds out about ten times sooner than a regular expression.
const LONG = 64;
const encoder = new TextEncoder();
const scratch = new Uint8Array(16 * 1024);

function isLongAscii(text: string): boolean {
  if (text.length < LONG) return false;
  for (let start = 0; start < text.length; start += scratch.length) {
    const part = text.slice(start, start + scratch.length);
    const { read, written } = encoder.encodeInto(part, scratch);
    if (read !== part.length || written !== read) return false;
  }
  return true;
}

export function encodeText(text: string): Bytes {
  return isLongAscii(text) ? text : toBytes(text);
}

export function decodeText(bytes: Bytes): string {
  return isLongAscii(bytes) ? bytes : toText(bytes);
}
