import type { Bytes } from "../../common/bytes";

function isDigit(code: number): boolean {
  return code >= 0x30 && code <= 0x39;
}

function digitsFrom(name: Bytes, start: number): number {
  let end = start;
  while (end < name.length && isDigit(name.charCodeAt(end))) end++;
  return end - start;
}

/** Byte order, except that a shorter number comes first: `item:9` before `item:10`. */
export function compareNames(a: Bytes, b: Bytes): number {
  const shared = Math.min(a.length, b.length);
  let at = 0;
  while (at < shared && a.charCodeAt(at) === b.charCodeAt(at)) at++;
  if (at === shared) return a.length - b.length;
  const inA = digitsFrom(a, at);
  const inB = digitsFrom(b, at);
  const inNumber = (inA > 0 && inB > 0) || (at > 0 && isDigit(a.charCodeAt(at - 1)));
  return (inNumber && inA - inB) || a.charCodeAt(at) - b.charCodeAt(at);
}
