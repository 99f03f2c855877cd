import type { SkiplistFigure, TowerFigure } from "../../../../lab/views/inspector/skiplist";
import type { Size } from "../../../kit/use-size";

/** Under the towers: member, score and rank. */
export const LINE = 13;
const BASE = 3 * LINE + 5;
const TOP = 5;
const MARGIN = 34;
const END = 32;
const COLUMN = 58;
const WIDEST = 110;
/** A stretch of nodes that is left out takes this much of a column. */
const GAP_SHARE = 0.45;
const LEVEL = { least: 10, most: 56 };

export interface Column {
  readonly tower: TowerFigure;
  readonly x: number;
}

export interface Gap {
  /** The first place that is left out, and how many are. */
  readonly place: number;
  readonly count: number;
  readonly x: number;
}

export interface Geometry {
  readonly columns: readonly Column[];
  readonly gaps: readonly Gap[];
  /** From one column to the next, and the widths of a tower and of the node under it. */
  readonly pitch: number;
  readonly towerWidth: number;
  readonly nodeWidth: number;
  readonly levelHeight: number;
  /** Where the towers stand. */
  readonly ground: number;
  readonly end: number;
  readonly height: number;
  /** The middle of a level, and of the column or the gap that holds a place. */
  readonly yOf: (level: number) => number;
  readonly xOf: (place: number) => number;
  readonly shows: (place: number) => boolean;
}

export function columnsFor(width: number): number {
  return Math.max(3, Math.floor((width - MARGIN - END) / COLUMN) - 1);
}

export function layOut({ towers, window }: SkiplistFigure, size: Size): Geometry {
  const leftOut = towers.map(
    ({ place }, at) => (towers.at(at + 1)?.place ?? window.total + 1) - place - 1,
  );
  const shares = towers.length + GAP_SHARE * leftOut.filter(Boolean).length;
  const pitch = Math.min(WIDEST, (size.width - MARGIN - END) / shares);
  const [columns, gaps] = [new Array<Column>(), new Array<Gap>()];
  let x = MARGIN;
  for (const [at, tower] of towers.entries()) {
    columns.push({ tower, x: x + pitch / 2 });
    x += pitch;
    if (leftOut[at] === 0) continue;
    gaps.push({ place: tower.place + 1, count: leftOut[at], x: x + (GAP_SHARE * pitch) / 2 });
    x += GAP_SHARE * pitch;
  }
  const levels = towers[0].spans.length;
  const levelHeight = Math.max(
    LEVEL.least,
    Math.min(LEVEL.most, (size.height - BASE - TOP) / levels),
  );
  const ground = TOP + Math.floor(levels * levelHeight);
  const middles = new Map(columns.map(({ tower, x }) => [tower.place, x]));
  return {
    columns,
    gaps,
    pitch,
    towerWidth: Math.min(18, pitch / 2.5),
    nodeWidth: pitch - Math.min(12, pitch / 5),
    levelHeight,
    ground,
    end: x,
    height: ground + BASE,
    yOf: (level) => ground - (level + 0.5) * levelHeight,
    xOf: (place) => middles.get(place) ?? gaps.findLast((gap) => gap.place <= place)?.x ?? x,
    shows: (place) => middles.has(place),
  };
}
