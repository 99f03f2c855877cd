import { Application } from "../../actors/app/application";
import { MILLISECOND, type Nanos, SECOND } from "../../common/time";
import { entriesBetween } from "../../engine/structures/dict-inspection";
import { findExhibit, type ViewSource } from "./source";

const DEADLINES_READ = 10_000;
const SECONDS_AHEAD = 90;

/** By whole seconds since the run began. */
export type PerSecond = ReadonlyMap<number, number>;

export interface ExpiryView {
  /** Keys that Redis has removed for being overdue. */
  readonly expired: PerSecond;
  /** Deadlines in the engine's table. Beyond 10,000 they are estimated from that many. */
  readonly due: PerSecond;
  readonly dueLater: number;
  readonly permanent: number;
  /** Queries a second. */
  readonly capacity: number;
}

export function expiryView(source: ViewSource, _params: object): ExpiryView | undefined {
  const app = findExhibit(source, Application);
  if (!app) return undefined;
  const { server, now, wallMs } = source;
  const { values, deadlines } = server.databases[0];
  const add = (counts: Map<number, number>, time: Nanos, count: number): void => {
    const second = Math.floor(time / SECOND);
    counts.set(second, (counts.get(second) ?? 0) + count);
  };

  const expired = new Map<number, number>();
  let before = app.log.windows.at(0)?.levels.expired ?? 0;
  for (const { end, levels } of app.log.windows) {
    add(expired, end - 1, Math.max(0, (levels.expired ?? 0) - before));
    before = levels.expired ?? 0;
  }
  add(expired, now, Math.max(0, server.stats.expiredKeys - before));

  const due = new Map<number, number>();
  const sample = entriesBetween(deadlines, 0, DEADLINES_READ);
  const weight = deadlines.size / sample.length;
  let dueLater = 0;
  for (const { value } of sample) {
    // An overdue key stays at its deadline: counted at `now`, they would look like an avalanche.
    const left = (Number(value) - wallMs) * MILLISECOND;
    if (left < SECONDS_AHEAD * SECOND) add(due, Math.max(0, now + left), weight);
    else dueLater += weight;
  }
  const permanent = values.size - deadlines.size;
  return { expired, due, dueLater, permanent, capacity: app.db.capacity };
}
