import type { Nanos } from "../common/time";
import type { StepEvent, TraceEvent } from "../engine/trace";
import type { Cast } from "../scenarios/scenario";
import type { Iteration, KeyChange } from "./views/source";

const ITERATIONS_KEPT = 8;
const KEY_CHANGES_KEPT = 256;

/** Listens to a server's trace, and keeps the little of it that the views draw. */
export class History {
  readonly iterations: StepEvent[][] = [];
  typedIteration: Iteration | undefined = undefined;
  keyChanges: KeyChange[] = [];
  readonly moments: { readonly id: string; readonly time: Nanos }[] = [];
  lastStep: StepEvent | undefined = undefined;
  private changes = 0;
  private awaited: [string, (event: StepEvent) => boolean][];

  constructor(
    private readonly cast: Cast,
    private readonly isConsole: (clientId: number) => boolean,
  ) {
    this.awaited = Object.entries(cast.moments ?? {});
    cast.redis.server.trace = (event): void => this.hear(event);
  }

  private hear(event: TraceEvent): void {
    if (event.kind === "step") {
      this.addStep(event);
      return;
    }
    const { db, key } = event;
    const time = this.cast.redis.sim.scheduler.now;
    this.keyChanges.push({ ordinal: this.changes++, time, db, key, event: event.event });
    if (this.keyChanges.length >= 2 * KEY_CHANGES_KEPT) {
      this.keyChanges = this.keyChanges.slice(KEY_CHANGES_KEPT);
    }
  }

  private addStep(event: StepEvent): void {
    const { iterations } = this;
    const { step } = event;
    if (step.name === "poll" && iterations.push([]) > ITERATIONS_KEPT) iterations.shift();
    const current = iterations[iterations.length - 1];
    current.push(event);
    this.lastStep = event;
    if (step.name === "execute" && this.isConsole(step.client)) this.typedIteration = current;
    for (const [id, happens] of this.awaited) {
      if (!happens(event)) continue;
      this.moments.push({ id, time: event.start });
      this.awaited = this.awaited.filter(([other]) => other !== id);
    }
  }
}
