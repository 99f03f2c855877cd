import type { Curve } from "../actors/latency-recorder";
import { MILLISECOND, type Nanos, SECOND } from "../common/time";
import type { Scenario } from "../scenarios/scenario";
import { ConsoleRequests, type Motion } from "./console-requests";
import { Interventions } from "./interventions";
import { type JobKind, Jobs } from "./jobs";
import type { Journal } from "./journal";
import { paceTarget, Speedometer } from "./pacing";
import type { Action, ConsoleEvent, Frame, Knobs } from "./protocol";
import { RaceSearch } from "./race-search";
import type { Replayed } from "./recording";
import type { Answer } from "./staging";
import { Switchboard } from "./switchboard";
import type { Slices } from "./take";
import { Timeline } from "./timeline";
import type { Watch } from "./views/registry";

/** A longer gap between ticks is a hidden tab or a sleeping laptop, and is not simulated. */
const LONGEST_TICK_MS = 1000;
/** The most of one gap that a sandbox lives through when it keeps time. */
const LONGEST_CATCH_UP_MS = 600_000;

export interface Run {
  readonly player: Player;
  /** The real time up to which it has been played. */
  lastTickMs: number;
}

/** The transport of one run: it plays and travels, and hands every other action on. */
export class Player {
  readonly timeline: Timeline;
  readonly jobs = new Jobs();
  readonly motion: Motion;
  readonly interventions: Interventions;
  /** Where a lesson wants play to stop. It gives Infinity until that is known. */
  pauseAt: (() => Nanos) | undefined = undefined;
  /** Sets a lesson's stage again, once the run's inputs have been forgotten. */
  restage: (() => void) | undefined = undefined;
  replayed: Replayed | undefined = undefined;
  readonly switchboard: Switchboard;
  private readonly consoles: ConsoleRequests;
  private speedometer = new Speedometer();
  private keepsTime = false;
  readonly search = new RaceSearch();

  constructor(
    readonly scenario: Scenario,
    journal: Journal,
    ghosts: readonly Curve[] = [],
  ) {
    const timeline = (this.timeline = new Timeline(scenario, journal, ghosts));
    const switchboard = (this.switchboard = new Switchboard(timeline));
    const interventions = (this.interventions = new Interventions(timeline, switchboard));
    this.motion = { playing: timeline.isSandbox, speed: scenario.speed, stepThrough: false };
    this.consoles = new ConsoleRequests(
      timeline,
      this.jobs,
      this.motion,
      switchboard,
      interventions,
    );
  }

  watch(views: Watch): void {
    if (this.timeline.watch(views)) this.jobs.add("travel", this.timeline.develop());
  }

  act(action: Action): void {
    const { timeline, jobs, interventions } = this;
    if ("side" in action && !((action.side ?? 0) in timeline.branch.head.worlds)) {
      throw new Error(`This run has no side ${action.side}.`);
    }
    switch (action.type) {
      case "play":
        if (timeline.now === timeline.end) this.act({ type: "replay" });
        else this.play();
        break;
      case "pause":
        this.motion.playing = false;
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
        this.motion.speed = action.speed > 0 ? action.speed : this.motion.speed;
        break;
      case "keepTime":
        this.keepsTime = true;
        break;
      case "cancel":
        this.motion.playing = false;
        this.consoles.awaited = this.search.report = undefined;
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
      case "startOver": {
        const forgets = action.type === "startOver" || interventions.knobCameTooLate;
        if (forgets) this.intervene(interventions.forgetAll());
        this.travel("seek", timeline.seek(0));
        if (forgets && !timeline.isSandbox) this.restage?.();
        this.play();
        break;
      }
      case "continue":
        timeline.end = Infinity;
        this.play();
        break;
      case "focus":
        timeline.focus = action.side;
        break;
      case "focusNode":
        this.intervene(timeline.focusOn(action.node));
        break;
      case "stepThrough":
        this.motion.stepThrough = action.on;
        break;
      case "startServer":
      case "restartWithDefaults":
      case "killServer":
      case "cutPower":
        this.intervene(interventions.affectServer(action.side, action.type));
        break;
      case "cue":
      case "addNode":
      case "removeNode":
        this.intervene(interventions.tell(action));
        break;
      case "fault":
        this.intervene(interventions.tell({ type: "fault", fault: action.fault }, action.side));
        break;
      case "order":
        this.intervene(interventions.moveRace(action, () => this.search.noteMove()));
        break;
      case "findBadOrder":
        this.travel("travel", this.search.run(timeline.branch.head.worlds));
        break;
      case "command":
      case "connect":
      case "interrupt":
      case "disconnect":
      case "more":
        this.consoles.take(action);
    }
  }

  /** Takes the place of an earlier run, with its settings and what its consoles have yet to hear. */
  takeOverFrom(earlier: Player): void {
    Object.assign(this.motion, earlier.motion, { playing: this.motion.playing });
    this.timeline.node = earlier.timeline.node;
    this.cutOffConsolesOf(earlier);
  }

