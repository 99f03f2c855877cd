import type { Nanos } from "../common/time";
import { Production, type Summary } from "../scenarios/production";
import type { Scenario } from "../scenarios/scenario";
import { applyFault, type Fault } from "../sim/network/faults";
import type { RedisProcess } from "../sim/process";
import type { Scheduler } from "../sim/scheduler";
import { ConsoleClient, type Heard } from "./console-client";
import { History } from "./history";
import type { Input, Journal, LoggedInput } from "./journal";
import type { KeysCache } from "./views/keys";

/** One side of a run: a scenario's simulation, fed with that side's inputs from the journal. */
export class World {
  readonly production: Production;
  readonly scheduler: Scheduler;
  readonly redis: RedisProcess;
  readonly history: History;
  readonly keysCache: KeysCache = {};
  readonly consoles = new Map<number, ConsoleClient>();
  /** Unset while replaying, since the consoles have shown all that before. */
  onHeard: ((console: number, heard: Heard) => void) | undefined = undefined;
  /** How many replies the consoles have had. */
  answers = 0;
  /** The journal's inputs before this index have been applied, or are another side's. */
  cursor = 0;
  private summarised: { readonly at: Nanos; readonly summary: Summary } | undefined;

  constructor(
    scenario: Scenario,
    public journal: Journal,
    readonly side: number,
  ) {
    const { setup, epochMs, files } = journal;
    this.production = new Production(scenario, {
      ...setup,
      variant: setup.variants[side],
      epochMs,
      files,
    });
    this.scheduler = this.production.sim.scheduler;
    this.redis = this.production.cast.redis;
    this.history = new History(this.production, (id) => this.isConsole(id));
  }

  get nextAt(): Nanos {
    return this.dueInput?.time ?? this.scheduler.nextAt;
  }

  get stepIsNext(): boolean {
    return !this.dueInput && this.scheduler.next === this.redis.stepTimer;
  }

  /** False once the server has stopped and no input is left that might start it. */
  get mayStep(): boolean {
    return this.redis.server.running || this.nextInput !== undefined;
  }

  get nextInput(): LoggedInput | undefined {
    const { inputs } = this.journal;
    while (this.cursor < inputs.length && inputs[this.cursor].side !== this.side) this.cursor++;
    return this.cursor < inputs.length ? inputs[this.cursor] : undefined;
  }

  get summary(): Summary {
    const at = this.scheduler.now;
    if (this.summarised?.at !== at) this.summarised = { at, summary: this.production.summarise() };
    return this.summarised.summary;
  }

  get consoleOfClient(): Map<number, number> {
    const pairs = [...this.consoles].flatMap(([console, { client }]) =>
      client ? [[client.id, console] as const] : [],
    );
    return new Map(pairs);
  }

  runNext(): void {
    const due = this.dueInput;
    if (!due) {
      this.scheduler.runNext();
      return;
    }
    this.cursor++;
    this.scheduler.now = due.time;
    this.apply(due.input);
  }

  private get dueInput(): LoggedInput | undefined {
    const next = this.nextInput;
    return next && next.events <= this.scheduler.events ? next : undefined;
  }

  private apply(input: Input): void {
    switch (input.type) {
      case "command":
        this.console(input.console).send(input.argv);
        break;
      case "interrupt":
        this.console(input.console).hangUp();
        break;
      case "disconnect":
        this.console(input.console).hangUp();
        this.consoles.delete(input.console);
        break;
      case "knob":
        this.production.knobs[input.name] = input.value;
        break;
      case "cue":
        this.production.cast.onCue?.(input.cue);
        break;
      case "fault":
        this.strike(input.fault);
        break;
      case "order":
        this.production.cast.stepper?.follow(input.order);
        break;
      case "jumpWallClock":
        this.production.sim.epochMs += input.ms;
        break;
      case "startServer":
        this.redis.start();
        break;
      case "restartWithDefaults":
        this.redis.restartWithDefaults();
        break;
      case "killServer":
        this.redis.kill();
        break;
      case "cutPower":
        this.redis.cutPower();
    }
  }

  /** A click can name a node that has gone by the time that it gets here. */
  private strike(fault: Fault): void {
    const { sim } = this.production;
    if (!("node" in fault) || sim.network.places.get(fault.node)?.process) applyFault(sim, fault);
  }

  private console(id: number): ConsoleClient {
    const known = this.consoles.get(id);
    if (known) return known;
    const created = new ConsoleClient(this.redis, (heard) => {
      if (heard.kind === "reply") this.answers++;
      this.onHeard?.(id, heard);
    });
    this.consoles.set(id, created);
    return created;
  }

  private isConsole(clientId: number): boolean {
    for (const { client } of this.consoles.values()) if (client?.id === clientId) return true;
    return false;
  }
}
