import type { Nanos } from "../common/time";
import type { FlushEvent, StepEvent, TraceEvent } from "../engine/trace";
import type { Production } from "../scenarios/production";
import { BloomHistory } from "./bloom-history";
import { DiskHistory } from "./disk-history";
import { KeyHistory } from "./key-history";
import type { Iteration } from "./views/source";

const ITERATIONS_KEPT = 8;

/** Listens to a server's trace, and keeps the little of it that the views draw. */
export class History {
  readonly iterations: StepEvent[][] = [];
  typedIteration: Iteration | undefined = undefined;
  readonly keys: KeyHistory;
  readonly disk: DiskHistory;
  readonly bloom: BloomHistory;
  readonly moments: { readonly id: string; readonly time: Nanos }[] = [];
  lastStep: StepEvent | undefined = undefined;
  /** Unset while replaying. */
  onFlush: ((command: FlushEvent["command"]) => void) | undefined = undefined;
  private awaited: [string, (event: StepEvent) => boolean][];

  constructor(
    production: Production,
    private readonly isConsole: (clientId: number) => boolean,
  ) {
    const { cast, duration } = production;
    this.keys = new KeyHistory(cast.redis, isConsole);
    this.disk = new DiskHistory(cast, duration);
    this.bloom = new BloomHistory(cast.redis);
    this.awaited = Object.entries(cast.moments ?? {});
    cast.redis.server.trace = (event): void => this.hear(event);
    production.onReview = (): void => {
      if (this.lastStep) this.findMoments(this.lastStep, cast.redis.sim.scheduler.now);
    };
    cast.redis.chronicle.listeners.push(production.onReview);
  }

  private hear(event: TraceEvent): void {
    if (event.kind === "step") this.addStep(event);
    else if (event.kind === "flush") this.onFlush?.(event.command);
    else if (event.kind === "bloom") this.bloom.addUse(event);
    else if (event.kind === "key") {
      this.keys.addEvent(event);
      this.bloom.addKeyEvent(event);
    }
  }

  private addStep(event: StepEvent): void {
    const { iterations } = this;
    const { step } = event;
    if (step.name === "poll" && iterations.push([]) > ITERATIONS_KEPT) iterations.shift();
    if (step.name === "poll") this.disk.sampleIfDue(event.start);
    const current = iterations[iterations.length - 1];
    // A long script takes thousands of steps, which are drawn as one.
    const last = current.at(-1);
    const continues =
      step.name === "execute" && last?.step.name === "execute" && last.step.unfinished;
    if (continues) current[current.length - 1] = { ...event, start: last.start };
    else current.push(event);
    this.lastStep = event;
    this.keys.addStep(event);
    const typed = step.name === "execute" && this.isConsole(step.client);
    if (typed) this.typedIteration = current;
    this.bloom.endStep(typed, event.start);
    this.findMoments(event, event.start);
  }

  private findMoments(event: StepEvent, time: Nanos): void {
    for (const [id, happens] of this.awaited) {
      if (!happens(event)) continue;
      this.moments.push({ id, time });
      this.awaited = this.awaited.filter(([other]) => other !== id);
    }
  }
}
