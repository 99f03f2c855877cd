import type { Bytes } from "../../../common/bytes";

const WORD_BITS = 32;

/** Consecutive bytes that the subsequence takes from both strings, and where they start in each. */
export interface Run {
  readonly inFirst: number;
  readonly inSecond: number;
  readonly length: number;
}

export function tableBytes(first: Bytes, second: Bytes): number {
  return (first.length + 1) * wordsPerRow(second) * Int32Array.BYTES_PER_ELEMENT;
}

/** The longest common subsequence, last run first. Ties fall as in Redis's lcsCommand. */
export function commonRuns(first: Bytes, second: Bytes): Run[] {
  const table = fillTable(first, second);
  const words = wordsPerRow(second);
  const runs: Run[] = [];
  let row = first.length;
  let column = second.length;
  while (row > 0 && column > 0) {
    const end = row;
    while (row > 0 && column > 0 && first[row - 1] === second[column - 1]) {
      row--;
      column--;
    }
    if (row < end) runs.push({ inFirst: row, inSecond: column, length: end - row });
    else if ((table[row * words + ((column - 1) >>> 5)] >>> (column - 1)) & 1) column--;
    else row--;
  }
  return runs;
}

/**
 * The textbook table, which Redis fills cell by cell, holds the answer for every pair of prefixes.
 * Along a row it rises by at most one, so a bit per cell is enough, set where the row stays level.
 * One addition then works out 32 cells: its carry moves each rise left to the earliest new match.
 */
function fillTable(first: Bytes, second: Bytes): Int32Array {
  const words = wordsPerRow(second);
  const positions = positionsOfBytes(first, second);
  const table = new Int32Array((first.length + 1) * words).fill(-1, 0, words);
  for (let row = 0; row < first.length; row++) {
    const matches = positions[first.charCodeAt(row)];
    let carry = 0;
    for (let word = 0; word < words; word++) {
      const level = table[row * words + word];
      const matched = level & matches[word];
      const sum = (level + matched + carry) | 0;
      carry = (matched | (level & ~sum)) >>> 31;
      table[(row + 1) * words + word] = sum | (level & ~matched);
    }
  }
  return table;
}

/** For each byte of `first`, a row of bits that says where `second` has it. */
function positionsOfBytes(first: Bytes, second: Bytes): Int32Array[] {
  const positions = new Array<Int32Array>(256);
  for (let at = 0; at < first.length; at++) {
    positions[first.charCodeAt(at)] ??= new Int32Array(wordsPerRow(second));
  }
  for (let at = 0; at < second.length; at++) {
    const bits = positions.at(second.charCodeAt(at));
    if (bits) bits[at >>> 5] |= 1 << at;
  }
  return positions;
}

function wordsPerRow(second: Bytes): number {
  return Math.ceil(second.length / WORD_BITS);
}