  /** Tells the consoles of an earlier run that their connections have gone with it. */
  cutOffConsolesOf(earlier: Player): void {
    this.switchboard.takeOverFrom(earlier.switchboard);
  }

  /** Does a slice of what the learner has asked for. */
  work(hasTime: () => boolean): void {
    const { jobs, switchboard } = this;
    jobs.work(hasTime);
    if (jobs.busy || !switchboard.repliesOutranDisk) return;
    this.intervene(this.interventions.hurry(Infinity, () => !switchboard.repliesOutranDisk));
    jobs.work(hasTime);
  }

  turnKnobs(knobs: Knobs): void {
    const { interventions } = this;
    if (Object.keys(knobs).every((name) => knobs[name] === interventions.knobs[name])) return;
    interventions.knobs = knobs;
    this.search.report = undefined;
    this.intervene(interventions.leavePast());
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
    const { timeline } = this;
    const { speed } = this.motion;
    if (!this.motion.playing || this.jobs.busy || elapsedMs <= 0) return;
    const { branch } = timeline;
    if (elapsedMs > LONGEST_TICK_MS) {
      if (timeline.isSandbox && !timeline.inPast && speed >= SECOND) this.bridge(elapsedMs);
      return;
    }
    const { shown, head } = branch;
    const from = shown.now;
    const limit = shown === head ? timeline.end : head.now;
    const { pauseAt } = this;
    const pause = pauseAt?.() ?? Infinity;
    const target = Math.min(limit, pause, paceTarget(shown, speed, elapsedMs));
    const slices = shown.runUntil(Math.max(from, target), pauseAt && (() => pauseAt() < pause));
    while (!slices.next().done && hasTime());
    this.speedometer.add(shown.now - from, elapsedMs, shown.now < target && speed < Infinity);
    if (shown.now >= head.now) branch.show(head);
    if (shown.now < Math.min(pause, timeline.end)) return;
    this.motion.playing = false;
    this.pauseAt = undefined;
  }

  frame(): Frame {
    const { timeline, speedometer, jobs } = this;
    const { playing, speed, stepThrough } = this.motion;
    const { now, end, focus, branch } = timeline;
    const transport = {
      ...{ playing, speed, now, stepThrough, focus },
      focusNode: timeline.node,
      actualSpeed: speedometer.speed ?? speed,
      lagging: playing && speedometer.lagging,
      reached: branch.head.now,
      end: end === Infinity ? undefined : end,
      marks: branch.marks,
      branch: timeline.standing,
      busy: jobs.busy ? { progress: jobs.progress } : undefined,
    };
    const worlds = timeline.picture(playing ? speed : 0);
    return { transport, worlds, search: this.search.report, replayed: this.replayed };
  }

  get answer(): Answer {
    const { setup, inputs } = this.timeline.branch.journal;
    return {
      setup: { ...setup, knobs: this.interventions.knobs },
      inputs: inputs.flatMap(({ time, side, input }) =>
        input.type === "knob" ? [] : [{ time, side, input }],
      ),
    };
  }

  takeConsoleEvents(realMs: number): ConsoleEvent[] {
    if (!this.jobs.busy) this.switchboard.catchUp(realMs);
    return this.switchboard.take();
  }

  private bridge(gapMs: number): void {
    const { branch } = this.timeline;
    const livedMs = this.keepsTime ? Math.min(gapMs, LONGEST_CATCH_UP_MS) : 0;
    // Nodes would take a jump of the clock for one another's silence, so a network stands still.
    if (gapMs > livedMs && !branch.head.worlds[0].home.place) {
      branch.add(0, { type: "jumpWallClock", ms: Math.round(gapMs - livedMs) });
    }
    const untilPause = (this.pauseAt?.() ?? Infinity) - branch.head.now;
    const lived = Math.min(Math.round(livedMs * MILLISECOND), untilPause);
    if (lived > 0) this.intervene(this.interventions.hurry(lived, () => false));
  }

  private play(): void {
    this.jobs.add("travel", this.timeline.develop());
    this.speedometer = new Speedometer();
    this.motion.playing = true;
  }

  private travel(kind: JobKind, slices: Slices): void {
    this.motion.playing = false;
    this.pauseAt = undefined;
    this.jobs.add(kind, slices);
  }

  private intervene(slices: Slices): void {
    this.jobs.add("input", slices);
  }

  private *returnToNow(): Slices {
    const { timeline } = this;
    if (timeline.present) {
      timeline.switchTo(timeline.present);
      for (const feed of this.switchboard.feeds) feed.returned();
    }
    timeline.present = undefined;
    yield* timeline.seek(timeline.branch.head.now);
    if (timeline.isSandbox) this.play();
  }
}
