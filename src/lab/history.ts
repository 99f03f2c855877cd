import type { FlushEvent, StepEvent, TraceEvent } from "../engine/trace";
import type { Production } from "../scenarios/production";
import type { RedisProcess } from "../sim/process";
import type { Moments } from "./moments";
import type { Observer } from "./observers/observer";
import { OBSERVERS } from "./observers/registry";
import type { ViewCache } from "./views/cache";
import type { Iteration } from "./views/source";

const ITERATIONS_KEPT = 8;

/** Listens to one node's trace, keeps its latest iterations, and passes the rest on to the observers. */
export class History {
  readonly iterations: StepEvent[][] = [];
  typedIteration: Iteration | undefined = undefined;
  readonly observers: readonly Observer[];
  readonly viewCache: ViewCache = {};
  lastStep: StepEvent | undefined = undefined;
  // Most observers want only one kind of event, and a run has millions.
  private readonly stepObservers: readonly Observer[];
  private readonly probeObservers: readonly Observer[];

  constructor(
    readonly redis: RedisProcess,
    production: Production,
    private readonly moments: Moments,
    private readonly isConsole: (clientId: number) => boolean,
    private readonly onFlush: (command: FlushEvent["command"]) => void,
  ) {
    this.observers = OBSERVERS.map((Kind) => new Kind({ redis, production, isConsole }));
    this.stepObservers = this.observers.filter((observer) => "onStep" in observer);
    this.probeObservers = this.observers.filter((observer) => "onProbe" in observer);
    redis.server.listen((event) => this.hear(event));
    redis.chronicle.listeners.push(moments.review);
  }

  private hear(event: TraceEvent): void {
    if (event.kind === "step") {
      this.addStep(event);
      return;
    }
    if (event.kind === "flush") this.onFlush(event.command);
    for (const observer of this.probeObservers) observer.onProbe?.(event);
  }

  private addStep(event: StepEvent): void {
    const { iterations } = this;
    const { step } = event;
    // Steps come in many shapes, so reading a field of one is slow.
    const { name } = step;
    if (name === "poll" && iterations.push([]) > ITERATIONS_KEPT) iterations.shift();
    const current = iterations[iterations.length - 1];
    // A long script takes thousands of steps, which are drawn as one.
    const last = current.at(-1);
    const continues = name === "execute" && last?.step.name === "execute" && last.step.unfinished;
    if (continues) current[current.length - 1] = { ...event, start: last.start };
    else current.push(event);
    this.lastStep = event;
    const typed = name === "execute" && this.isConsole(step.client);
    if (typed) this.typedIteration = current;
    for (const observer of this.stepObservers) observer.onStep?.(event, typed);
    this.moments.hear(event, this.redis);
  }
}
