// The old table lies above the new one, with a channel between them for what moves. Each table's
// chains lead away from the channel.
import type { DictFigure, TableFigure } from "../../../../lab/views/inspector/dict";
import type { Size } from "../../../kit/use-size";

export const CELL = 21;
export const ENTRY = 15;
export const LINK = 4;
const GAP = 14;
const CHANNEL = { least: 20, most: 42 };
const NARROWEST = 46;
const WIDEST = 88;
const LEAST_DEPTH = 2;
const LARGEST_ZOOM = 1.5;
/** Room for three entries on each side. */
const USUAL_HEIGHT = 200;

export interface Row {
  readonly table: TableFigure | undefined;
  /** The top of its cells, and their edge on the channel. */
  readonly top: number;
  readonly shore: number;
  /** How many entries of a chain there is room for. */
  readonly depth: number;
  /** The left edge of each bucket that is shown. */
  readonly lefts: ReadonlyMap<number, number>;
  /** The middle of each stretch that is left out. */
  readonly gaps: readonly number[];
  readonly entryTop: (at: number) => number;
}

export interface Geometry {
  readonly rows: readonly [Row, Row];
  readonly margin: number;
  readonly column: number;
  readonly height: number;
}

const marginFor = (width: number): number => (width < 520 ? 58 : 96);

export function columnsFor(width: number): number {
  return Math.max(4, Math.floor((width - marginFor(width)) / NARROWEST));
}

/** How far the whole figure can be enlarged with every bucket still in view. */
export function zoomFor({ tables }: DictFigure, { width, height }: Size): number {
  const buckets = Math.max(...tables.map(({ size }) => size));
  const widthNeeded = marginFor(width) + NARROWEST * (buckets + 1);
  return Math.max(1, Math.min(LARGEST_ZOOM, width / widthNeeded, height / USUAL_HEIGHT));
}

/** For each bucket shown, and then for the table's end, whether buckets are left out before it. */
function breaksOf({ buckets, size }: TableFigure): boolean[] {
  const indexes = [...buckets.map(({ index }) => index), size];
  return indexes.map((index, at) => index !== (at === 0 ? 0 : indexes[at - 1] + 1));
}

export function layOut({ tables, story }: DictFigure, { width, height }: Size): Geometry {
  const margin = marginFor(width);
  const room = (table: TableFigure): number =>
    (width - margin - 2 - GAP * breaksOf(table).filter(Boolean).length) / table.buckets.length;
  const column = Math.min(WIDEST, ...tables.map(room));

  const pitch = ENTRY + LINK;
  const free = height - 2 * CELL - 2;
  const slots = Math.max(2 * LEAST_DEPTH, Math.floor((free - CHANNEL.most) / pitch));
  const channel = Math.max(CHANNEL.least, Math.min(CHANNEL.most, free - slots * pitch));
  const longest = (at: number): number =>
    Math.max(0, ...(tables.at(at)?.buckets.map(({ length }) => length) ?? []));
  const half = Math.floor(slots / 2);
  const wanted = Math.max(
    slots - half,
    longest(0),
    tables.length > 1 ? (story?.moves.length ?? 0) : 0,
  );
  const below = tables.length > 1 ? Math.max(LEAST_DEPTH, longest(1)) : 0;
  const above = Math.min(wanted, slots - Math.min(half, below));
  const upper = above * pitch + 1;
  const lower = upper + CELL + channel;

  const across = (table: TableFigure | undefined): Pick<Row, "table" | "lefts" | "gaps"> => {
    const [lefts, gaps] = [new Map<number, number>(), new Array<number>()];
    let x = margin;
    for (const [at, broken] of (table ? breaksOf(table) : []).entries()) {
      if (broken) gaps.push((x += GAP) - GAP / 2);
      const bucket = table?.buckets.at(at);
      if (bucket) lefts.set(bucket.index, x);
      x += column;
    }
    return { table, lefts, gaps };
  };
  const rows: Geometry["rows"] = [
    {
      ...across(tables.at(0)),
      top: upper,
      shore: upper + CELL,
      depth: above,
      entryTop: (at) => upper - (at + 1) * pitch,
    },
    {
      ...across(tables.at(1)),
      top: lower,
      shore: lower,
      depth: slots - above,
      entryTop: (at) => lower + CELL + LINK + at * pitch,
    },
  ];
  return { rows, margin, column, height: lower + CELL + (slots - above) * pitch + 1 };
}
