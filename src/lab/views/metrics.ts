import type { Curve } from "../../actors/latency-recorder";
import type { ViewSource } from "./source";

export interface MetricsView {
  readonly curve: Curve;
  readonly ghost: Curve | undefined;
}

export function metricsView({ curve, ghost }: ViewSource, _params: object): MetricsView {
  return { curve, ghost };
}
