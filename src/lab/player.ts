import type { Curve } from "../actors/latency-recorder";
import type { Bytes } from "../common/bytes";
import { MILLISECOND, type Nanos, SECOND } from "../common/time";
import type { Cast, Scenario } from "../scenarios/scenario";
import { ConsoleFeed } from "./console-feed";
import type { History } from "./history";
import { type JobKind, Jobs } from "./jobs";
import type { Input, Journal, ServerEvent } from "./journal";
import { paceTarget, Speedometer } from "./pacing";
import type { Action, ConsoleAddress, ConsoleEvent, Frame, Knobs } from "./protocol";
import { RaceSearch } from "./race-search";
import { awaitLua, isHeldByScript } from "./scripting";
import type { Slices } from "./take";
import { Timeline } from "./timeline";
import type { Watch } from "./views/registry";

/** A longer gap between ticks is a hidden tab or a sleeping laptop, and is not simulated. */
const LONGEST_TICK_MS = 1000;
/** At real time a reply this close is fetched at once. A slower one takes as long as it would. */
const PROMPT_REPLY = 20 * MILLISECOND;

export interface Run {
  readonly player: Player;
  /** The real time up to which it has been played. */
  lastTickMs: number;
}

/** The transport of one run: it turns what the learner does into travel and logged inputs. */
export class Player {
  readonly timeline: Timeline;
  readonly jobs = new Jobs();
  playing: boolean;
  /** As the page shows them. They are turned again on every fork. */
  knobs: Knobs;
  /** Hears of a flush just before it happens, but never in a replay or on a scratch branch. */
  onFlush: History["onFlush"] = undefined;
  private speed: number;
  private stepThrough = false;
  /** The console whose reply the world is hurrying to. Cancel and Ctrl-C give the wait up. */
  private awaited: ConsoleFeed | undefined = undefined;
  private speedometer = new Speedometer();
  private readonly search = new RaceSearch();
  private readonly feeds = new Map<string, ConsoleFeed>();
  private readonly outbox: ConsoleEvent[] = [];

  constructor(
    readonly scenario: Scenario,
    journal: Journal,
    ghosts: readonly Curve[] = [],
  ) {
    this.timeline = new Timeline(scenario, journal, ghosts);
    this.playing = this.timeline.isSandbox;
    this.speed = scenario.speed;
    this.knobs = journal.setup.knobs;
    for (const { input } of journal.inputs) {
      if (input.type === "knob") this.knobs = { ...this.knobs, [input.name]: input.value };
    }
  }

  watch(views: Watch): void {
    this.timeline.watch(views);
    this.jobs.add("travel", this.timeline.develop());
  }

  act(action: Action): void {
    const { timeline, jobs } = this;
    if ("side" in action && !((action.side ?? 0) in timeline.branch.head.worlds)) {
      throw new Error(`This run has no side ${action.side}.`);
    }
    switch (action.type) {
      case "play":
        if (timeline.now === timeline.end) this.act({ type: "replay" });
        else this.play();
        break;
      case "pause":
        this.playing = false;
        break;
      case "stepForward":
      case "stepBack":
      case "nextMoment":
        this.travel("travel", timeline[action.type]());
        break;
      case "scrub":
      case "seek":
        this.travel("seek", timeline[action.type](action.time));
        break;
      case "speed":
        this.speedometer = new Speedometer();
        this.speed = action.speed > 0 ? action.speed : this.speed;
        break;
      case "cancel":
        this.playing = false;
        this.awaited = this.search.report = undefined;
        jobs.cancel();
        break;
      case "keep":
        timeline.present = undefined;
        break;
      case "returnToNow":
        jobs.cancel();
        jobs.add("input", this.returnToNow());
        break;
      case "replay":
        this.travel("seek", timeline.seek(0));
        this.play();
        break;
      case "continue":
        timeline.end = Infinity;
        this.play();
        break;
      case "focus":
        timeline.focus = action.side;
        break;
      case "stepThrough":
        this.stepThrough = action.on;
        break;
      case "startServer":
      case "restartWithDefaults":
      case "killServer":
      case "cutPower":
        this.intervene(this.affectServer(action.side, action.type));
        break;
      case "cue":
        this.intervene(this.tellSides(action));
        break;
      case "fault":
        this.intervene(this.tellSides({ type: "fault", fault: action.fault }, action.side));
        break;
      case "order":
        this.intervene(this.moveRace(action));
        break;
      case "findBadOrder":
        this.travel("travel", this.search.run(timeline.branch.head.worlds));
        break;
      case "command":
        this.feed(action).expectReply();
        this.intervene(this.send(action, action.argv));
        break;
      case "interrupt":
      case "disconnect":
        this.hangUp(action, action.type);
        break;
      case "more":
        this.feed(action).more();
    }
  }

