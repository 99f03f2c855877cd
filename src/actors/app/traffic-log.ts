import { MILLISECOND, type Nanos, SECOND } from "../../common/time";
import type { Scheduler } from "../../sim/scheduler";

export const WINDOW: Nanos = 200 * MILLISECOND;
const WINDOWS_KEPT = 600;

export type Counts = Readonly<Record<string, number | undefined>>;

export interface TrafficWindow {
  readonly end: Nanos;
  /** How often each thing happened. */
  readonly counts: Counts;
  /** What each gauge, such as a queue's length, read at the end. */
  readonly levels: Counts;
  /** Of the requests that ended, well or badly. Both are 0 if none did. */
  readonly latency: { readonly p50: Nanos; readonly p99: Nanos };
}

/** An application's dashboard: counters, gauges and latency, in windows of equal width. */
export class TrafficLog {
  /** The latest closed windows, oldest first. */
  readonly windows: TrafficWindow[] = [];
  readonly gauges: Record<string, () => number> = {};
  private counts: Record<string, number> = {};
  private latencies: Nanos[] = [];
  private readonly totals: Record<string, number> = {};
  private readonly peaks: Record<string, number> = {};

  constructor(
    private readonly scheduler: Scheduler,
    private readonly onWindow: () => void,
    readonly width: Nanos = WINDOW,
  ) {
    scheduler.at(width, () => this.closeWindow());
  }

  count(name: string, times = 1): void {
    this.counts[name] = (this.counts[name] ?? 0) + times;
  }

  time(latency: Nanos): void {
    this.latencies.push(latency);
  }

  total(name: string): number {
    return (this.totals[name] ?? 0) + (this.counts[name] ?? 0);
  }

  /** Per second, in the latest closed window. */
  rate(name: string): number {
    return ((this.windows.at(-1)?.counts[name] ?? 0) * SECOND) / this.width;
  }

  /** Per second, in the busiest window so far. */
  peakRate(name: string): number {
    return ((this.peaks[name] ?? 0) * SECOND) / this.width;
  }

  private closeWindow(): void {
    const { counts, totals, peaks, scheduler } = this;
    for (const [name, count] of Object.entries(counts)) {
      totals[name] = (totals[name] ?? 0) + count;
      peaks[name] = Math.max(peaks[name] ?? 0, count);
    }
    const sorted = Float64Array.from(this.latencies).sort();
    const rank = (share: number): Nanos => sorted.at(Math.ceil(sorted.length * share) - 1) ?? 0;
    const latency = { p50: rank(0.5), p99: rank(0.99) };
    const levels = Object.fromEntries(
      Object.entries(this.gauges).map(([name, read]) => [name, read()]),
    );
    this.windows.push({ end: scheduler.now, counts, levels, latency });
    if (this.windows.length > WINDOWS_KEPT) this.windows.shift();
    this.counts = {};
    this.latencies = [];
    scheduler.at(scheduler.now + this.width, () => this.closeWindow());
    this.onWindow();
  }
}
