import { MICROSECOND, type Nanos } from "../../common/time";
import { LISTENER_FD } from "../../engine/loop/sockets";
import type { ReadyEvent } from "../../engine/trace";
import { type SocketsView, viewSockets } from "./sockets";
import type { Iteration, ViewSource } from "./source";
import {
  clientOf,
  type CommandExcerpt,
  excerptCommand,
  type Place,
  type PlacedStep,
  placeSteps,
  type StepView,
  viewStep,
  WATCHABLE_PACE,
} from "./steps";

const SHOWN_STEPS = 16;
const SHOWN_READY = 24;
/** About a hundred ordinary commands. */
const SLOW_COMMAND: Nanos = 200 * MICROSECOND;
/** In real seconds, the shortest step that is worth lighting on its own at a high pace. */
const NOTICEABLE = 0.3;

interface ReadyEntry extends ReadyEvent {
  readonly state: "served" | "serving" | "waiting";
}

/** What a poll returned: a window that holds the entry being served. */
export interface ReadyList {
  readonly entries: readonly ReadyEntry[];
  readonly total: number;
}

/** The latest steps of an iteration, or of one command's way through it. */
interface Path {
  readonly iteration: number;
  readonly steps: readonly StepView[];
  /** How many steps come before `steps`. */
  readonly omitted: number;
}

export interface TypedPath extends Path {
  readonly client: number;
  readonly command: CommandExcerpt;
  /** From the poll to the last step. */
  readonly duration: Nanos;
  readonly ready: ReadyList;
}

/** Where the main thread's time has gone. Each share is from 0 to 1. */
interface Shares {
  /** How many sockets a poll returns, on average. */
  readonly perPoll: number;
  readonly asleep: number;
  readonly places: Partial<Record<Place, number>>;
}

export interface LoopView {
  readonly now: Nanos;
  readonly running: boolean;
  /** Steps pass too quickly to follow, so `shares` and `typed` say more than `turn`. */
  readonly blurred: boolean;
  readonly asleep: boolean;
  readonly turn: Path;
  /** The last step of `turn` is a slow command that is still running. */
  readonly stalled: boolean;
  readonly typed?: TypedPath;
  readonly shares: Shares;
  readonly listener: { readonly fd: number; readonly backlog: number };
  readonly sockets: SocketsView;
  readonly ready: ReadyList;
  readonly cron: { readonly dueIn: Nanos; readonly hz: number };
  readonly threadedReads: boolean;
  readonly appendOnly: boolean;
}

export function loopView(source: ViewSource): LoopView {
  const { server, now, pace, iterations, typedIteration } = source;
  const placed = iterations.map(placeSteps);
  const turn = placed.at(-1) ?? [];
  const latest = turn.at(-1)?.event;
  const underWay = latest && now < latest.end ? latest.end - latest.start : 0;
  const asleep = !latest || (server.loop.asleep && underWay === 0);
  const blurred = pace > WATCHABLE_PACE && underWay < pace * NOTICEABLE;
  const recent = typedIteration ? [typedIteration, ...iterations] : iterations;
  return {
    now,
    running: server.running,
    blurred,
    asleep,
    turn: viewPath(turn),
    stalled: latest?.step.name === "execute" && underWay >= SLOW_COMMAND,
    typed: typedIteration && viewTyped(source, typedIteration),
    shares: measureShares(placed, latest && asleep ? Math.max(0, now - latest.end) : 0),
    listener: { fd: LISTENER_FD, backlog: server.sockets.backlog.length },
    sockets: viewSockets(source, recent, blurred ? [] : iterations.at(-1)),
    ready: viewReady(asleep ? [] : turn),
    cron: { dueIn: Math.max(0, server.cron.nextTickAt - now), hz: server.cron.hz },
    appendOnly: server.config.appendonly,
    threadedReads: server.threads.count > 1 && server.config["io-threads-do-reads"],
  };
}

function viewPath(steps: readonly PlacedStep[]): Path {
  return {
    iteration: steps.at(0)?.event.iteration ?? 0,
    steps: steps.slice(-SHOWN_STEPS).map(viewStep),
    omitted: Math.max(0, steps.length - SHOWN_STEPS),
  };
}

function viewTyped({ consoleOfClient }: ViewSource, iteration: Iteration): TypedPath | undefined {
  const commands = iteration.flatMap(({ step }) => (step.name === "execute" ? [step] : []));
  // After QUIT, the client no longer belongs to a console.
  const typed =
    commands.filter(({ client }) => consoleOfClient.has(client)).at(-1) ?? commands.at(-1);
  if (!typed) return undefined;
  const steps = placeSteps(iteration).filter(
    ({ event: { step } }) =>
      ["poll", "beforeSleep", "flushAof"].includes(step.name) || clientOf(step) === typed.client,
  );
  return {
    ...viewPath(steps),
    client: typed.client,
    command: excerptCommand(typed.argv),
    duration: steps[steps.length - 1].event.end - steps[0].event.start,
    ready: viewReady(steps.slice(0, steps.findIndex(({ event }) => event.step === typed) + 1)),
  };
}

function viewReady(turn: readonly PlacedStep[]): ReadyList {
  const poll = turn.at(0)?.event.step;
  if (poll?.name !== "poll") return { entries: [], total: 0 };
  // The listener has no client, so it goes by `undefined`.
  const served = new Set<number | undefined>();
  let serving: { readonly client?: number } | undefined;
  for (const { event, place } of turn) {
    const { step } = event;
    const handles = step.name === "read" || place === "execute" || place === "writeHandler";
    serving = place === "accept" ? {} : handles ? { client: clientOf(step) } : undefined;
    if (serving) served.add(serving.client);
  }
  const at = serving ? poll.ready.findIndex(({ client }) => client === serving.client) : -1;
  const first = Math.max(0, at) - (Math.max(0, at) % SHOWN_READY);
  const entries = poll.ready.slice(first, first + SHOWN_READY).map((ready, i): ReadyEntry => {
    const state = first + i === at ? "serving" : served.has(ready.client) ? "served" : "waiting";
    return { ...ready, state };
  });
  return { entries, total: poll.ready.length };
}

function measureShares(iterations: readonly (readonly PlacedStep[])[], asleepFor: Nanos): Shares {
  const spent = new Map<Place, Nanos>();
  let asleep = asleepFor;
  let total = asleepFor;
  let ready = 0;
  for (const steps of iterations) {
    let reached = steps.at(0)?.event.start ?? 0;
    for (const { event, place } of steps) {
      if (event.lane !== 0) continue;
      const slept = event.step.name === "poll" ? event.step.slept : 0;
      if (event.step.name === "poll") ready += event.step.ready.length;
      // Measured from the step before, so that a barrier is charged with the wait for it.
      spent.set(place, (spent.get(place) ?? 0) + event.end - reached);
      asleep += slept;
      total += slept + event.end - reached;
      reached = event.end;
    }
  }
  return {
    perPoll: ready / (iterations.length || 1),
    asleep: total === 0 ? 1 : asleep / total,
    places: Object.fromEntries([...spent].map(([place, time]) => [place, time / (total || 1)])),
  };
}
