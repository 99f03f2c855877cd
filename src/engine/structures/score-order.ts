// The order that both encodings of a sorted set keep: by score, and equal scores by member.
import type { Bytes } from "../../common/bytes";

export interface Scored {
  readonly member: Bytes;
  readonly score: number;
}

/**
 * A place between two entries. It is found by score, by member or by both; what it leaves
 * undefined counts as equal. So one search serves insertion, score ranges and lexical ranges.
 */
export interface Cut {
  readonly score: number | undefined;
  readonly member: Bytes | undefined;
  readonly afterEquals: boolean;
}

export const BEFORE_ALL: Cut = { score: undefined, member: undefined, afterEquals: false };
export const AFTER_ALL: Cut = { score: undefined, member: undefined, afterEquals: true };

export function justBefore(score: number, member: Bytes): Cut {
  return { score, member, afterEquals: false };
}

export function precedes(score: number, member: Bytes, cut: Cut): boolean {
  if (cut.score !== undefined && score !== cut.score) return score < cut.score;
  if (cut.member !== undefined && member !== cut.member) return member < cut.member;
  return cut.afterEquals;
}

/** For sorting entries whose members all differ. */
export function compareScored(a: Scored, b: Scored): number {
  return a.score < b.score || (a.score === b.score && a.member < b.member) ? -1 : 1;
}
