import type { Bytes } from "../common/bytes";
import { displayMessage, displayQuoted } from "../common/display";
import type { ReplyLine } from "../common/resp/layout";
import { MILLISECOND, type Nanos, SECOND } from "../common/time";
import { SCENARIO_EPOCH_MS } from "../scenarios/production";
import { PROMPT_REPLY } from "./interventions";
import { perform } from "./perform";
import { Player } from "./player";
import type { Action, ConsoleAddress, ConsoleEvent, Setup } from "./protocol";
import { loadLuaFor, loadToRun } from "./scripting";
import { completeSetup } from "./setup";
import type { Answer, Move } from "./staging";
import type { Slices } from "./take";
import type { World } from "./world";

/** How long an answer's last command may take. */
const SETTLING_TIME = 60 * SECOND;

export class OutOfTime extends Error {}

/** A run with no page, in which everything is over by the time that its call returns. */
export class Rehearsal {
  private unheard: ConsoleEvent[] = [];

  private constructor(
    readonly player: Player,
    private readonly hasTime: () => boolean,
  ) {}

  /** Any call throws `OutOfTime` once `hasTime` says no. */
  static async open(wanted: Setup, hasTime: () => boolean): Promise<Rehearsal> {
    const scenario = await loadToRun(wanted.scenario);
    const setup = completeSetup(scenario, wanted);
    const player = new Player(scenario, { setup, epochMs: SCENARIO_EPOCH_MS, inputs: [] });
    return new Rehearsal(player, hasTime);
  }

  get now(): Nanos {
    return this.player.timeline.now;
  }

  get worlds(): readonly World[] {
    return this.player.timeline.branch.shown.worlds;
  }

  /** Nobody is watching, so `play` jumps. */
  async perform(moves: readonly Move[]): Promise<void> {
    const jumps = moves.map((move): Move =>
      move.type === "play" ? { ...move, type: "until" } : move,
    );
    perform(this.player, jumps);
    await this.finish();
  }

  async act(action: Action): Promise<void> {
    this.player.motion.playing = false;
    this.player.act(action);
    await this.finish();
  }

  /** The lines that a console has had since it was last asked, as redis-cli prints them. */
  hear({ console, side }: ConsoleAddress): string[] {
    const isWanted = (event: ConsoleEvent): boolean =>
      event.console === console && event.side === side;
    const events = this.unheard.filter(isWanted);
    this.unheard = this.unheard.filter((event) => !isWanted(event));
    return events.flatMap(linesOf);
  }

  /** Gives what is on its way to a console the time to arrive. */
  async listen(address: ConsoleAddress): Promise<string[]> {
    const heard = this.hear(address);
    if (heard.length > 0) return heard;
    const hasNews = (): boolean => {
      this.collect();
      return heard.push(...this.hear(address)) > 0;
    };
    await this.run(this.player.interventions.hurry(PROMPT_REPLY, hasNews));
    return heard;
  }

  async ask(address: ConsoleAddress, argv: readonly Bytes[]): Promise<string[]> {
    await this.act({ type: "command", ...address, argv });
    return this.hear(address);
  }

  /** By time alone, so that it still means the same to an engine that takes other steps. */
  async replay(inputs: Answer["inputs"]): Promise<void> {
    await loadLuaFor(inputs);
    await this.run(this.feed(inputs));
  }

  /** The scenario's metrics, the time, and how a race that is stepped by hand came out. */
  async figures(side: number): Promise<Record<string, number>> {
    await this.run(this.player.timeline.develop());
    const { production } = this.worlds[side];
    const { stepper } = production.cast;
    const isOver = stepper?.opening !== undefined && stepper.heat.over;
    const race = stepper && {
      raceOver: Number(isOver),
      raceHarm: isOver ? stepper.heat.race.judge().gravity : 0,
    };
    return { ...production.summarise().metrics, ...race, timeMs: this.now / MILLISECOND };
  }

  private *feed(inputs: Answer["inputs"]): Slices {
    const { timeline, interventions } = this.player;
    yield* interventions.leavePast();
    const { branch } = timeline;
    for (const { time, side, input } of inputs) {
      if (time > branch.head.now) yield* interventions.hurry(time - branch.head.now, () => false);
      branch.add(side, input);
    }
    const isSettled = ({ consoles, production }: World): boolean =>
      production.cast.stepper?.busy !== true &&
      [...consoles.values()].every(({ mode, node }) => mode !== "waiting" || node.paused);
    yield* interventions.hurry(SETTLING_TIME, () => branch.head.worlds.every(isSettled));
  }

  private run(slices: Slices): Promise<void> {
    this.player.jobs.add("input", slices);
    return this.finish();
  }

  private async finish(): Promise<void> {
    const { player } = this;
    do {
      await player.jobs.held;
      if (!this.hasTime()) throw new OutOfTime();
      player.work(this.hasTime);
    } while (player.jobs.busy);
    this.collect();
  }

  private collect(): void {
    this.unheard.push(...this.player.takeConsoleEvents(0));
  }
}

function linesOf(event: ConsoleEvent): string[] {
  if ("lines" in event) {
    return [...event.lines.map(textOf), ...(event.remainingLines > 0 ? ["(more)"] : [])];
  }
  if (event.kind === "noSuchNode") return [`(error) The nodes are ${event.nodes.join(", ")}`];
  return event.kind === "refused" ? ["(error) Connection refused"] : [];
}

function textOf(line: ReplyLine): string {
  const pieces = line.map(({ role, bytes }) =>
    role === "bulk" ? displayQuoted(bytes, false) : displayMessage(bytes, false),
  );
  return pieces.join("");
}
