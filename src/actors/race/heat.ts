import type { Reply } from "../../common/resp/reply";
import { MICROSECOND } from "../../common/time";
import type { RedisProcess } from "../../sim/process";
import { type Actor, sleep } from "../actor";
import { causeOf } from "../app/failure";
import { Redis } from "../app/redis";
import { RedisClient } from "../redis-client";
import type { Move, Order, Race, RaceRules } from "./race";
import { replyTo, Runner } from "./runner";

/** After each move, for what it sets off, such as the message that wakes a waiter. */
const SETTLING_TIME = 500 * MICROSECOND;

/** A move that has been made. */
export interface Turn {
  readonly mover: number;
  readonly move: Move;
  /** Undefined if none came. */
  readonly reply: Reply | undefined;
}

/** One running of a race, a move at a time, on a real server. */
export class Heat {
  readonly race: Race;
  readonly runners: readonly Runner[];
  order: Order = "";

  constructor(
    private readonly process: RedisProcess,
    rules: RaceRules,
  ) {
    this.race = rules(process);
    this.runners = this.race.entrants.map((entrant) => new Runner(process, entrant));
  }

  /** Those who can move now. */
  get ready(): number[] {
    return [...this.runners.keys()].filter((mover) => this.runners[mover].next);
  }

  get over(): boolean {
    return this.runners.every(
      ({ next, ending, entrant }) =>
        ending !== undefined || entrant.optional || (entrant.endless && !next),
    );
  }

  *prepare(): Actor {
    const client = new RedisClient(this.process);
    try {
      yield* this.race.prepare(new Redis((argv) => replyTo(client, argv)));
    } catch (thrown) {
      // The entrants will meet the same fault, and show it.
      causeOf(thrown);
    }
    client.close();
  }

  /** Does nothing if that entrant cannot move. */
  *play(mover: number): Actor<Turn | undefined> {
    const runner = this.runners.at(mover);
    const move = runner?.next;
    if (!move) return undefined;
    const reply = yield* runner.takeTurn();
    yield sleep(this.process.sim.scheduler, SETTLING_TIME);
    this.order += `${mover + 1}`;
    return { mover, move, reply };
  }

  abandon(): void {
    for (const runner of this.runners) runner.abandon();
  }
}
