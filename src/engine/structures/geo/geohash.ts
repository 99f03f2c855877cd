// A geohash halves the map again and again, by longitude and by latitude in turn, and notes which
// half holds the point. Near points share their first bits, so a cell of the map is one range of
// scores in an ordinary sorted set. Redis: geohash.c.

export interface Position {
  readonly longitude: number;
  readonly latitude: number;
}

/** One square of a grid that has been halved `steps` times each way, counted from the south-west. */
export interface Cell {
  readonly column: number;
  readonly row: number;
  readonly steps: number;
}

export const MAX_LONGITUDE = 180;
/** Where a square Mercator map ends. */
export const MAX_LATITUDE = 85.05112878;
/** 52 bits in all, which a score holds exactly: cells of about 0.6 m. */
export const FINEST_STEPS = 26;

const WORD = 2 ** 32;
const LARGEST_HASH = 2 ** 64 - 2 ** 11;
const ALPHABET = "0123456789bcdefghjkmnpqrstuvwxyz";
const TEXT_LETTERS = 10;

export function cellAt({ longitude, latitude }: Position, steps: number, top = MAX_LATITUDE): Cell {
  const column = Math.floor(((longitude + MAX_LONGITUDE) / (2 * MAX_LONGITUDE)) * (1 << steps));
  return { column, row: Math.floor(((latitude + top) / (2 * top)) * (1 << steps)), steps };
}

export function westEdge(column: number, steps: number): number {
  return (column / (1 << steps)) * (2 * MAX_LONGITUDE) - MAX_LONGITUDE;
}

export function southEdge(row: number, steps: number): number {
  return (row / (1 << steps)) * (2 * MAX_LATITUDE) - MAX_LATITUDE;
}

/** The lowest score inside a cell, and the lowest past it. */
export function scoreRange({ column, row, steps }: Cell): [number, number] {
  const high = interleave(column >> 16, row >> 16) * WORD;
  const low = interleave(column & 0xffff, row & 0xffff);
  const side = 1 << (FINEST_STEPS - steps);
  return [(high + low) * side * side, (high + (low + 1)) * side * side];
}

export function scoreAt(position: Position): number {
  return scoreRange(cellAt(position, FINEST_STEPS))[0];
}

/** The middle of the score's cell, so not quite what was stored. Any score gives some position. */
export function positionOf(score: number): Position {
  const hash = Math.min(Math.max(score, 0), LARGEST_HASH);
  const [high, low] = [Math.floor(hash / WORD), hash >>> 0];
  const column = evenBits(high >>> 1) * 0x10000 + evenBits(low >>> 1);
  const row = evenBits(high) * 0x10000 + evenBits(low);
  const longitude = (westEdge(column, FINEST_STEPS) + westEdge(column + 1, FINEST_STEPS)) / 2;
  const latitude = (southEdge(row, FINEST_STEPS) + southEdge(row + 1, FINEST_STEPS)) / 2;
  return {
    longitude: Math.min(longitude, MAX_LONGITUDE),
    latitude: Math.min(latitude, MAX_LATITUDE),
  };
}

/** The standard text, whose map reaches the poles. The bits run out before its last letter. */
export function geohashText(position: Position): string {
  const { column, row } = cellAt(position, FINEST_STEPS, 90);
  let text = "";
  for (let shift = FINEST_STEPS - 5; text.length < TEXT_LETTERS; shift -= 5) {
    const twoLetters = interleave((column >> shift) & 31, (row >> shift) & 31);
    text += ALPHABET[twoLetters >> 5] + ALPHABET[twoLetters & 31];
  }
  return `${text}0`;
}

function interleave(column: number, row: number): number {
  return ((spread(column) << 1) | spread(row)) >>> 0;
}

/** Moves bit n of 16 to bit 2n. */
function spread(bits: number): number {
  bits = (bits | (bits << 8)) & 0x00ff00ff;
  bits = (bits | (bits << 4)) & 0x0f0f0f0f;
  bits = (bits | (bits << 2)) & 0x33333333;
  return (bits | (bits << 1)) & 0x55555555;
}

/** Undoes `spread`. */
function evenBits(word: number): number {
  word &= 0x55555555;
  word = (word | (word >> 1)) & 0x33333333;
  word = (word | (word >> 2)) & 0x0f0f0f0f;
  word = (word | (word >> 4)) & 0x00ff00ff;
  return (word | (word >> 8)) & 0xffff;
}
