// Where everything in the figure goes: the hashes on the left, the bits, and a chart on the right.
import type { Block, Cells } from "../../../lab/views/bloom-cells";
import type { Bit } from "../../../lab/views/bloom-probe";
import type { Size } from "../../kit/use-size";

const NARROW_BELOW = 620;
const SMALLEST_CELL = 3;
/** Up to this size cells touch, and need not be a whole number of pixels. */
export const GAPLESS_CELL = 5;
export const CELL_WITH_DIGIT = 13;
const LARGEST_CELL = 36;
const BLOCK_GAP = 10;
export const LABEL_HEIGHT = 18;
const FOOT_HEIGHT = 22;
/** The item and the answer, above the first hash. */
const RAIL_HEAD = 50;
const ROW_HEIGHT = { least: 17, most: 30 };

export interface Box extends Size {
  readonly left: number;
  readonly top: number;
}

export interface Frame {
  readonly narrow: boolean;
  readonly rail: Box;
  readonly field: Box;
  readonly aside: Box;
}

export interface PlacedBlock extends Block, Box {
  readonly columns: number;
}

export interface Grid {
  readonly cell: number;
  readonly bitsPerCell: number;
  readonly blocks: readonly PlacedBlock[];
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export function divide({ width, height }: Size): Frame {
  const narrow = width < NARROW_BELOW;
  const [rail, gap] = narrow ? [82, 9] : [124, 26];
  const aside = Math.round(width * (narrow ? 0.32 : 0.27));
  const field = { left: rail + gap, top: LABEL_HEIGHT };
  return {
    narrow,
    rail: { left: 0, top: 0, width: rail, height },
    field: {
      ...field,
      width: Math.max(0, width - aside - field.left - gap),
      height: Math.max(0, height - LABEL_HEIGHT - FOOT_HEIGHT),
    },
    aside: { left: width - aside, top: 0, width: aside, height },
  };
}

/** Leaves a margin for the gaps between blocks and their unfilled last rows. */
export function roomIn({ width, height }: Size): number {
  const cells = (length: number): number => Math.floor(length / SMALLEST_CELL);
  return Math.max(64, Math.floor(0.9 * cells(width) * cells(height)));
}

/** Sub-filters stand side by side with cells of one size, so that their areas compare. */
export function layOutGrid({ blocks, bitsPerCell }: Cells, field: Box): Grid {
  const gap = Math.min(BLOCK_GAP, Math.floor(field.width / 40));
  const columnsAt = (cell: number, multiple: number): number[] => {
    const rows = Math.max(1, Math.floor(field.height / cell));
    return blocks.map(({ shades }) => multiple * Math.ceil(shades.length / rows / multiple));
  };
  const widthOf = (columns: number[], cell: number): number =>
    columns.reduce((sum, count) => sum + count * cell + gap, -gap);
  let cell = LARGEST_CELL;
  while (cell > 1 && widthOf(columnsAt(cell, 1), cell) > field.width) {
    cell -= cell > GAPLESS_CELL ? 1 : 1 / 8;
  }
  // Rows of whole bytes are easier to count along, and worth slightly smaller cells.
  const sizes = cell > CELL_WITH_DIGIT + 2 ? [cell, cell - 1, cell - 2] : [cell];
  const fitsBytes = (size: number): boolean => widthOf(columnsAt(size, 8), size) <= field.width;
  const byteCell = blocks.length === 1 ? sizes.find(fitsBytes) : undefined;
  cell = byteCell ?? cell;
  const columns = columnsAt(cell, byteCell ? 8 : 1);

  let left = field.left + Math.floor((field.width - widthOf(columns, cell)) / 2);
  const placed = blocks.map((block, index): PlacedBlock => {
    const width = columns[index] * cell;
    const height = Math.ceil(block.shades.length / columns[index]) * cell;
    left += width + gap;
    return {
      ...block,
      columns: columns[index],
      left: left - width - gap,
      top: field.top,
      width,
      height,
    };
  });
  return { cell, bitsPerCell, blocks: placed };
}

/** The middle of a bit's cell, if it is in view. */
export function locate({ blocks, cell, bitsPerCell }: Grid, bit: Bit): Point | undefined {
  const block = blocks.find(({ part }) => part === bit.part);
  const offset = bit.position - (block?.start ?? 0);
  if (!block || offset < 0 || offset >= block.bits) return undefined;
  const index = Math.floor(offset / bitsPerCell);
  return {
    x: block.left + ((index % block.columns) + 0.5) * cell,
    y: block.top + (Math.floor(index / block.columns) + 0.5) * cell,
  };
}

/** The first bit of the cell at a point. */
export function bitAt({ blocks, cell, bitsPerCell }: Grid, { x, y }: Point): Bit | undefined {
  const block = blocks.find(({ left, width }) => x >= left && x < left + width);
  if (!block || y < block.top) return undefined;
  const row = Math.floor((y - block.top) / cell);
  const index = row * block.columns + Math.floor((x - block.left) / cell);
  if (index >= block.shades.length) return undefined;
  return { part: block.part, position: block.start + index * bitsPerCell };
}

/** The middle of each hash's row, for as many as fit. */
export function rowMiddles({ height }: Box, count: number): number[] {
  const room = Math.max(0, height - RAIL_HEAD);
  const shown = Math.min(count, Math.floor(room / ROW_HEIGHT.least));
  const pitch = Math.min(ROW_HEIGHT.most, room / shown);
  return Array.from({ length: shown }, (_, row) => RAIL_HEAD + (row + 0.5) * pitch);
}
