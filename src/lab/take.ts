import type { Nanos } from "../common/time";
import type { Scenario } from "../scenarios/scenario";
import type { Journal } from "./journal";
import { World } from "./world";

const EVENTS_PER_SLICE = 64;
/** A quiet stretch has few events, but the film needs its frames as much as a busy one's. */
const FEWEST_SLICES = 200;

/** Long work, in slices. It yields how far it has come, from 0 to 1, when it can tell. */
export type Slices = Generator<number | undefined, void, undefined>;

/** A node, by its side and its place in that world's `histories`. */
export interface NodeRef {
  readonly side: number;
  readonly node: number;
}

/** A place on the timeline: a time, or the end of one node's nth step. */
export type Place = { readonly time: Nanos } | (NodeRef & { readonly steps: number });

/** One playing of a journal from its start: every side's world, at one time. It only goes forward. */
export class Take {
  readonly worlds: readonly World[];
  now: Nanos = 0;

  constructor(scenario: Scenario, journal: Journal) {
    this.worlds = journal.setup.variants.map((_, side) => new World(scenario, journal, side));
  }

  get nextAt(): Nanos {
    return this.earliest().nextAt;
  }

  /** The step that stepping back from here should show. */
  previousStep({ side, node }: NodeRef): number {
    const history = this.worlds[side].histories.at(node);
    if (!history) return 0;
    const { redis } = history;
    return this.now > (history.lastStep?.end ?? Infinity) ? redis.steps : redis.steps - 1;
  }

  canReach(place: Place): boolean {
    return "time" in place ? place.time >= this.now : place.steps > this.previousStep(place);
  }

  /** Runs all that is due up to `time`, unless `stop` says so first. It sees whose turn is next. */
  *runUntil(time: Nanos, stop?: (next: World) => boolean): Slices {
    const stride = Math.ceil(time / FEWEST_SLICES);
    for (let events = 1, sliceEnd = this.now + stride; ; events++) {
      const world = this.earliest();
      const { nextAt } = world;
      if (stop?.(world) || (nextAt === Infinity && time === Infinity)) break;
      if (Math.min(nextAt, time) > sliceEnd) {
        this.setTime(sliceEnd);
        yield stop ? undefined : sliceEnd / time;
        sliceEnd = this.now + stride;
        continue;
      }
      this.now = Math.max(this.now, Math.min(nextAt, time));
      if (nextAt > time) break;
      world.runNext();
      if (events % EVENTS_PER_SLICE !== 0) continue;
      this.setTime(nextAt);
      yield stop ? undefined : nextAt / time;
    }
    this.setTime(this.now);
  }

  /** Goes no further than `limit`, and gives up where `stop` says so. */
  *runTo(place: Place, limit: Nanos = Infinity, stop?: () => boolean): Slices {
    if ("time" in place) return yield* this.runUntil(Math.min(place.time, limit), stop);
    const world = this.worlds[place.side];
    const arrived = (): boolean => world.histories.length > place.node;
    if (!arrived()) yield* this.runUntil(limit, arrived);
    const history = world.histories[place.node];
    const { redis } = history;
    const taken = (): boolean => redis.steps >= place.steps;
    yield* this.runUntil(limit, () => taken() || !world.mayStep(redis) || stop?.() === true);
    if (!taken()) return;
    // The step is shown finished, with whatever arrived meanwhile, unless another thread's starts first.
    const end = Math.min(limit, history.lastStep?.end ?? 0);
    yield* this.runUntil(end, (next) => next === world && world.stepIsNext(redis));
    this.setTime(Math.max(this.now, Math.min(end, this.nextAt)));
  }

  setTime(now: Nanos): void {
    this.now = now;
    for (const { scheduler } of this.worlds) scheduler.now = now;
  }

  private earliest(): World {
    const { worlds } = this;
    let first = worlds[0];
    for (let side = 1; side < worlds.length; side++) {
      if (worlds[side].nextAt < first.nextAt) first = worlds[side];
    }
    return first;
  }
}
