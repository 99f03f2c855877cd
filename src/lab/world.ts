import type { Nanos } from "../common/time";
import type { FlushEvent } from "../engine/trace";
import { Production, type Summary } from "../scenarios/production";
import type { Scenario } from "../scenarios/scenario";
import { applyFault } from "../sim/network/faults";
import type { RedisProcess } from "../sim/process";
import type { Scheduler } from "../sim/scheduler";
import { ConsoleClient, type Heard } from "./console-client";
import { History } from "./history";
import type { Input, Journal, LoggedInput } from "./journal";
import { Moments } from "./moments";

const SERVER_EVENTS = {
  startServer: "start",
  restartWithDefaults: "restartWithDefaults",
  killServer: "kill",
  cutPower: "cutPower",
} as const;

/** One side of a run: a scenario's simulation, fed with that side's inputs from the journal. */
export class World {
  readonly production: Production;
  readonly scheduler: Scheduler;
  readonly moments: Moments;
  /** Of every node that there has been, in order of arrival, which a replay repeats. */
  readonly histories: History[] = [];
  readonly consoles = new Map<number, ConsoleClient>();
  /** Unset while replaying, since the consoles have shown all that before. */
  onHeard: ((console: number, heard: Heard) => void) | undefined = undefined;
  /** Hears that data is about to go. Unset while replaying. */
  onLoss: ((cause: FlushEvent["command"] | "removeNode") => void) | undefined = undefined;
  /** How many replies the consoles have had. */
  answers = 0;
  /** The journal's inputs before this index have been applied, or are another side's. */
  cursor = 0;
  private knownNodes = 0;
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
    this.moments = new Moments(this.production.cast);
    this.production.onReview = this.moments.review;
    this.welcomeNodes();
  }

  get nodes(): readonly RedisProcess[] {
    const { cast, sim } = this.production;
    return cast.redis.place ? sim.network.nodes : [cast.redis, ...sim.network.nodes];
  }

  /** Where consoles and panels start. */
  get home(): RedisProcess {
    return this.nodeNamed(this.production.cast.redis.name) ?? this.nodes[0];
  }

  get nextAt(): Nanos {
    return this.dueInput?.time ?? this.scheduler.nextAt;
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

  /** A name can come from an address or an old click, so one that is not here means `home`. */
  historyOf(name: string | undefined): History {
    const node = this.nodeNamed(name) ?? this.home;
    return this.histories[this.histories.findIndex(({ redis }) => redis === node)];
  }

  stepIsNext(node: RedisProcess): boolean {
    return !this.dueInput && this.scheduler.next === node.stepTimer;
  }

  /** False once the node has stopped and no input is left that might set it going. */
  mayStep({ server, paused }: RedisProcess): boolean {
    return (server.running && !paused) || this.nextInput !== undefined;
  }

  /** The console that each of a node's client ids belongs to. */
  consolesOn(redis: RedisProcess): Map<number, number> {
    const pairs = [...this.consoles].flatMap(([console, { client, node }]) =>
      client && node === redis ? [[client.id, console] as const] : [],
    );
    return new Map(pairs);
  }

  runNext(): void {
    const due = this.dueInput;
    if (due) {
      this.cursor++;
      this.scheduler.now = due.time;
      this.apply(due.input);
    } else {
      this.scheduler.runNext();
    }
    if (this.production.sim.network.nodes.length !== this.knownNodes) this.welcomeNodes();
  }

  private get dueInput(): LoggedInput | undefined {
    const next = this.nextInput;
    return next && next.events <= this.scheduler.events ? next : undefined;
  }

  private apply(input: Input): void {
    switch (input.type) {
      case "command":
        this.console(input.console).send(input.argv, !input.direct);
        break;
      case "connect":
        this.console(input.console).moveTo(this.historyOf(input.node).redis);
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
        // A click can name a node that has gone by the time that it gets here.
        if ("node" in input.fault && !this.nodeNamed(input.fault.node)?.place) break;
        applyFault(this.production.sim, input.fault);
        this.moments.review();
        break;
      case "addNode":
        this.production.cast.roster?.add(input.role);
        break;
      case "removeNode":
        this.remove(this.nodeNamed(input.node));
        break;
      case "order":
        this.production.cast.stepper?.follow(input.order);
        break;
      case "jumpWallClock":
        this.production.sim.epochMs += input.ms;
        break;
      default:
        this.historyOf(input.node).redis[SERVER_EVENTS[input.type]]();
    }
  }

  private nodeNamed(name: string | undefined): RedisProcess | undefined {
    return this.nodes.find((node) => node.name === name);
  }

  private welcomeNodes(): void {
    const { production, histories, moments } = this;
    this.knownNodes = production.sim.network.nodes.length;
    for (const node of this.nodes) {
      if (histories.some(({ redis }) => redis === node)) continue;
      const isConsole = (clientId: number): boolean => this.isConsole(node, clientId);
      const onFlush = (command: FlushEvent["command"]): void => {
        const client = node.server.currentClient;
        // A replica only repeats what its master has reported, and a Sentinel would repeat its order.
        if (client?.type === "master") return;
        if (command !== "replicaof" || (client && isConsole(client.id))) this.onLoss?.(command);
      };
      histories.push(new History(node, production, moments, isConsole, onFlush));
    }
  }

  private remove(node: RedisProcess | undefined): void {
    const { roster } = this.production.cast;
    if (!node || !roster || roster.objection(node)) return;
    this.onLoss?.("removeNode");
    roster.remove(node);
  }

  private console(id: number): ConsoleClient {
    const known = this.consoles.get(id);
    if (known) return known;
    const created = new ConsoleClient(this.home, (heard) => {
      if (heard.kind === "reply") this.answers++;
      this.onHeard?.(id, heard);
    });
    this.consoles.set(id, created);
    return created;
  }

  private isConsole(redis: RedisProcess, clientId: number): boolean {
    for (const { client, node } of this.consoles.values()) {
      if (node === redis && client?.id === clientId) return true;
    }
    return false;
  }
}
