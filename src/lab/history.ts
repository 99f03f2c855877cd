import type { FlushEvent, StepEvent, TraceEvent } from "../engine/trace";
import type { Production } from "../scenarios/production";
import type { RedisProcess } from "../sim/process";
import { DiskHistory } from "./disk-history";
import { KeyHistory } from "./key-history";
import type { Moments } from "./moments";
import type { Observer } from "./observers/observer";
import { OBSERVERS } from "./observers/registry";
import type { KeysCache } from "./views/keys";
import type { Iteration } from "./views/source";

const ITERATIONS_KEPT = 8;

/** Listens to one node's trace, and keeps the little of it that the views draw. */
export class History {
  readonly iterations: StepEvent[][] = [];
  typedIteration: Iteration | undefined = undefined;
  readonly keys: KeyHistory;
  readonly disk: DiskHistory;
  readonly observers: readonly Observer[];
  readonly keysCache: KeysCache = {};
  lastStep: StepEvent | undefined = undefined;

  constructor(
    readonly redis: RedisProcess,
    production: Production,
    private readonly moments: Moments,
    private readonly isConsole: (clientId: number) => boolean,
    private readonly onFlush: (command: FlushEvent["command"]) => void,
  ) {
    const { cast, duration } = production;
    this.keys = new KeyHistory(redis, isConsole);
    // A scenario's ledger counts the writes of its first server alone.
    this.disk = new DiskHistory(redis === cast.redis ? cast : { redis }, duration);
    this.observers = OBSERVERS.map((Kind) => new Kind({ redis, production, isConsole }));
    redis.server.listen((event) => this.hear(event));
    redis.chronicle.listeners.push(moments.review);
  }

  private hear(event: TraceEvent): void {
    if (event.kind === "step") {
      this.addStep(event);
      return;
    }
    if (event.kind === "flush") this.onFlush(event.command);
    else if (event.kind === "key") this.keys.addEvent(event);
    for (const observer of this.observers) observer.onProbe?.(event);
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
    for (const observer of this.observers) observer.onStep?.(event, typed);
    this.moments.hear(event, this.redis);
  }
}
