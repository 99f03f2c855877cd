import type { RedisProcess } from "../../sim/process";
import { type Actor, spawn } from "../actor";
import { Heat, type Turn } from "./heat";
import { LONGEST_ORDER, type Order, type RaceRules, type Reading } from "./race";
import { type Findings, searchOrders } from "./search";

/** A move, with what the stores held on each side of it. */
export interface RecordedTurn extends Turn {
  readonly before: readonly Reading[];
  readonly after: readonly Reading[];
}

/** The race that a learner steps, on the scenario's own server. It sends nothing until asked to. */
export class Stepper {
  heat: Heat;
  /** What the stores held once they had been prepared. */
  opening: readonly Reading[] | undefined = undefined;
  turns: RecordedTurn[] = [];
  /** The order that was last asked for. */
  wanted: Order | undefined = undefined;
  busy = false;
  /** The moves of `wanted` that have yet to be tried, and whether on a new heat. */
  private pending: number[] = [];
  private restart = false;

  constructor(
    private readonly process: RedisProcess,
    private readonly rules: RaceRules,
  ) {
    this.heat = new Heat(process, rules);
  }

  /**
   * Makes the moves that `order` adds to the one before. Any other order is played from the start,
   * which is how moves are undone. A move by someone who cannot move is passed over.
   */
  follow(order: Order): void {
    const before = this.wanted ?? "";
    const continues = order.length > before.length && order.startsWith(before);
    const digits = order.slice(continues ? before.length : 0, LONGEST_ORDER).match(/[1-9]/g) ?? [];
    this.pending = [...(continues ? this.pending : []), ...digits.map((digit) => +digit - 1)];
    this.restart ||= !continues || this.wanted === undefined;
    this.wanted = order;
    if (!this.busy) spawn(this.catchUp());
  }

  /** On a scratch server, so it leaves no trace in this world. */
  search(): Generator<Findings, void> {
    return searchOrders(this.rules, this.process.sim.epochMs);
  }

  private *catchUp(): Actor {
    this.busy = true;
    while (this.restart || this.pending.length > 0) {
      yield* this.restart ? this.startAfresh() : this.playNext();
    }
    this.busy = false;
  }

  private *startAfresh(): Actor {
    this.restart = false;
    this.heat.abandon();
    this.heat = new Heat(this.process, this.rules);
    this.turns = [];
    yield* this.heat.prepare();
    this.opening = this.heat.race.read();
  }

  private *playNext(): Actor {
    const { heat } = this;
    const [mover] = this.pending.splice(0, 1);
    const before = heat.race.read();
    const turn = yield* heat.play(mover);
    if (turn) this.turns.push({ ...turn, before, after: heat.race.read() });
  }
}
