import type { Nanos } from "../common/time";

/** What clients saw of the replies that arrived between `start` and `end`. */
export interface CurvePoint {
  readonly start: Nanos;
  readonly end: Nanos;
  readonly opsPerSec: number;
  /** Both are 0 when no reply arrived. */
  readonly meanLatency: Nanos;
  readonly maxLatency: Nanos;
}

export type Curve = readonly CurvePoint[];
