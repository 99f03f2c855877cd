import { formatRatio } from "../table";
import { judged } from "../targets";

const MOST_GROWTH = 1.1;

/** Bounded histories are trimmed in batches, so it compares the peaks of the last quarter and the first. */
export function judgedGrowth(readings: readonly number[]): string {
  const quarter = Math.ceil(readings.length / 4);
  const growth = Math.max(...readings.slice(-quarter)) / Math.max(...readings.slice(0, quarter));
  return judged(formatRatio(growth), growth <= MOST_GROWTH);
}

export function formatMegabytes(bytes: number): string {
  return (bytes / 1e6).toFixed(1);
}