  /** Takes the place of an earlier run, with its settings and what its consoles have yet to hear. */
  succeed(earlier: Player): void {
    this.speed = earlier.speed;
    this.stepThrough = earlier.stepThrough;
    for (const feed of earlier.feeds.values()) feed.cutOff();
    this.outbox.push(...earlier.outbox);
  }

  /** Does a slice of what the learner has asked for. */
  work(hasTime: () => boolean): void {
    const { jobs } = this;
    jobs.work(hasTime);
    if (jobs.busy || !this.repliesOutranDisk) return;
    this.intervene(this.hurry(Infinity, () => !this.repliesOutranDisk));
    jobs.work(hasTime);
  }

  turnKnobs(knobs: Knobs): void {
    if (Object.keys(knobs).every((name) => knobs[name] === this.knobs[name])) return;
    this.knobs = knobs;
    this.search.report = undefined;
    this.intervene(this.leavePast());
  }

  /** Rebuilds the run from its journal, as far as the last input and then to `time`. */
  restore(time: Nanos): void {
    const { timeline } = this;
    const { head, journal } = timeline.branch;
    const reached = Math.max(time, journal.inputs.at(-1)?.time ?? 0);
    this.jobs.add("input", head.runUntil(reached));
    if (reached > timeline.end) timeline.end = Infinity;
    if (time < reached && !timeline.isSandbox) this.travel("seek", timeline.seek(time));
  }

  /** Plays on for `elapsedMs` of real time, or for as much of it as `hasTime` allows. */
  advance(elapsedMs: number, hasTime: () => boolean): void {
    const { timeline, speed } = this;
    if (!this.playing || this.jobs.busy || elapsedMs <= 0) return;
    const { branch } = timeline;
    if (elapsedMs > LONGEST_TICK_MS) {
      const followsClock = timeline.isSandbox && !timeline.inPast && speed >= SECOND;
      if (followsClock) branch.add(0, { type: "jumpWallClock", ms: Math.round(elapsedMs) });
      return;
    }
    const { shown, head } = branch;
    const from = shown.now;
    const limit = shown === head ? timeline.end : head.now;
    const target = Math.min(limit, paceTarget(shown, speed, elapsedMs));
    const slices = shown.runUntil(target);
    while (!slices.next().done && hasTime());
    this.speedometer.add(shown.now - from, elapsedMs, shown.now < target && speed < Infinity);
    if (shown.now >= head.now) branch.show(head);
    if (shown.now >= timeline.end) this.playing = false;
  }

  frame(): Frame {
    const { timeline, playing, speed, speedometer, stepThrough, jobs } = this;
    const { now, end, focus, branch } = timeline;
    const transport = {
      ...{ playing, speed, now, stepThrough, focus },
      actualSpeed: speedometer.speed ?? speed,
      lagging: playing && speedometer.lagging,
      reached: branch.head.now,
      end: end === Infinity ? undefined : end,
      marks: branch.marks,
      branch: timeline.standing,
      busy: jobs.busy ? { progress: jobs.progress } : undefined,
    };
    return { transport, worlds: timeline.picture(playing ? speed : 0), search: this.search.report };
  }

  takeConsoleEvents(realMs: number): ConsoleEvent[] {
    const { branch, still, inPast } = this.timeline;
    for (const feed of this.jobs.busy || still ? [] : this.feeds.values()) {
      feed.catchUp(branch.shown.worlds[feed.address.side], inPast, realMs);
    }
    return this.repliesOutranDisk ? [] : this.outbox.splice(0);
  }

  /**
   * Redis may answer before a write is in its AOF: behind a slow fsync, or while a new AOF is being
   * made. The sandbox promises more, so it shows no such reply until the disk has caught up.
   */
  private get repliesOutranDisk(): boolean {
    const { isSandbox, branch } = this.timeline;
    const { redis } = branch.head.worlds[0];
    // No timer runs during a script, so the disk might never catch up.
    if (!isSandbox || redis.settled || redis.server.scripts.running?.busy) return false;
    return this.outbox.some(({ kind }) => kind === "reply" || kind === "push");
  }

  private play(): void {
    this.jobs.add("travel", this.timeline.develop());
    this.speedometer = new Speedometer();
    this.playing = true;
  }

  private travel(kind: JobKind, slices: Slices): void {
    this.playing = false;
    this.jobs.add(kind, slices);
  }

  private intervene(slices: Slices): void {
    this.jobs.add("input", slices);
  }

  /** Acting in the past forks the run. Only the sandbox keeps the future that it leaves. */
  private *leavePast(): Slices {
    const { timeline } = this;
    yield* timeline.develop();
    if (timeline.branch.past) {
      if (timeline.isSandbox) timeline.present ??= timeline.branch;
      timeline.switchTo(timeline.branch.fork());
      for (const feed of this.feeds.values()) feed.forked(timeline.now);
    }
    for (const world of timeline.branch.head.worlds) {
      const { side } = world;
      world.onHeard = (console, heard): void => this.feed({ console, side }).hear(heard, world);
      world.history.onFlush = (command): void => {
        if (!timeline.present) this.onFlush?.(command);
      };
      for (const [name, value] of Object.entries(this.knobs)) {
        if (world.production.knobs[name] !== value)
          timeline.branch.add(side, { type: "knob", name, value });
      }
    }
  }

