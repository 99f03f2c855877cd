import type { Nanos } from "../../common/time";
import type { TrafficLog } from "../app/traffic-log";
import type { Stop } from "./layers";

const ANSWERS_KEPT = 10_000;

/** How one request ended, and where. */
export interface LayerAnswer {
  readonly number: number;
  readonly stop: Stop;
  readonly askedAt: Nanos;
  readonly at: Nanos;
  /** For a stale answer, how long its price had been out of date when the user asked. */
  readonly age: Nanos | undefined;
  readonly failed: boolean;
}

/** Counts `stale` and `staleAge`, and for each stop such as `cdn.ended`, `.time`, `.stale`, `.failed`. */
export class AnswerLog {
  /** Oldest first. */
  latest: LayerAnswer[] = [];
  /** The number of a recent request to follow, for each stop. */
  readonly lastStale: Partial<Record<Stop, number>> = {};
  total = 0;
  greatestAge: Nanos = 0;

  constructor(private readonly log: TrafficLog) {}

  find(number: number): LayerAnswer | undefined {
    return this.latest.findLast((answer) => answer.number === number);
  }

  add(answer: LayerAnswer): void {
    const { log } = this;
    const { number, stop, askedAt, at, age, failed } = answer;
    this.total++;
    if (this.latest.push(answer) > 2 * ANSWERS_KEPT) this.latest = this.latest.slice(ANSWERS_KEPT);
    log.count(`${stop}.ended`);
    log.count(`${stop}.time`, at - askedAt);
    if (failed) log.count(`${stop}.failed`);
    if (age === undefined) return;
    log.count("stale");
    log.count("staleAge", age);
    log.count(`${stop}.stale`);
    this.lastStale[stop] = number;
    this.greatestAge = Math.max(this.greatestAge, age);
  }
}
