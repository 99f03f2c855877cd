import { type Bytes, lowerCase } from "./bytes";

const STAR = 0x2a;
const QUESTION_MARK = 0x3f;
const OPEN_BRACKET = 0x5b;
const BACKSLASH = 0x5c;
const NO_MATCH = -1;

/**
 * Redis's glob patterns: `*`, `?`, `[a-z]`, `[^abc]` and `\` escapes. Only the latest star is ever
 * retried, so no pattern takes exponential time. Redis: stringmatchlen, util.c.
 */
export function matchesGlob(pattern: Bytes, subject: Bytes): boolean {
  // As in Redis, not even a lone star matches the empty string.
  if (subject === "") return pattern === "";
  let inPattern = 0;
  let afterStar = NO_MATCH;
  let starCovers = 0;
  for (let inSubject = 0; inSubject < subject.length;) {
    if (inPattern < pattern.length && pattern.charCodeAt(inPattern) === STAR) {
      afterStar = ++inPattern;
      if (afterStar === pattern.length) return true;
      starCovers = inSubject;
      continue;
    }
    inPattern = matchOne(pattern, inPattern, subject.charCodeAt(inSubject++));
    if (inPattern !== NO_MATCH) continue;
    if (afterStar === NO_MATCH) return false;
    inPattern = afterStar;
    inSubject = ++starCovers;
  }
  while (inPattern < pattern.length && pattern.charCodeAt(inPattern) === STAR) inPattern++;
  return inPattern === pattern.length;
}

export function matchesGlobIgnoringCase(pattern: Bytes, subject: Bytes): boolean {
  return matchesGlob(lowerCase(pattern), lowerCase(subject));
}

/** Where the pattern continues if its next element matches the byte. */
function matchOne(pattern: Bytes, at: number, byte: number): number {
  if (at === pattern.length) return NO_MATCH;
  const element = pattern.charCodeAt(at);
  if (element === QUESTION_MARK) return at + 1;
  if (element === OPEN_BRACKET) return matchClass(pattern, at + 1, byte);
  if (element === BACKSLASH && at + 1 < pattern.length) at++;
  return pattern.charCodeAt(at) === byte ? at + 1 : NO_MATCH;
}

function matchClass(pattern: Bytes, at: number, byte: number): number {
  const negated = pattern[at] === "^";
  let found = false;
  for (at += negated ? 1 : 0; at < pattern.length && pattern[at] !== "]"; at++) {
    const escaped = pattern[at] === "\\" && at + 1 < pattern.length;
    if (escaped) at++;
    const first = pattern.charCodeAt(at);
    if (!escaped && pattern[at + 1] === "-" && at + 2 < pattern.length) at += 2;
    const last = pattern.charCodeAt(at);
    found ||= byte >= Math.min(first, last) && byte <= Math.max(first, last);
  }
  return found === negated ? NO_MATCH : Math.min(at + 1, pattern.length);
}
