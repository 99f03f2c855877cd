import {
  type Lane,
  REQUEST_COSTS,
  type RequestCost,
  SPANS_KEPT_FOR,
  Timesheet,
} from "../../actors/threads/timesheet";
import { type Nanos, SECOND } from "../../common/time";
import { findExhibit, type ViewSource } from "./source";

export type { Lane } from "../../actors/threads/timesheet";

export interface CpuView {
  readonly design: Timesheet["design"];
  readonly now: Nanos;
  /** How far back the lanes go. They end at `now`. */
  readonly window: Nanos;
  readonly lanes: readonly Lane[];
  /** The rest are means over the run so far. */
  readonly requests: number;
  readonly perSecond: number;
  readonly costs: readonly (readonly [cost: RequestCost, each: Nanos])[];
  readonly requestTime: Nanos;
  readonly systemCallShare: number;
  readonly lockWaitShare: number;
}

export function cpuView(source: ViewSource): CpuView | undefined {
  const sheet = findExhibit(source, Timesheet);
  if (!sheet) return undefined;
  const { now } = source;
  const { design, requests, requestTime, systemCallShare, lockWaitShare } = sheet;
  return {
    ...{ design, now, requests, requestTime, systemCallShare, lockWaitShare },
    window: SPANS_KEPT_FOR,
    lanes: sheet.lanes.map((lane) => ({
      ...lane,
      spans: lane.spans.filter(({ start, end }) => start <= now && end > now - SPANS_KEPT_FOR),
    })),
    perSecond: now && (requests * SECOND) / now,
    costs: REQUEST_COSTS.map((cost) => [cost, sheet.meanOf(cost)]),
  };
}
