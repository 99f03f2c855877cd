import { Application } from "../../actors/app/application";
import { MILLISECOND, type Nanos, SECOND } from "../../common/time";
import { surveyDeadlines } from "../../engine/inspect/deadlines";
import { ExpiryHistory } from "../observers/expiry";
import { type Census, takeCensus } from "./census";
import { findExhibit, observerOf, type ViewSource } from "./source";

const BUCKETS_READ = 8192;
const SECONDS_AHEAD = 90;

/** By whole seconds since the run began. */
export type PerSecond = ReadonlyMap<number, number>;

export interface DeadlinesView {
  /** Keys that Redis has removed for being overdue. */
  readonly expired: PerSecond;
  /** Deadlines in the engine's tables. Those of a large table are estimated from a sample. */
  readonly due: PerSecond;
  readonly dueLater: number;
  readonly census: Census;
  /** Queries a second, where the scenario has a database. */
  readonly capacity: number | undefined;
}

export function deadlinesView(source: ViewSource): DeadlinesView {
  const { server, now, wallMs } = source;
  const add = (counts: Map<number, number>, time: Nanos, count: number): void => {
    const second = Math.floor(time / SECOND);
    counts.set(second, (counts.get(second) ?? 0) + count);
  };

  const expired = new Map<number, number>();
  for (const tick of observerOf(source, ExpiryHistory).ticks) add(expired, tick.time, tick.expired);

  const due = new Map<number, number>();
  let dueLater = 0;
  const startMs = wallMs - Math.floor(now / MILLISECOND);
  surveyDeadlines(server.databases, BUCKETS_READ, (unixMs, keys) => {
    // An overdue key stays at its deadline: counted at `now`, they would look like an avalanche.
    const time = (unixMs - startMs) * MILLISECOND;
    if (time - now < SECONDS_AHEAD * SECOND) add(due, Math.max(0, time), keys);
    else dueLater += keys;
  });
  const capacity = findExhibit(source, Application)?.db.capacity;
  return { expired, due, dueLater, census: takeCensus(source), capacity };
}
