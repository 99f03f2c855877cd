import { formatRatio } from "../table";
import { judged } from "../targets";

const MOST_GROWTH = 1.1;

/** Bounded histories are trimmed in batches, so it compares the peaks of the two halves. */
export function judgedGrowth(readings: readonly number[]): string {
  const half = Math.ceil(readings.length / 2);
  const growth = Math.max(...readings.slice(half)) / Math.max(...readings.slice(0, half));
  return judged(formatRatio(growth), growth <= MOST_GROWTH);
}

export function formatMegabytes(bytes: number): string {
  return (bytes / 1e6).toFixed(1);
}
