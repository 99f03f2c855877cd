import type { Curve, CurvePoint } from "../../actors/latency-recorder";
import type { Nanos } from "../../common/time";
import type { ViewSource } from "./source";

export type { Curve, CurvePoint };

export interface MetricsView {
  readonly curve: Curve;
  readonly ghost: Curve | undefined;
  /** The whole of each curve as one point. */
  readonly overall: CurvePoint | undefined;
  readonly ghostOverall: CurvePoint | undefined;
}

/** Replies leave in batches, so a rate is only telling over a `window` that holds a few of them. */
export function metricsView(
  { curve, ghost = [] }: ViewSource,
  { window = 0 }: { readonly window?: Nanos },
): MetricsView {
  return {
    curve: widen(curve, window),
    ghost: ghost.length > 0 ? widen(ghost, window) : undefined,
    overall: curve.length > 0 ? pool(curve) : undefined,
    ghostOverall: ghost.length > 0 ? pool(ghost) : undefined,
  };
}

/** Like the recorder, it gives only the windows that have closed. */
function widen(curve: Curve, window: Nanos): Curve {
  if (curve.length === 0) return curve;
  const size = Math.max(1, Math.round(window / curve[0].end));
  return Array.from({ length: Math.floor(curve.length / size) }, (_, index) =>
    pool(curve.slice(index * size, (index + 1) * size)),
  );
}

/** The points are equally wide, so a point's rate is its weight. */
function pool(points: Curve): CurvePoint {
  const rates = points.reduce((sum, { opsPerSec }) => sum + opsPerSec, 0);
  const waits = points.reduce((sum, point) => sum + point.opsPerSec * point.meanLatency, 0);
  return {
    start: points[0].start,
    end: points[points.length - 1].end,
    opsPerSec: rates / points.length,
    meanLatency: rates && waits / rates,
    maxLatency: Math.max(...points.map(({ maxLatency }) => maxLatency)),
  };
}
