// A sorted set's scores, read as positions.
import { type Position, positionOf } from "../../engine/structures/geo/geohash";
import type { SortedSetValue } from "../../engine/values/sorted-set";
import type { Page } from "./key-page";

const MAX_SAMPLED = 300;
/** Lower scores, such as timestamps in milliseconds, would all be in a corner of Antarctica. */
const PLAUSIBLE_SCORES = [2 ** 44, 2 ** 54];

export interface GeoFigure {
  readonly kind: "geo";
  /** One for each element of the page. */
  readonly places: readonly Position[];
  /** Evenly spaced through the rest of the set. */
  readonly others: readonly Position[];
}

export function mayBeGeo({ ranking, length }: SortedSetValue): boolean {
  const [{ score }] = ranking.peek(length - 1, length);
  return Number.isInteger(score) && score >= PLAUSIBLE_SCORES[0] && score < PLAUSIBLE_SCORES[1];
}

export function viewGeo({ ranking, length }: SortedSetValue, { start, pageSize }: Page): GeoFigure {
  const end = Math.min(start + pageSize, length);
  const positions = (from: number, to: number): Position[] =>
    ranking.peek(from, to).map(({ score }) => positionOf(score));
  const others: Position[] = [];
  for (let rank = 0; rank < length; rank += Math.ceil(length / MAX_SAMPLED)) {
    if (rank < start || rank >= end) others.push(...positions(rank, rank + 1));
  }
  return { kind: "geo", places: positions(start, end), others };
}
