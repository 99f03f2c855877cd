import { MICROSECOND, type Nanos } from "../../common/time";
import { type SocketsView, viewSockets } from "./sockets";
import type { Iteration, ViewSource } from "./source";
import {
  type PlacedStep,
  placeSteps,
  ranCommands,
  type StepView,
  viewStep,
  WATCHABLE_PACE,
} from "./steps";
import { type Interval, type LaneView, viewLanes } from "./thread-lanes";

const SHORTEST_AXIS: Nanos = 5 * MICROSECOND;
/** Before any iteration has run a command. */
const FIRST_AXIS: Nanos = 25 * MICROSECOND;
const AXIS_STOPS = [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8];
const SHOWN_PHASES = 24;

export type PhaseName =
  "poll" | "accept" | "serve" | "timers" | "read" | "execute" | "write" | "writeAlone";

interface Phase extends Interval {
  readonly name: PhaseName;
}

/** How the main thread spent an iteration. `spinning` is its wait at the barriers. */
export type MainThreadTime = Record<"read" | "execute" | "write" | "spinning" | "other", Nanos>;

export interface ThreadsView {
  readonly running: boolean;
  /** Steps pass too quickly to follow, so the figure is of a whole recent iteration. */
  readonly blurred: boolean;
  /** `typed` is the iteration of the last typed command, for a server with nothing else to do. */
  readonly showing: "current" | "whole" | "typed";
  readonly threads: number;
  readonly cores: number;

  readonly iteration: number;
  readonly start: Nanos;
  /** The end of the iteration's last step so far. */
  readonly end: Nanos;
  /** Absent once the iteration is over. */
  readonly playhead?: Nanos;
  /** The axis is long enough for the recent iterations, since this one's length is not known yet. */
  readonly span: Nanos;
  readonly lanes: readonly LaneView[];
  readonly phases: readonly Phase[];
  readonly barriers: readonly StepView[];
  readonly latest?: StepView;
  readonly commands: number;
  /** The replies that the latest write phase had to send, which decide whether threads stay awake. */
  readonly replies?: number;
  readonly mainThread: MainThreadTime;
  readonly sockets: SocketsView;
}

export function threadsView(source: ViewSource): ThreadsView {
  const { server, now, pace, iterations } = source;
  const current = iterations.at(-1) ?? [];
  const asleep = server.loop.asleep && now >= endOf(current);
  const whole = (asleep ? iterations : iterations.slice(0, -1)).filter(ranCommands);
  const usual = Math.max(0, ...whole.map(lengthOf));
  const blurred = pace > Math.max(WATCHABLE_PACE, roundUpAxis(Math.max(usual, lengthOf(current))));
  const [showing, shown] = choose(source, whole, blurred, asleep);
  const live = showing === "current" && !asleep;

  const steps = placeSteps(shown);
  const last = steps.at(-1);
  const previous = placeSteps((live && whole.at(-1)) || []);
  const span = fitAxis(showing === "current" ? usual : lengthOf(shown), lengthOf(shown));
  const threads = server.threads.count;
  const { cores } = server.host;
  const awakeAtStart = wereAwake(source, shown);
  const until = live ? now : endOf(shown);
  return {
    running: server.running,
    blurred,
    showing,
    threads,
    cores,
    iteration: last?.event.iteration ?? 0,
    start: shown.at(0)?.start ?? 0,
    end: endOf(shown),
    playhead: live ? now : undefined,
    span,
    lanes: viewLanes(steps, previous, { threads, cores, span, awakeAtStart, until }),
    phases: findPhases(steps, until).slice(0, SHOWN_PHASES),
    barriers: steps.filter(({ event }) => event.step.name === "barrier").map(viewStep),
    latest: last && viewStep(last),
    commands: shown.filter(({ step }) => step.name === "execute").length,
    replies: countReplies(steps, live ? awaitingWrite(source) : []) ?? countReplies(previous, []),
    mainThread: measureMainThread(live ? previous : steps),
    sockets: viewSockets(source, [shown], shown),
  };
}

function choose(
  { iterations, typedIteration, pace }: ViewSource,
  whole: readonly Iteration[],
  blurred: boolean,
  asleep: boolean,
): [ThreadsView["showing"], Iteration] {
  const latest = whole.at(-1) ?? typedIteration;
  if (!latest || !(blurred || (asleep && pace === 0))) return ["current", iterations.at(-1) ?? []];
  if (latest === typedIteration) return ["typed", latest];
  // One iteration stands for the many that pass unseen, so it is the median one.
  const bySize = [...whole].sort((a, b) => a.length - b.length);
  return ["whole", blurred ? bySize[Math.floor(bySize.length / 2)] : latest];
}

