import { type Nanos, SECOND } from "../../common/time";
import { surveyDeadlines } from "../../engine/inspect/deadlines";
import type { Server } from "../../engine/server/server";
import { type Cycle, ExpiryHistory, SURVEYED_BUCKETS, type Tick } from "../observers/expiry";
import { type Census, takeCensus } from "./census";
import { hold } from "./hold";
import { observerOf, type ViewSource } from "./source";
import { type Excerpt, excerpt } from "./steps";

/** For this long a cycle that deleted keys is shown in place of later ones that found none. */
const NEWS_LASTS = 3 * SECOND;
const OPEN_ENDED_SPAN = 30 * SECOND;
const LONGEST_SPAN = 50 * SECOND;
/** What Redis's event loop allocates for one timer: aeTimeEvent, ae.h. */
const TIMER_BYTES = 64;
const STRETCHES = 64;

/** `drained`: many were dead, but too few keys are left for another round. */
export type Verdict = "again" | "enough" | "outOfTime" | "drained";

export interface RoundView {
  /** From 1. */
  readonly number: number;
  readonly db: number;
  readonly keys: readonly { readonly name: Excerpt; readonly leftMs: number }[];
  readonly dead: number;
  readonly percent: number;
  readonly verdict: Verdict;
}

export interface CycleView extends Omit<Cycle, "rounds"> {
  readonly rounds: readonly RoundView[];
}

/** One database's table of deadlines, in stretches of buckets. */
export interface TableView {
  readonly stretches: readonly { live: number; dead: number }[];
  /** Where the next round starts, as a share of the table. */
  readonly cursor: number;
}

export interface ExpiryView {
  readonly table: TableView | undefined;
  readonly census: Census;
  /** Why no cycle runs. */
  readonly halted: "off" | "replica" | "paused" | undefined;
  readonly cycle: CycleView | undefined;
  readonly budget: Nanos;
  readonly tolerablePercent: number;
  readonly lazy:
    { readonly key: Excerpt; readonly command: Excerpt; readonly isNews: boolean } | undefined;
  readonly deletedByCycle: number;
  readonly deletedOnAccess: number;
  /** What a timer for each key with a deadline would take. */
  readonly timerBytes: number;
  readonly span: readonly [from: Nanos, to: Nanos];
  readonly ticks: readonly Tick[];
}

export function expiryView(source: ViewSource): ExpiryView {
  const { server, now, duration, iterations } = source;
  const history = observerOf(source, ExpiryHistory);
  const { latest, fruitful, typedLazy } = history;
  const { slowBudget, tolerablePercent } = server.expiry;
  const census = takeCensus(source);
  const isRecent = (event?: { time: Nanos }): boolean => !!event && now - event.time < NEWS_LASTS;
  const cycle = hold(history.held, isRecent(fruitful) ? fruitful : latest, source);
  const lazy = isRecent(typedLazy) ? typedLazy : history.lazy;
  const justHappened = source.pace === 0 && lazy?.time === iterations.at(-1)?.at(-1)?.start;
  const length = duration === Infinity ? OPEN_ENDED_SPAN : Math.min(duration, LONGEST_SPAN);
  const from = Math.max(0, now - length);
  return {
    ...{ census, tolerablePercent },
    table: describeTable(source),
    halted: haltOf(server),
    cycle: cycle && { ...cycle, rounds: describeRounds(cycle, tolerablePercent) },
    budget: slowBudget,
    lazy: lazy && {
      key: excerpt(lazy.key),
      command: excerpt(lazy.command),
      isNews: justHappened || isRecent(typedLazy),
    },
    deletedByCycle: history.deletedByCycle,
    deletedOnAccess: history.deletedOnAccess,
    timerBytes: (census.live + census.dead) * TIMER_BYTES,
    span: [from, from + length],
    ticks: history.ticks.filter(({ time }) => time >= from).map((tick) => ({ ...tick })),
  };
}

/** Of the database that has the most deadlines. */
function describeTable({ server, wallMs }: ViewSource): TableView | undefined {
  const db = server.databases.reduce((a, b) => (b.deadlines.size > a.deadlines.size ? b : a));
  if (db.deadlines.size === 0) return undefined;
  const buckets = db.deadlines.table.length;
  const placeOf = (bucket: number): number => (bucket & (buckets - 1)) / buckets;
  const length = Math.min(STRETCHES, buckets);
  const stretches = Array.from({ length }, () => ({ live: 0, dead: 0 }));
  surveyDeadlines([db], SURVEYED_BUCKETS, (unixMs, keys, bucket) => {
    stretches[Math.floor(placeOf(bucket) * length)][wallMs > unixMs ? "dead" : "live"] += keys;
  });
  return { stretches, cursor: placeOf(db.expiryCursor) };
}

function haltOf({ expiry, replication, pause }: Server): ExpiryView["halted"] {
  if (!expiry.enabled) return "off";
  if (replication.master) return "replica";
  return pause.mode === "off" ? undefined : "paused";
}

function describeRounds(cycle: Cycle, tolerablePercent: number): RoundView[] {
  const { rounds, roundCount, outOfTime } = cycle;
  return rounds.map(({ db, keys }, at) => {
    const isLast = at === rounds.length - 1;
    const dead = keys.filter(({ leftMs }) => leftMs < 0).length;
    const percent = Math.floor((100 * dead) / (keys.length || 1));
    let verdict: Verdict = isLast ? "drained" : "again";
    if (keys.length > 0 && percent <= tolerablePercent) verdict = "enough";
    if (isLast && outOfTime) verdict = "outOfTime";
    return {
      ...{ db, dead, percent, verdict },
      number: isLast ? roundCount : at + 1,
      keys: keys.map(({ key, leftMs }) => ({ name: excerpt(key), leftMs })),
    };
  });
}
