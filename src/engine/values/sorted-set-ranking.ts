import type { Bytes } from "../../common/bytes";
import type { Cut, Scored } from "../structures/score-order";

/**
 * What both encodings of a sorted set can do. Every kind of range is first turned into ranks, which
 * count from zero, so the logic of ranges is written once.
 */
export interface Ranking {
  readonly length: number;
  readonly bytes: number;

  scoreOf(member: Bytes): number | undefined;
  rankOf(member: Bytes): number | undefined;
  /** Walks up from `from` past the entries that precede the cut, and says where it stopped. */
  advance(from: number, cut: Cut): number;
  /** Walks down from `from` past the entries that follow the cut, and says where it stopped. */
  retreat(from: number, cut: Cut): number;
  /** The ranks from `start` up to but not including `end`, which must all exist. */
  slice(start: number, end: number, descending?: boolean): Scored[];
  /** `slice` for observers, free of cost. */
  peek(start: number, end: number): Scored[];

  /** The member must be new. */
  insert(member: Bytes, score: number): void;
  /** The member must exist. */
  rescore(member: Bytes, score: number): void;
  /** Says whether the member was there. */
  remove(member: Bytes): boolean;
  removeRange(start: number, end: number): void;
  copy(): Ranking;
}
