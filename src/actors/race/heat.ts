import type { Reply } from "../../common/resp/reply";
import { MICROSECOND } from "../../common/time";
import type { RedisProcess } from "../../sim/process";
import { type Actor, sleep } from "../actor";
import { causeOf } from "../app/failure";
import { Redis } from "../app/redis";
import { RedisClient } from "../redis-client";
import type { Move, Order, Race, RaceRules, Reading } from "./race";
import { replyTo, Runner } from "./runner";

/** After each move, for what it sets off, such as the message that wakes a waiter. */
const SETTLING_TIME = 500 * MICROSECOND;

/** A move that has been made, and what the stores held on each side of it. */
export interface Turn {
  readonly mover: number;
  readonly move: Move;
  /** Undefined if none came. */
  readonly reply: Reply | undefined;
  readonly before: readonly Reading[];
  readonly after: readonly Reading[];
}

/** One running of a race, a move at a time, on a real server. */
export class Heat {
  readonly race: Race;
  readonly runners: readonly Runner[];
  readonly turns: Turn[] = [];
  /** What the stores held once they had been prepared. */
  opening: readonly Reading[] | undefined = undefined;

  constructor(
    private readonly process: RedisProcess,
    rules: RaceRules,
  ) {
    this.race = rules(process);
    this.runners = this.race.entrants.map((entrant) => new Runner(process, entrant));
  }

  get order(): Order {
    return this.turns.map(({ mover }) => mover + 1).join("");
  }

  /** Those who can move now. */
  get ready(): number[] {
    return [...this.runners.keys()].filter((mover) => this.runners[mover].next);
  }

  get over(): boolean {
    return this.runners.every(({ next, entrant }) => !next || entrant.optional);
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
    this.opening = this.race.read();
  }

  /** Does nothing if that entrant cannot move. */
  *play(mover: number): Actor {
    const runner = this.runners.at(mover);
    const move = runner?.next;
    if (!move) return;
    const before = this.race.read();
    const reply = yield* runner.takeTurn();
    yield sleep(this.process.sim.scheduler, SETTLING_TIME);
    this.turns.push({ mover, move, reply, before, after: this.race.read() });
  }

  abandon(): void {
    for (const runner of this.runners) runner.abandon();
  }
}
