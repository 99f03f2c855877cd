import { MILLISECOND, type Nanos } from "../common/time";
import type { Cast } from "../scenarios/scenario";
import type { ConsoleClient } from "./console-client";
import type { Input, ServerEvent } from "./journal";
import type { Action, Knobs } from "./protocol";
import type { Switchboard } from "./switchboard";
import type { Slices } from "./take";
import type { Timeline } from "./timeline";
import type { World } from "./world";

/** At real time a reply this close is fetched at once. A slower one takes as long as it would. */
export const PROMPT_REPLY = 20 * MILLISECOND;

/** On a network these are faults like any other, so that the panels show them. */
const AS_FAULT = { killServer: "kill", cutPower: "power", startServer: "restart" } as const;

/** What the learner does to the worlds. Each becomes a logged input, at the head of a branch. */
export class Interventions {
  /** As the page shows them. They are turned again on every fork. */
  knobs: Knobs;
  /** Hears of a loss just before it happens, but never in a replay or on a scratch branch. */
  onLoss: World["onLoss"] = undefined;

  constructor(
    private readonly timeline: Timeline,
    private readonly switchboard: Switchboard,
  ) {
    const { setup, inputs } = timeline.branch.journal;
    this.knobs = setup.knobs;
    for (const { input } of inputs) {
      if (input.type === "knob") this.knobs = { ...this.knobs, [input.name]: input.value };
    }
  }

  /** A knob was turned once the run had ended, so a replay would show nothing of it. */
  get knobCameTooLate(): boolean {
    const { branch, end } = this.timeline;
    return branch.journal.inputs.some(({ input, time }) => input.type === "knob" && time >= end);
  }

  /** The sandbox's inputs are its data, so it never forgets them. */
  *forgetAll(): Slices {
    const { timeline, switchboard } = this;
    if (timeline.isSandbox || timeline.branch.journal.inputs.length === 0) return;
    timeline.switchTo(timeline.branch.afresh(this.knobs));
    timeline.end = timeline.branch.head.worlds[0].production.duration;
    for (const feed of switchboard.feeds) feed.cutOff();
    yield* this.leavePast();
  }

  /** Acting in the past forks the run. Only the sandbox keeps the future that it leaves. */
  *leavePast(): Slices {
    const { timeline, switchboard } = this;
    yield* timeline.develop();
    if (timeline.branch.past) {
      if (timeline.isSandbox) timeline.present ??= timeline.branch;
      timeline.switchTo(timeline.branch.fork());
      for (const feed of switchboard.feeds) feed.forked(timeline.now);
    }
    for (const world of timeline.branch.head.worlds) {
      const { side } = world;
      world.onHeard = (console, heard): void =>
        switchboard.feed({ console, side }).hear(heard, world);
      world.onLoss = (cause): void => {
        if (!timeline.present) this.onLoss?.(cause);
      };
      for (const [name, value] of Object.entries(this.knobs)) {
        if (world.production.knobs[name] !== value)
          timeline.branch.add(side, { type: "knob", name, value });
      }
    }
  }

  /** Without a side, it tells every side at the same instant, so that they can be compared. */
  *tell(input: Input | ((world: World) => Input), side?: number): Slices {
    yield* this.leavePast();
    const { branch } = this.timeline;
    const worlds = branch.head.worlds.filter((world) => world.side === (side ?? world.side));
    const consoles = worlds.flatMap((world) => Array.from(world.consoles.values(), watchForNews));
    const before = new Set(worlds.flatMap(({ nodes }) => nodes.map(({ server }) => server)));
    for (const world of worlds) {
      branch.add(world.side, typeof input === "function" ? input(world) : input);
    }
    // Even while time stands still, a server gets to load, and a console to hear what has happened.
    const started = worlds
      .flatMap(({ nodes }) => nodes)
      .filter(({ server }) => !before.has(server));
    const loadedAt = Math.max(branch.head.now, ...started.map(({ time }) => time));
    const settled = (): boolean =>
      branch.head.now >= loadedAt && consoles.every((knows) => knows());
    // A connection that was still on its way reaches the new server, and is never closed.
    yield* this.hurry(loadedAt - branch.head.now + PROMPT_REPLY, settled);
  }

  /** On the node in focus. A crash strikes every side. */
  affectServer(side: number, type: ServerEvent): Slices {
    const inputFor = (world: World): Input => {
      const { place, name: node } = world.historyOf(this.timeline.node).redis;
      if (!place || type === "restartWithDefaults") return { type, node };
      return { type: "fault", fault: { kind: AS_FAULT[type], node } };
    };
    return this.tell(inputFor, type === "killServer" || type === "cutPower" ? undefined : side);
  }

  *moveRace({ side, order, ifNew }: Action & { type: "order" }, onMove: () => void): Slices {
    const { timeline } = this;
    const stepper = (): Cast["stepper"] =>
      timeline.branch.head.worlds[side].production.cast.stepper;
    if (ifNew && stepper()?.wanted === order) return;
    if (!ifNew) onMove();
    yield* this.leavePast();
    timeline.branch.add(side, { type: "order", order });
    yield* this.hurry(Infinity, () => stepper()?.busy !== true);
  }

  /** Moves the present on, whatever the speed and even when paused. */
  *hurry(atMost: Nanos, until: () => boolean): Slices {
    const { timeline } = this;
    const { head } = timeline.branch;
    yield* head.runUntil(head.now + atMost, until);
    if (head.now > timeline.end) timeline.end = Infinity;
  }
}

/** Gives a test of whether a console has heard of its node's death, or had the reply that a pause held. */
function watchForNews(console: ConsoleClient): () => boolean {
  const { server, paused: wasPaused } = console.node;
  return () => {
    if (!server.running) return !console.linked;
    return !wasPaused || console.node.paused || console.mode !== "waiting";
  };
}
