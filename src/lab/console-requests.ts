import { SECOND } from "../common/time";
import type { ConsoleFeed } from "./console-feed";
import { type Interventions, PROMPT_REPLY } from "./interventions";
import type { Jobs } from "./jobs";
import type { Action, ConsoleAddress, Transport } from "./protocol";
import { awaitLua, isHeldByScript } from "./scripting";
import type { Switchboard } from "./switchboard";
import type { Slices } from "./take";
import type { Timeline } from "./timeline";

type Request = Extract<Action, ConsoleAddress>;
export type Motion = { -readonly [Name in "playing" | "speed" | "stepThrough"]: Transport[Name] };

/** Carries out what a console asks for, and moves time on as far as its answer. */
export class ConsoleRequests {
  /** The console whose reply the world is hurrying to. Cancel and Ctrl-C give the wait up. */
  awaited: ConsoleFeed | undefined = undefined;

  constructor(
    private readonly timeline: Timeline,
    private readonly jobs: Jobs,
    private readonly motion: Motion,
    private readonly switchboard: Switchboard,
    private readonly interventions: Interventions,
  ) {}

  take(request: Request): void {
    const feed = this.switchboard.feed(request);
    if (request.type === "more") {
      feed.more();
      return;
    }
    if (request.type !== "command") {
      if (this.awaited === feed) this.awaited = undefined;
      feed.reportSkipped();
    }
    // So that the console is told when it is free again, even if nothing else has changed.
    feed.expectReply();
    if (request.type === "command") this.jobs.add("input", this.send(request, feed));
    else if (request.type === "connect") this.jobs.add("input", this.connect(request, feed));
    else this.jobs.add("input", this.hangUp(request, request.type));
  }

  private *send(request: Request & { type: "command" }, feed: ConsoleFeed): Slices {
    const { timeline, motion, interventions } = this;
    const { side, ...input } = request;
    if (!(yield* awaitLua(this.jobs, input.argv))) {
      feed.decline({ kind: "noLua" }, timeline.branch.shown.worlds[side]);
      return;
    }
    yield* interventions.leavePast();
    timeline.branch.add(side, input);
    if (motion.stepThrough) {
      motion.playing = false;
      timeline.focus = side;
      if (timeline.now === timeline.end) timeline.end = Infinity;
      feed.queued();
      return;
    }
    const console = timeline.branch.head.worlds[side].consoles.get(input.console);
    const atRealTime = motion.playing && timeline.isSandbox && motion.speed === SECOND;
    this.awaited = feed;
    const isOver = (): boolean =>
      console?.mode !== "waiting" ||
      this.awaited !== feed ||
      console.node.paused ||
      isHeldByScript(console.node.server, console.client);
    yield* interventions.hurry(atRealTime ? PROMPT_REPLY : Infinity, isOver);
  }

  private *connect(request: Request & { type: "connect" }, feed: ConsoleFeed): Slices {
    const { timeline, interventions } = this;
    const { console: id, side, target } = request;
    yield* timeline.develop();
    const shown = timeline.branch.shown.worlds[side];
    const node = shown.nodes.find(({ name, ip, address, server }) =>
      [name, `${name}:${server.config.port}`, ip, address].includes(target),
    );
    if (!node) {
      const nodes = shown.nodes.map(({ name, address }) => `${name} (${address})`);
      feed.decline({ kind: "noSuchNode", nodes }, shown);
      return;
    }
    yield* interventions.leavePast();
    timeline.branch.add(side, { type: "connect", console: id, node: node.name });
    const console = timeline.branch.head.worlds[side].consoles.get(id);
    yield* interventions.hurry(PROMPT_REPLY, () => !console?.linked || !!console.client);
  }

  /** The server must notice, or it would hand the next element to a blocked client that has gone. */
  private *hangUp({ console, side }: ConsoleAddress, type: "interrupt" | "disconnect"): Slices {
    const { timeline, interventions } = this;
    yield* interventions.leavePast();
    const client = timeline.branch.head.worlds[side].consoles.get(console)?.client;
    timeline.branch.add(side, { type, console });
    // A stalled server finds out later: waiting for it would skip time, and expire keys early.
    yield* interventions.hurry(PROMPT_REPLY, () => client?.closed !== false);
  }
}
