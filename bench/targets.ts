import type { Frames } from "./frames";

/** Three frames at 60 Hz. */
export const LONGEST_REPLY_MS = 50;
const LEAST_ON_TIME = 0.95;

/** A table's cell for a figure that has a target. A miss is marked, and fails the run. */
export function judged(cell: string, met: boolean): string {
  if (met) return cell;
  process.exitCode = 1;
  return `**${cell} (missed)**`;
}

export function judgedMs(ms: number, mostMs: number): string {
  return judged(ms.toFixed(0), ms <= mostMs);
}

export function judgedOnTime({ onTime }: Frames): string {
  return judged(`${(100 * onTime).toFixed(1)}%`, onTime >= LEAST_ON_TIME);
}
