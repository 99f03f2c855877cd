import type { RedisProcess } from "../../sim/process";
import { type Actor, spawn } from "../actor";
import { Heat } from "./heat";
import { LONGEST_ORDER, type Order, type RaceRules } from "./race";
import { type Findings, searchOrders } from "./search";

/** The race that a learner steps, on the scenario's own server. It sends nothing until asked to. */
export class Stepper {
  heat: Heat;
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
    this.restart ||= !continues;
    this.wanted = order;
    if (!this.busy) spawn(this.catchUp());
  }

  /** On a scratch server, so it leaves no trace in this world. */
  search(): Generator<Findings, void> {
    return searchOrders(this.rules, this.process.sim.epochMs);
  }

  private *catchUp(): Actor {
    this.busy = true;
    for (;;) {
      if (this.restart) {
        this.restart = false;
        this.heat.abandon();
        this.heat = new Heat(this.process, this.rules);
      }
      if (!this.heat.opening) {
        yield* this.heat.prepare();
        continue;
      }
      const mover = this.pending.shift();
      if (mover === undefined) break;
      yield* this.heat.play(mover);
    }
    this.busy = false;
  }
}
