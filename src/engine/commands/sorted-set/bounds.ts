// Reads the two ends of a range by rank, score or member, and finds the ranks that it covers.
import { asCString, type Bytes } from "../../../common/bytes";
import { parseDoubleLeniently, parseInt64 } from "../../../common/numbers";
import { AFTER_ALL, BEFORE_ALL, type Cut, precedes } from "../../structures/score-order";
import type { Ranking } from "../../values/sorted-set-ranking";
import { integer } from "../arguments";
import { CommandError } from "../errors";

/** What C's strtod skips before a number. */
const LEADING_SPACE = /^[ \t-\r]+/;

export type RangeKind = "rank" | "score" | "lex";

export type Bounds =
  | { readonly kind: "rank"; readonly first: number; readonly last: number }
  | { readonly kind: "score" | "lex"; readonly min: Cut; readonly max: Cut };

/** Ranks from the lowest score up, without `end` itself. */
interface Span {
  readonly start: number;
  readonly end: number;
}

/** How a range is read: its direction, and LIMIT, where a negative count means all. */
export interface Walk {
  readonly descending: boolean;
  readonly offset: number;
  readonly count: number;
}

const WHOLE_RANGE: Walk = { descending: false, offset: 0, count: -1 };
const NOTHING: Span = { start: 0, end: 0 };

export function parseBounds(kind: RangeKind, min: Bytes, max: Bytes): Bounds {
  if (kind === "rank") return { kind, first: integer(min), last: integer(max) };
  const parse = kind === "score" ? parseScoreBound : parseLexBound;
  return { kind, min: parse(min, false), max: parse(max, true) };
}

export function findSpan(ranking: Ranking, bounds: Bounds, walk = WHOLE_RANGE): Span {
  if (bounds.kind === "rank") {
    return spanOfRanks(ranking.length, bounds.first, bounds.last, walk.descending);
  }
  if (walk.offset < 0 || walk.offset >= ranking.length) return NOTHING;
  const { min, max } = bounds;
  if (bounds.kind === "lex" && endsRuleOut(ranking, min, max)) return NOTHING;
  const count = walk.count < 0 ? Infinity : walk.count;
  return walk.descending
    ? spanDownwards(ranking, min, max, walk.offset, count)
    : spanUpwards(ranking, min, max, walk.offset, count);
}

/** Looser than a score: it may be empty, start with spaces or overflow. Redis: zslParseRange. */
function parseScoreBound(argument: Bytes, isMax: boolean): Cut {
  const exclusive = argument.startsWith("(");
  const text = asCString(exclusive ? argument.slice(1) : argument);
  const score =
    text === "" ? 0 : (parseInt64(text) ?? parseDoubleLeniently(text.replace(LEADING_SPACE, "")));
  if (score === undefined) throw new CommandError("ERR min or max is not a float");
  return { score: Number(score), member: undefined, afterEquals: exclusive !== isMax };
}

/** Redis: zslParseLexRangeItem. */
function parseLexBound(argument: Bytes, isMax: boolean): Cut {
  const exclusive = argument.startsWith("(");
  if (exclusive || argument.startsWith("[")) {
    return { score: undefined, member: argument.slice(1), afterEquals: exclusive !== isMax };
  }
  const symbol = asCString(argument);
  if (symbol === "-") return BEFORE_ALL;
  if (symbol === "+") return AFTER_ALL;
  throw new CommandError("ERR min or max not valid string range item");
}

/** Both ends are included, and a negative one counts from the far end. */
function spanOfRanks(length: number, first: number, last: number, descending: boolean): Span {
  const start = Math.max(0, first < 0 ? length + first : first);
  const end = Math.min(length, (last < 0 ? length + last : last) + 1);
  if (start >= end) return NOTHING;
  return descending ? { start: length - end, end: length - start } : { start, end };
}

// A lexical range assumes that all scores are equal. When they are not, the members are out of order
// and the answer depends on exactly which are looked at. The three functions below look at the same
// ones as Redis, so that a listpack gives its answer even then.

/** Redis: zzlIsInLexRange. */
function endsRuleOut(ranking: Ranking, min: Cut, max: Cut): boolean {
  const [first] = ranking.slice(0, 1);
  const [last] = ranking.slice(ranking.length - 1, ranking.length);
  return precedes(last.score, last.member, min) || !precedes(first.score, first.member, max);
}

function spanUpwards(ranking: Ranking, min: Cut, max: Cut, offset: number, count: number): Span {
  const edge = ranking.advance(0, min);
  let end = ranking.advance(edge, max);
  const start = edge + offset;
  if (end === edge || start >= ranking.length) return NOTHING;
  if (start > end) end = ranking.advance(start, max);
  return { start, end: Math.min(end, start + count) };
}

function spanDownwards(ranking: Ranking, min: Cut, max: Cut, offset: number, count: number): Span {
  const edge = ranking.retreat(ranking.length, max);
  let start = ranking.retreat(edge, min);
  const end = edge - offset;
  if (start === edge || end <= 0) return NOTHING;
  if (end < start) start = ranking.retreat(end, min);
  return { start: Math.max(start, end - count), end };
}
