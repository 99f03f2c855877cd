import type { Bytes } from "../../../common/bytes";
import {
  cellAt,
  FINEST_STEPS,
  type Position,
  positionOf,
  scoreRange,
} from "../../../engine/structures/geo/geohash";
import { compareScored, type Scored } from "../../../engine/structures/score-order";
import { SortedSetValue } from "../../../engine/values/sorted-set";
import type { Ranking } from "../../../engine/values/sorted-set-ranking";
import { IndexedRanking } from "../../../engine/values/sorted-set-skiplist";
import { KeyHistory } from "../../observers/keys";
import { mayBeGeo } from "../key-geo";
import { likelyReading } from "../key-reading";
import { shorten } from "../key-value";
import { observerOf } from "../source";
import type { Excerpt } from "../steps";
import { type Drawing, type Subject, type Window, windowOf } from "./drawing";
import { type Spot, sampleRanks, spotIn, widthOf } from "./geo-cells";
import { remembered } from "./recent";

/** One picture halves its cell this many times each way. */
const STEPS_PER_ZOOM = 3;
const DOTS_PER_ZOOM = 24;
const SCORE_LIMIT = 2 ** (2 * FINEST_STEPS);

/** The cell that the bits so far have chosen. */
export interface Zoom {
  readonly steps: number;
  readonly metres: number;
  readonly scores: readonly [lowest: number, past: number];
  readonly members: number;
  readonly dots: readonly Spot[];
}

export interface GeohashFigure {
  /** The one member that is drawn. */
  readonly window: Window;
  readonly member: Excerpt;
  readonly score: number;
  readonly position: Position;
  /** 52 binary digits: longitude, latitude, longitude and so on. */
  readonly bits: string;
  readonly zooms: readonly Zoom[];
}

export const geohashDrawing = {
  suits: (subject): boolean =>
    subject.value instanceof SortedSetValue &&
    (mayBeGeo(subject.value) || isUsedForPlaces({ ...subject, value: subject.value })),
  likely: isUsedForPlaces,
  describe: (subject: Subject<SortedSetValue>): GeohashFigure =>
    remembered(subject, geohashDrawing, () => describeMember(subject)),
} satisfies Drawing;

function isUsedForPlaces({ source, db, key, value, path }: Subject<SortedSetValue>): boolean {
  if (path && /^geo(add|pos|hash|dist)$/i.test(path.argv[0])) return true;
  if (path && !/^geo/i.test(path.argv[0])) return false;
  return likelyReading(value, observerOf(source, KeyHistory).changesTo(db.id, key)) === "geo";
}

function describeMember({
  value: { ranking },
  path,
  viewport,
}: Subject<SortedSetValue>): GeohashFigure {
  const named = lastNamed(ranking, path?.argv.slice(2) ?? []);
  const rank = named && firstRank(ranking, (entry) => compareScored(entry, named) >= 0);
  const window = windowOf(ranking.length, 1, viewport.start ?? rank);
  const [{ member, score }] = ranking.peek(window.start, window.start + 1);
  // ZADD can put any number in the set.
  const hash = Math.floor(Math.min(Math.max(score, 0), SCORE_LIMIT - 1));
  const position = positionOf(hash);
  const zooms: Zoom[] = [];
  for (let steps = 0; steps < FINEST_STEPS; steps += STEPS_PER_ZOOM) {
    const cell = cellAt(position, steps);
    const scores = scoreRange(cell);
    const [start, end] = scores.map((edge) => firstRank(ranking, (entry) => entry.score >= edge));
    const dots = sampleRanks(ranking, start, end, DOTS_PER_ZOOM).map((entry) =>
      spotIn(cell, positionOf(entry.score)),
    );
    zooms.push({ steps, metres: widthOf(cell), scores, members: end - start, dots });
  }
  const bits = hash.toString(2).padStart(2 * FINEST_STEPS, "0");
  return { window, member: shorten(member), score: hash, position, bits, zooms };
}

function lastNamed(ranking: Ranking, words: readonly Bytes[]): Scored | undefined {
  const packed = ranking instanceof IndexedRanking ? [] : ranking.peek(0, ranking.length);
  for (const member of words.toReversed()) {
    const found =
      ranking instanceof IndexedRanking
        ? ranking.dict.peek(member)?.value
        : packed.find((entry) => entry.member === member);
    if (found) return { member, score: found.score };
  }
  return undefined;
}

/** By halving, since the ranking's own searches would charge the run. */
function firstRank(ranking: Ranking, isReached: (entry: Scored) => boolean): number {
  let low = 0;
  for (let high = ranking.length; low < high;) {
    const middle = (low + high) >> 1;
    if (isReached(ranking.peek(middle, middle + 1)[0])) high = middle;
    else low = middle + 1;
  }
  return low;
}