/** In a threaded phase, the step that began last need not be the one that ends last. */
function endOf(iteration: Iteration): Nanos {
  return iteration.reduce((end, step) => Math.max(end, step.end), 0);
}

function lengthOf(iteration: Iteration): Nanos {
  return endOf(iteration) - (iteration.at(0)?.start ?? 0);
}

function roundUpAxis(length: Nanos): Nanos {
  for (let decade = MICROSECOND; ; decade *= 10) {
    const stop = AXIS_STOPS.find((stop) => stop * decade >= Math.max(length, SHORTEST_AXIS));
    if (stop) return stop * decade;
  }
}

/** An iteration that outgrows the usual doubles the axis, so that it is seldom redrawn. */
function fitAxis(usual: Nanos, needed: Nanos): Nanos {
  let span = usual > 0 ? roundUpAxis(usual) : FIRST_AXIS;
  while (span < needed) span = roundUpAxis(2 * span);
  return span;
}

/** Only a deal wakes the threads and only a park stops them, so the next of either tells. */
function wereAwake({ server, iterations }: ViewSource, shown: Iteration): boolean {
  const from = shown.at(0)?.index ?? 0;
  const later = iterations.filter((iteration) => iteration[0].index > from);
  for (const iteration of [shown, ...later]) {
    let inBeforeSleep = false;
    for (const { step } of iteration) {
      if (step.name === "park") return true;
      if (step.name === "deal") return !step.woke;
      if (step.name === "write" && inBeforeSleep) return false;
      inBeforeSleep ||= step.name === "beforeSleep";
    }
  }
  return server.threads.awake;
}

function phaseOf({ event: { step }, place, parallel }: PlacedStep): PhaseName | undefined {
  if (step.name === "deal") return step.phase;
  if (parallel) return undefined;
  switch (place) {
    case "poll":
    case "accept":
      return place;
    case "read":
    case "execute":
      return "serve";
    case "cronClients":
      return "timers";
    default:
      if (step.name === "write") return "writeAlone";
      return step.name === "execute" ? "execute" : undefined;
  }
}

/** Housekeeping steps count towards the phase that they follow. */
function findPhases(steps: readonly PlacedStep[], until: Nanos): Phase[] {
  const phases: { name: PhaseName; start: Nanos; end: Nanos }[] = [];
  for (const step of steps) {
    const { start, end } = step.event;
    const name = phaseOf(step);
    const open = phases.at(-1);
    if (name && name !== open?.name) phases.push({ name, start, end });
    else if (open) open.end = Math.max(open.end, end);
  }
  const open = phases.at(-1);
  if (open) open.end = Math.max(open.end, until);
  return phases;
}

/** Undefined until the write phase begins. `unwritten` are the clients that it has not reached. */
function countReplies(
  steps: readonly PlacedStep[],
  unwritten: readonly number[],
): number | undefined {
  const written: number[] = [];
  for (const { event, place } of steps) {
    const { step } = event;
    if (place !== "replies") continue;
    if (step.name === "deal") return step.lanes.flat().length;
    if (step.name === "park") return step.pendingWrites;
    if (step.name === "write") written.push(step.client);
  }
  return written.length > 0 ? new Set([...written, ...unwritten]).size : undefined;
}

function awaitingWrite({ server }: ViewSource): number[] {
  return [...server.clients.values()]
    .filter(({ connection }) => connection?.awaitingWrite && !connection.socket.full)
    .map(({ id }) => id);
}

function measureMainThread(steps: readonly PlacedStep[]): MainThreadTime {
  const time: MainThreadTime = { read: 0, execute: 0, write: 0, spinning: 0, other: 0 };
  let reached = steps.at(0)?.event.start ?? 0;
  for (const step of steps) {
    const { lane, start, end } = step.event;
    if (lane !== 0) continue;
    const { activity } = step;
    const isWork = activity === "read" || activity === "execute" || activity === "write";
    time[isWork ? activity : "other"] += end - start;
    time[step.parallel ? "spinning" : "other"] += Math.max(0, start - reached);
    reached = end;
  }
  return time;
}
