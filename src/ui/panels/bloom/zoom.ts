import type { FilterView } from "../../../lab/views/bloom";
import type { Zoom } from "../../../lab/views/bloom-cells";
import type { Bit } from "../../../lab/views/bloom-probe";

const FACTOR = 8;
/** Few enough for each to show its digit. */
export const CLOSEST_BITS = 256;
export const ALIGNMENT = 64;

/** `bits` bits around one, within its sub-filter. */
export function zoomAround({ parts }: FilterView, { part, position }: Bit, bits: number): Zoom {
  const size = parts[part].bits;
  const shown = Math.min(bits, size);
  const start = ALIGNMENT * Math.round((position - shown / 2) / ALIGNMENT);
  return { part, start: Math.max(0, Math.min(start, size - shown)), bits: shown };
}

export function canZoomIn({ cells: { blocks } }: FilterView): boolean {
  return blocks.length > 1 || blocks[0].bits > CLOSEST_BITS;
}

/** Without a bit to aim at, it keeps the first hash of the item on show in view, or the middle. */
export function zoomIn(filter: FilterView, aim?: Bit): Zoom {
  const { blocks } = filter.cells;
  const inView = ({ part, position }: Bit): boolean =>
    blocks.some((it) => it.part === part && position >= it.start && position < it.start + it.bits);
  const bit = aim ?? filter.featured?.probe.landings.find(inView) ?? middleOf(filter);
  const shown = blocks.reduce((sum, { bits }) => sum + bits, 0);
  let bits = CLOSEST_BITS;
  while (bits * FACTOR * 2 <= shown) bits *= FACTOR;
  return zoomAround(filter, bit, bits);
}

/** Undefined for the whole filter. */
export function zoomOut(filter: FilterView): Zoom | undefined {
  const [{ part, bits }] = filter.cells.blocks;
  if (bits * FACTOR * 2 > filter.parts[part].bits) return undefined;
  return zoomAround(filter, middleOf(filter), bits * FACTOR);
}

function middleOf({ cells: { blocks } }: FilterView): Bit {
  const { part, start, bits } = blocks[blocks.length - 1];
  return { part, position: start + bits / 2 };
}
