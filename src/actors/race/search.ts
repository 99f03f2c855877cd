import { RedisProcess } from "../../sim/process";
import { Simulation } from "../../sim/simulation";
import { type Actor, andThen, spawn } from "../actor";
import { Heat } from "./heat";
import { HARMLESS, LASTING, LONGEST_ORDER, type Order, type RaceRules, type Verdict } from "./race";

const MOST_ORDERS = 20_000;
/** Once lasting harm has been found, it looks no further than this for a shorter way to it. */
const ENOUGH_ORDERS = 1000;

/** An abandoned race leaves timers behind, and they go with the server. */
const ORDERS_PER_SERVER = 100;

export interface Findings {
  readonly tried: number;
  /** Every order of these entrants has been tried. */
  readonly exhaustive: boolean;
  /** The shortest of the orders that end worst, and how many end with the same verdict. */
  readonly worst?: { readonly order: Order; readonly verdict: Verdict; readonly alike: number };
}

/** Who has yet to be tried at one step of an order, starting with the one being tried. */
type Fork = number[];

/**
 * Runs the race in one order after another, depth first, on a server of its own. No state is
 * copied: each order is played from the start. It yields its findings after each.
 */
export function* searchOrders(rules: RaceRules, epochMs: number): Generator<Findings, void> {
  const boot = (): RedisProcess =>
    new RedisProcess(new Simulation(0, epochMs), { config: { save: [] } });
  let process = boot();
  const path: Fork[] = [];
  const counts = new Map<string, number>();
  let worst: Omit<NonNullable<Findings["worst"]>, "alike"> | undefined;
  let cutShort = false;
  for (let tried = 1; ; tried++) {
    if (tried % ORDERS_PER_SERVER === 0) process = boot();
    const heat = new Heat(process, rules);
    finish(process, follow(heat, path));
    const { order, over } = heat;
    const verdict = heat.race.judge();
    heat.abandon();
    cutShort ||= !over;
    if (over && verdict.gravity > HARMLESS) {
      counts.set(verdict.name, (counts.get(verdict.name) ?? 0) + 1);
      const graver = verdict.gravity - (worst?.verdict.gravity ?? HARMLESS);
      if (!worst || graver > 0 || (graver === 0 && order.length < worst.order.length)) {
        worst = { order, verdict };
      }
    }
    while (path.at(-1)?.length === 1) path.pop();
    path.at(-1)?.shift();
    yield {
      tried,
      exhaustive: path.length === 0 && !cutShort,
      worst: worst && { ...worst, alike: counts.get(worst.verdict.name) ?? 0 },
    };
    const limit = worst?.verdict.gravity === LASTING ? ENOUGH_ORDERS : MOST_ORDERS;
    if (path.length === 0 || tried >= limit) return;
  }
}

/** Plays the path, and lengthens it until the race is over or nobody can move. */
function* follow(heat: Heat, path: Fork[]): Actor {
  yield* heat.prepare();
  for (let depth = 0; !heat.over && depth < LONGEST_ORDER; depth++) {
    const fork = path.at(depth) ?? heat.ready;
    if (fork.length === 0) return;
    path[depth] = fork;
    yield* heat.play(fork[0]);
  }
}

function finish({ sim }: RedisProcess, work: Actor): void {
  const progress = { done: false };
  spawn(andThen(work, () => (progress.done = true)));
  while (!progress.done) sim.scheduler.runNext();
}
