import type { Nanos } from "../../common/time";
import type { StepEvent } from "../../engine/trace";
import { type PlacedStep, type StepActivity, type StepView, viewStep } from "./steps";

/** Steps thinner than the axis divided by this are merged, so that bars stay few and visible. */
const SLICES_PER_LANE = 160;
const SLICES_IN_ALL = 1200;
const SHOWN_QUEUE = 6;

/** `serve` is reads and commands in turn, merged because they are too thin to tell apart. */
export type Activity = StepActivity | "serve";
export type Idleness = "spinning" | "parked" | "waking" | "noCore";

export interface Interval {
  readonly start: Nanos;
  readonly end: Nanos;
}

export interface Bar extends Interval {
  readonly activity: Activity;
  /** How many steps the bar stands for, and the last of them. `serve` counts only its commands. */
  readonly count: number;
  readonly step: StepView;
}

export interface Wait extends Interval {
  readonly idleness: Idleness;
}

export interface LaneView {
  readonly bars: readonly Bar[];
  readonly waits: readonly Wait[];
  /** The clients that this thread has still to serve in the current phase. */
  readonly queue: { readonly clients: readonly number[]; readonly total: number };
  /** The rest of the axis as the previous iteration filled it, since this one's future is unknown. */
  readonly echo: readonly (Interval & { readonly activity: Activity })[];
}

interface LanePlan {
  readonly threads: number;
  readonly cores: number;
  /** The length of the time axis. */
  readonly span: Nanos;
  readonly awakeAtStart: boolean;
  /** How far the waits that have not ended reach. */
  readonly until: Nanos;
}

export function viewLanes(
  steps: readonly PlacedStep[],
  previous: readonly PlacedStep[],
  plan: LanePlan,
): LaneView[] {
  const events = steps.map(({ event }) => event);
  const origin = events.at(0)?.start ?? plan.until;
  const shift = origin - (previous.at(0)?.event.start ?? 0);
  const signals = events.filter(({ step }) => step.name === "deal" || step.name === "park");
  const queues = findQueues(events);
  const sliver = plan.span / Math.min(SLICES_PER_LANE, SLICES_IN_ALL / plan.threads);
  const before = byLane(previous, plan.threads);
  return byLane(steps, plan.threads).map((own, lane) => {
    const queue = queues.at(lane) ?? [];
    return {
      bars: mergeSlivers(own, sliver).map(({ activity, start, end, count, commands, last }) => ({
        ...{ activity, start, end, step: viewStep(last) },
        count: activity === "serve" ? commands : count,
      })),
      waits: findWaits(lane, own, signals, origin, plan),
      queue: { clients: queue.slice(0, SHOWN_QUEUE), total: queue.length },
      echo: mergeSlivers(before[lane], sliver)
        .map(({ activity, start, end }) => ({ activity, start: start + shift, end: end + shift }))
        .filter(({ end }) => end > plan.until),
    };
  });
}

function byLane(steps: readonly PlacedStep[], threads: number): PlacedStep[][] {
  const lanes = Array.from({ length: threads }, (): PlacedStep[] => []);
  for (const step of steps) lanes[step.event.lane].push(step);
  return lanes;
}

interface Run {
  activity: Activity;
  readonly start: Nanos;
  end: Nanos;
  count: number;
  commands: number;
  last: PlacedStep;
}

function mergeSlivers(steps: readonly PlacedStep[], sliver: Nanos): Run[] {
  const runs: Run[] = [];
  const isThin = ({ event }: PlacedStep): boolean => event.end - event.start < sliver;
  const isServing = ({ place }: PlacedStep): boolean => place === "read" || place === "execute";
  for (const step of steps) {
    const { start, end } = step.event;
    const { activity } = step;
    const commands = activity === "execute" ? 1 : 0;
    const run = runs.at(-1);
    const mergeable = run && start - run.end < sliver && isThin(step) && isThin(run.last);
    if (mergeable && (run.activity === activity || (isServing(step) && isServing(run.last)))) {
      if (run.activity !== activity) run.activity = "serve";
      run.end = end;
      run.count++;
      run.commands += commands;
      run.last = step;
    } else {
      runs.push({ activity, start, end, count: 1, commands, last: step });
    }
  }
  return runs;
}

/** Fills the gaps between a lane's steps. `signals` are the main thread's deals and parks. */
function findWaits(
  lane: number,
  steps: readonly PlacedStep[],
  signals: readonly StepEvent[],
  origin: Nanos,
  plan: LanePlan,
): Wait[] {
  const waits: Wait[] = [];
  let reached = origin;
  let idleness: Idleness | undefined;
  const waitUntil = (end: Nanos): void => {
    if (end <= reached) return;
    const previous = waits.at(-1);
    if (previous?.end === reached && previous.idleness === idleness) {
      waits[waits.length - 1] = { ...previous, end };
    } else if (idleness) {
      waits.push({ idleness, start: reached, end });
    }
    reached = end;
  };

  if (lane === 0) {
    for (const { event, parallel } of steps) {
      waitUntil(event.start);
      reached = event.end;
      idleness = parallel && event.step.name !== "barrier" ? "spinning" : undefined;
    }
  } else {
    idleness = plan.awakeAtStart ? "spinning" : "parked";
    const events = [...signals, ...steps.map(({ event }) => event)];
    for (const { step, start, end } of events.sort((a, b) => a.index - b.index)) {
      if (step.name === "park") {
        waitUntil(end);
        idleness = "parked";
      } else if (step.name === "deal") {
        waitUntil(end);
        const lacksCore = lane >= plan.cores && lane < step.lanes.length;
        idleness = lacksCore ? "noCore" : step.woke ? "waking" : "spinning";
      } else {
        waitUntil(start);
        reached = end;
        idleness = "spinning";
      }
    }
  }
  waitUntil(plan.until);
  return waits;
}

/** After a read barrier, every client that was dealt queues for the main thread. */
function findQueues(events: readonly StepEvent[]): number[][] {
  let queues: Set<number>[] = [];
  let parsed: number[] = [];
  let dealt: number[] = [];
  for (const { step, lane } of events) {
    if (step.name === "deal") {
      queues = step.lanes.map((clients) => new Set(clients));
      dealt = step.lanes[0].flatMap((_, round) => step.lanes.flatMap((own) => own[round] ?? []));
      parsed = [];
    } else if (step.name === "barrier") {
      const runnable = new Set(parsed);
      queues = [new Set(dealt.filter((client) => runnable.has(client)))];
    } else if ("client" in step) {
      queues.at(lane)?.delete(step.client);
      if (step.name === "read" && step.argv) parsed.push(step.client);
    }
  }
  return queues.map((queue) => [...queue]);
}
