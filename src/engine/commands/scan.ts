// What SCAN, HSCAN, SSCAN and ZSCAN share. The server remembers nothing between calls: the cursor
// is the whole state of an iteration. Redis: scanGenericCommand, db.c.
import { asCString, type Bytes, upperCase } from "../../common/bytes";
import { matchesGlob } from "../../common/glob";
import type { Reply } from "../../common/resp/reply";
import type { Dict, Entry } from "../structures/dict";
import { integer } from "./arguments";
import type { Argv } from "./definition";
import { CommandError, syntaxError } from "./errors";

const CURSOR = /^(?:([+-]?)0*(0|[1-9]\d{0,19}))?$/;
const CURSOR_BITS = 64;
/** No table is large enough to look at more of a cursor. */
const USED_CURSOR_BITS = 31;
const DEFAULT_COUNT = 10;
const BUCKETS_PER_WANTED_ENTRY = 10;
const MOST_GLOB_STEPS = 200_000_000;

export interface ScanOptions {
  /** How much work to do, which is only roughly how many elements to return. */
  count: number;
  /** Undefined lets everything through. */
  pattern: Bytes | undefined;
  /** Only SCAN takes it. */
  type: Bytes | undefined;
}

/** Takes what C's strtoul does: a sign, leading zeros, even the empty string. */
export function parseCursor(argument: Bytes): number {
  const parts = CURSOR.exec(asCString(argument));
  const magnitude = BigInt(parts?.[2] ?? 0);
  if (!parts || magnitude !== BigInt.asUintN(CURSOR_BITS, magnitude)) {
    throw new CommandError("ERR invalid cursor");
  }
  return Number(BigInt.asUintN(USED_CURSOR_BITS, parts[1] === "-" ? -magnitude : magnitude));
}

/** The options of a collection's scan start at 3, and are read only once its key has been found. */
export function parseScanOptions(argv: Argv, { ofKeyspace = false } = {}): ScanOptions {
  const options: ScanOptions = { count: DEFAULT_COUNT, pattern: undefined, type: undefined };
  for (let at = ofKeyspace ? 2 : 3; at < argv.length; at += 2) {
    if (at + 1 === argv.length) throw syntaxError();
    const option = upperCase(argv[at]);
    const argument = argv[at + 1];
    if (option === "COUNT") options.count = integer(argument);
    else if (option === "MATCH") options.pattern = argument === "*" ? undefined : argument;
    else if (option === "TYPE" && ofKeyspace) options.type = argument;
    else throw syntaxError();
    if (options.count < 1) throw syntaxError();
  }
  return options;
}

export function matchesScan({ pattern }: ScanOptions, name: Bytes): boolean {
  return pattern === undefined || matchesWithinLimit(pattern, name);
}

/** After a star, a pattern may be tried again from every byte of the name. */
export function matchesWithinLimit(pattern: Bytes, name: Bytes): boolean {
  if (pattern.length * name.length > MOST_GLOB_STEPS && /\*[^*]/.test(pattern)) {
    throw new CommandError(
      `ERR Redis Lab limit: a pattern's length times a name's may be at most ${MOST_GLOB_STEPS}`,
    );
  }
  return matchesGlob(pattern, name);
}

/**
 * Takes whole buckets until it has seen `count` entries, or gives up in a sparse table. MATCH is
 * applied afterwards, so a page can be empty although the iteration is not over.
 */
export function scanDict<Value>(
  dict: Dict<Value>,
  start: number,
  options: ScanOptions,
): { cursor: number; entries: Entry<Value>[] } {
  const entries: Entry<Value>[] = [];
  let seen = 0;
  const visit = (entry: Entry<Value>): void => {
    seen++;
    if (matchesScan(options, entry.key)) entries.push(entry);
  };
  let cursor = start;
  let stepsLeft = options.count * BUCKETS_PER_WANTED_ENTRY;
  do cursor = dict.scan(cursor, visit);
  while (cursor !== 0 && stepsLeft-- > 0 && seen < options.count);
  dict.environment.meter.chargeEntries(seen, dict.size);
  dict.environment.probe?.(dict, { kind: "dictScan", cursor: start, next: cursor, seen });
  return { cursor, entries };
}

/** A compact encoding has no buckets, so it answers with all that matches and cursor 0. */
export function scanReply(cursor: number, items: readonly Bytes[]): Reply {
  return [String(cursor), items];
}
