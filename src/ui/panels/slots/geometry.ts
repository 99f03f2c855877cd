// Slots run down each column and then to the right, so that a range of them is a band.
import { SLOT_COUNT } from "../../../common/key-slot";
import type { SlotsParams } from "../../../lab/views/slots";

/** The columns at each level of zoom. There are always a quarter as many rows. */
const COLUMNS = [256, 64, 16];
export const CLOSEST = COLUMNS.length - 1;

export function rowsOf({ count, columns }: SlotsParams): number {
  return count / columns;
}

export function levelOf({ columns }: SlotsParams): number {
  return COLUMNS.indexOf(columns);
}

export function windowAround(slot: number, level: number): SlotsParams {
  const columns = COLUMNS[Math.max(0, Math.min(level, CLOSEST))];
  const rows = columns / 4;
  const count = columns * rows;
  const first = rows * Math.round((slot - count / 2) / rows);
  return { first: Math.max(0, Math.min(first, SLOT_COUNT - count)), count, columns };
}

export function shows({ first, count }: SlotsParams, slot: number): boolean {
  return slot >= first && slot < first + count;
}

/** The middle of a slot's cell, as shares of the map's width and height. */
export function centreOf(window: SlotsParams, slot: number): { x: number; y: number } {
  const [rows, at] = [rowsOf(window), slot - window.first];
  return { x: (Math.floor(at / rows) + 0.5) / window.columns, y: ((at % rows) + 0.5) / rows };
}

export function slotAt(window: SlotsParams, x: number, y: number): number {
  const rows = rowsOf(window);
  const cell = (share: number, cells: number): number =>
    Math.max(0, Math.min(cells - 1, Math.floor(share * cells)));
  return window.first + cell(x, window.columns) * rows + cell(y, rows);
}

export function percent(share: number): string {
  return `${share * 100}%`;
}

export interface Band {
  readonly mark: number;
  readonly first: number;
  readonly last: number;
}

/** The stretches of one owner that are wide enough to carry its name. */
export function bandsOf(owners: string, { first, count }: SlotsParams): Band[] {
  const bands: Band[] = [];
  for (let slot = first, start = first; slot < first + count; slot++) {
    const mark = owners.charCodeAt(slot);
    if (slot + 1 < first + count && owners.charCodeAt(slot + 1) === mark) continue;
    if (slot - start >= count / 70) bands.push({ mark, first: start, last: slot });
    start = slot + 1;
  }
  return bands;
}
