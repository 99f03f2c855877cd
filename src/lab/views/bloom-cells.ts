import { type Bytes, fromArray } from "../../common/bytes";
import { countOnes } from "../../engine/structures/bits";
import type { Part } from "./bloom-subject";

/** The newest are drawn: a filter that grows slowly can have a thousand. */
const PARTS_DRAWN = 8;

/** A stretch of one sub-filter. `start` is a multiple of 64. */
export interface Zoom {
  readonly part: number;
  readonly start: number;
  readonly bits: number;
}

export interface Block extends Zoom {
  /** A byte for each cell: 0 if none of its bits is set, up to 255 if all are. */
  readonly shades: Bytes;
}

export interface Cells {
  readonly bitsPerCell: number;
  readonly blocks: readonly Block[];
}

/** A cell stands for as few bits as lets everything in view fit in `room` cells. */
export function viewCells(parts: readonly Part[], zoom: Zoom | undefined, room: number): Cells {
  const stretches = zoom
    ? [zoom]
    : parts.map(({ range }, part) => ({ part, start: 0, bits: range })).slice(-PARTS_DRAWN);
  const total = stretches.reduce((sum, { bits }) => sum + bits, 0);
  let bitsPerCell = 1;
  while (total / bitsPerCell > room) bitsPerCell *= 2;
  const blocks = stretches.map((stretch) => ({
    ...stretch,
    shades: shade(parts[stretch.part], stretch, bitsPerCell),
  }));
  return { bitsPerCell, blocks };
}

export function onesBetween(part: Part, from: number, to: number): number {
  // Within a byte, the two kinds of filter number their bits in opposite orders.
  if (to - from >= 8) {
    const stored = 8 * part.array.length;
    return countOnes(part.array, Math.min(from, stored), Math.min(to, stored));
  }
  let ones = 0;
  for (let position = from; position < to; position++) if (part.isSet(position)) ones++;
  return ones;
}

function shade(part: Part, { start, bits }: Zoom, bitsPerCell: number): Bytes {
  const shades = new Uint8Array(Math.ceil(bits / bitsPerCell));
  for (let cell = 0; cell < shades.length; cell++) {
    const from = start + cell * bitsPerCell;
    const to = Math.min(from + bitsPerCell, start + bits);
    shades[cell] = Math.ceil((255 * onesBetween(part, from, to)) / (to - from));
  }
  return fromArray(shades);
}
