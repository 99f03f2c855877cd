import { type Bytes, detach } from "../../common/bytes";
import { MICROSECOND, type Nanos } from "../../common/time";
import type { Step, StepEvent, ThreadedPhase } from "../../engine/trace";
import type { Iteration } from "./source";

const EXCERPT_BYTES = 64;
const EXCERPT_ARGUMENTS = 6;
const ARGUMENT_BYTES = 32;

/** Above this pace a system call lasts under a tenth of a second, too short to follow. */
export const WATCHABLE_PACE: Nanos = 40 * MICROSECOND;

/** The start of some bytes, and how many there are in all. */
export interface Excerpt {
  readonly head: Bytes;
  readonly length: number;
}

export interface CommandExcerpt {
  readonly words: readonly Excerpt[];
  readonly length: number;
}

/** The part of the loop that a step ran in. One kind of step can run in several. */
export type Place =
  | "poll"
  | "accept"
  | "read"
  | "execute"
  | "writeHandler"
  | "cronClients"
  | "cronExpiry"
  | "cronTables"
  | "cronChild"
  | "cronMode"
  | "evictionTimer"
  | "cronThreads"
  | "timeouts"
  | "threadedReads"
  | "fastExpiry"
  | "unblocked"
  | "flushAof"
  | "replies"
  | "close";

/** The kind of work that a step is, wherever it ran. */
export type StepActivity = "loop" | "timer" | "accept" | "read" | "execute" | "write";

type Named<Name extends Step["name"]> = Extract<Step, { name: Name }>;

/** A step with its lists counted and its bytes cut short. */
type BriefStep =
  | Named<"accept" | "close" | "barrier" | "park" | "fastExpiry" | "cronExpiry" | "cronTables">
  | Named<"flushAof" | "cronChild" | "cronMode" | "evictionTimer" | "peer">
  | { readonly name: "poll"; readonly ready: number; readonly slept: Nanos }
  | {
      readonly name: "read";
      readonly client: number;
      readonly bytes: Excerpt;
      readonly command?: CommandExcerpt;
    }
  | {
      readonly name: "execute";
      readonly client: number;
      readonly command: CommandExcerpt;
      readonly answered: boolean;
      readonly unfinished?: boolean;
    }
  | {
      readonly name: "write";
      readonly client: number;
      readonly bytes: Excerpt;
      readonly unsent: number;
    }
  | { readonly name: "beforeSleep" | "cronClients"; readonly timedOut: number }
  | {
      readonly name: "deal";
      readonly phase: ThreadedPhase;
      readonly clients: number;
      readonly threads: number;
      readonly woke: boolean;
    };

export interface PlacedStep {
  readonly event: StepEvent;
  readonly place: Place;
  readonly activity: StepActivity;
  /** Between a deal and its barrier, both included. */
  readonly parallel: boolean;
}

export type StepView = BriefStep &
  Pick<StepEvent, "index" | "lane" | "start" | "end"> &
  Omit<PlacedStep, "event">;

export function excerpt(bytes: Bytes, length = bytes.length, max = EXCERPT_BYTES): Excerpt {
  return { head: detach(bytes.slice(0, max)), length };
}

export function excerptCommand(argv: readonly Bytes[]): CommandExcerpt {
  const words = argv.slice(0, EXCERPT_ARGUMENTS);
  return {
    words: words.map((word) => excerpt(word, word.length, ARGUMENT_BYTES)),
    length: argv.length,
  };
}

export function clientOf(step: Step): number | undefined {
  return "client" in step ? step.client : undefined;
}

/** A step does not say where it ran, but the steps before it do. */
export function placeSteps(iteration: Iteration): PlacedStep[] {
  let stage: "handlers" | "timers" | "beforeSleep" = "handlers";
  let phase: ThreadedPhase | undefined;
  let readByThreads = new Set<number>();

  function placeOf(step: Step): Place {
    switch (step.name) {
      case "cronClients":
        stage = "timers";
        return step.name;
      case "beforeSleep":
        stage = "beforeSleep";
        return "timeouts";
      case "poll":
      case "accept":
      case "close":
      case "fastExpiry":
      case "cronExpiry":
      case "cronTables":
      case "cronChild":
      case "cronMode":
      case "evictionTimer":
      case "flushAof":
        return step.name;
      case "peer":
        if (step.event === "accepted") return "accept";
        return step.event === "write" || step.event === "connected" ? "writeHandler" : "read";
    }
    if (stage === "timers") return "cronThreads";
    if (step.name === "read") return stage === "handlers" ? "read" : "threadedReads";
    if (step.name === "write") return stage === "handlers" ? "writeHandler" : "replies";
    if (step.name !== "execute") return phase === "read" ? "threadedReads" : "replies";
    if (stage === "handlers") return "execute";
    return readByThreads.has(step.client) ? "threadedReads" : "unblocked";
  }

  return iteration.map((event) => {
    const { step } = event;
    if (step.name === "deal") phase = step.phase;
    if (step.name === "deal" && phase === "read") readByThreads = new Set(step.lanes.flat());
    const placed = {
      event,
      place: placeOf(step),
      activity: activityOf(step),
      parallel: phase !== undefined,
    };
    if (step.name === "barrier") phase = undefined;
    return placed;
  });
}

function activityOf(step: Step): StepActivity {
  switch (step.name) {
    case "accept":
    case "read":
    case "execute":
    case "write":
      return step.name;
    case "cronClients":
    case "cronExpiry":
    case "cronTables":
    case "cronChild":
    case "cronMode":
    case "evictionTimer":
    case "fastExpiry":
      return "timer";
    case "peer":
      return step.event === "write" ? "write" : "read";
    default:
      return "loop";
  }
}

export function viewStep({ event, ...placement }: PlacedStep): StepView {
  const { index, lane, start, end, step } = event;
  return { ...abridge(step), index, lane, start, end, ...placement };
}

function abridge(step: Step): BriefStep {
  switch (step.name) {
    case "poll":
      return { name: step.name, ready: step.ready.length, slept: step.slept };
    case "read": {
      const { name, client, bytes, argv } = step;
      return { name, client, bytes: excerpt(bytes), command: argv && excerptCommand(argv) };
    }
    case "execute": {
      const { name, client, argv, reply, unfinished } = step;
      const answered = reply !== undefined;
      return { name, client, command: excerptCommand(argv), answered, unfinished };
    }
    case "write":
      return { ...step, bytes: excerpt(step.bytes) };
    case "beforeSleep":
    case "cronClients":
      return { name: step.name, timedOut: step.timedOut.length };
    case "deal": {
      const { name, phase, lanes, woke } = step;
      const clients = lanes.reduce((sum, lane) => sum + lane.length, 0);
      return { name, phase, clients, threads: lanes.length, woke };
    }
    default:
      return step;
  }
}

export function ranCommands(iteration: Iteration): boolean {
  return iteration.some(({ step }) => step.name === "execute");
}