  private *returnToNow(): Slices {
    const { timeline } = this;
    if (timeline.present) {
      timeline.switchTo(timeline.present);
      for (const feed of this.feeds.values()) feed.returned();
    }
    timeline.present = undefined;
    yield* timeline.seek(timeline.branch.head.now);
    if (timeline.isSandbox) this.play();
  }

  private *send({ console, side }: ConsoleAddress, argv: readonly Bytes[]): Slices {
    const { timeline } = this;
    if (!(yield* awaitLua(this.jobs, argv))) {
      this.feed({ console, side }).lacksLua(timeline.branch.shown.worlds[side]);
      return;
    }
    yield* this.leavePast();
    timeline.branch.add(side, { type: "command", console, argv });
    if (this.stepThrough) {
      this.playing = false;
      timeline.focus = side;
      if (timeline.now === timeline.end) timeline.end = Infinity;
      this.feed({ console, side }).queued();
      return;
    }
    const { consoles, redis } = timeline.branch.head.worlds[side];
    const client = consoles.get(console);
    const atRealTime = this.playing && timeline.isSandbox && this.speed === SECOND;
    const feed = (this.awaited = this.feed({ console, side }));
    const isOver = (): boolean =>
      client?.mode !== "waiting" ||
      this.awaited !== feed ||
      isHeldByScript(redis.server, client.client);
    yield* this.hurry(atRealTime ? PROMPT_REPLY : Infinity, isOver);
  }

  private hangUp({ console, side }: ConsoleAddress, type: "interrupt" | "disconnect"): void {
    const feed = this.feed({ console, side });
    if (this.awaited === feed) this.awaited = undefined;
    feed.reportSkipped();
    // So that the console is told when it is free again, even if nothing else has changed.
    feed.expectReply();
    this.intervene(this.dropConnection(side, { type, console }));
  }

  /** The server must notice, or it would hand the next element to a blocked client that has gone. */
  private *dropConnection(side: number, input: Input & { console: number }): Slices {
    yield* this.leavePast();
    const client = this.timeline.branch.head.worlds[side].consoles.get(input.console)?.client;
    this.timeline.branch.add(side, input);
    // A stalled server finds out later: waiting for it would skip time, and expire keys early.
    yield* this.hurry(PROMPT_REPLY, () => client?.closed !== false);
  }

  /** A fault strikes every side at the same instant, so that they can be compared. */
  private *affectServer(side: number, type: ServerEvent): Slices {
    yield* this.leavePast();
    const { branch } = this.timeline;
    const isFault = type === "killServer" || type === "cutPower";
    const worlds = isFault ? branch.head.worlds : [branch.head.worlds[side]];
    for (const world of worlds) branch.add(world.side, { type });
    const consoles = worlds.flatMap((world) => [...world.consoles.values()]);
    const loadedAt = isFault ? 0 : worlds[0].redis.time;
    const settled = (): boolean =>
      branch.head.now >= loadedAt && consoles.every(({ linked }) => !linked);
    // A connection that was still on its way reaches the new server, and is never closed.
    yield* this.hurry(Math.max(0, loadedAt - branch.head.now) + PROMPT_REPLY, settled);
  }

  private *tellSides(input: Input, only?: number): Slices {
    yield* this.leavePast();
    const { branch } = this.timeline;
    for (const { side } of branch.head.worlds) if (side === (only ?? side)) branch.add(side, input);
  }

  private *moveRace({ side, order, ifNew }: Action & { type: "order" }): Slices {
    const { timeline } = this;
    const stepper = (): Cast["stepper"] =>
      timeline.branch.head.worlds[side].production.cast.stepper;
    if (ifNew && stepper()?.wanted === order) return;
    if (!ifNew) this.search.noteMove();
    yield* this.leavePast();
    timeline.branch.add(side, { type: "order", order });
    yield* this.hurry(Infinity, () => stepper()?.busy !== true);
  }

  /** Moves the present on, whatever the speed and even when paused. */
  private *hurry(atMost: Nanos, until: () => boolean): Slices {
    const { timeline } = this;
    const { head } = timeline.branch;
    yield* head.runUntil(head.now + atMost, until);
    if (head.now > timeline.end) timeline.end = Infinity;
  }

  private feed({ console, side }: ConsoleAddress): ConsoleFeed {
    const key = `${side}:${console}`;
    const feed = this.feeds.get(key) ?? new ConsoleFeed({ console, side }, this.outbox);
    this.feeds.set(key, feed);
    return feed;
  }
}
