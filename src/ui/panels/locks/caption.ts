import type { TFunction } from "i18next";
import { SECOND } from "../../../common/time";
import type { LocksView, WorkerLane } from "../../../lab/views/locks";
import { formatSeconds } from "./geometry";

/** How long the sentence stays on a write that went wrong. */
const LINGER = 14 * SECOND;

/** What is going on with one lock, the worst thing first. */
function diagnose(view: LocksView, t: TFunction<"locks">, form: "long" | "short"): string {
  const { now, lanes, key, leases, marks, overlaps } = view;
  const inPhase = (phase: string): WorkerLane[] =>
    lanes.filter(({ state }) => state?.phase === phase);
  const holders = inPhase("holding");
  const owners =
    leases.find(({ to }) => to === undefined)?.state.owners.map((at) => lanes[at]) ?? [];
  const overlap = overlaps.find(({ to }) => to === undefined)?.state.map((at) => lanes[at]);
  const wrong = (verdict: string): WorkerLane[] =>
    marks
      .filter(({ kind, time }) => kind === verdict && time > now - LINGER)
      .slice(-1)
      .map(({ worker }) => lanes[worker]);
  const renewed = ({ doing }: WorkerLane, at: number): boolean =>
    marks.some(
      ({ kind, worker, time }) =>
        kind === "renewed" && worker === at && time >= (doing.at(-1)?.from ?? now),
    );
  const abandoned = ({ state, doing }: WorkerLane): boolean =>
    holders.length === 0 &&
    state?.phase !== "holding" &&
    doing.some((span) => span.state.phase === "down");

  const { failover } = view;
  const forgotten = ({ doing }: WorkerLane): boolean =>
    failover?.to !== undefined && (doing.at(-1)?.from ?? now) <= failover.to;

  const states = [
    ["down", view.running ? [] : lanes],
    ["deadlock", view.deadlocked ? lanes : []],
    ["double", wrong("double")],
    ["refused", wrong("refused")],
    ["forgotten", inPhase("exposed").filter(forgotten)],
    ["overlap", overlap ?? []],
    ["exposed", inPhase("exposed")],
    ["paused", holders.filter(({ isPaused }) => isPaused)],
    ["abandoned", owners.filter(abandoned)],
    ["reentered", holders.filter(({ state }) => (state?.holds ?? 0) > 1)],
    ["reading", holders.filter(({ onlyReads }) => onlyReads)],
    ["renewed", lanes.filter((lane, at) => holders.includes(lane) && renewed(lane, at))],
    ["holding", holders],
    ["foreign", key && owners.length === 0 ? lanes : []],
  ] as const;
  const [state, subjects] = states.find(([, who]) => who.length > 0) ?? (["free", []] as const);
  return t(`caption.${state}.${form}`, {
    who: subjects.map(({ name }) => name),
    left: key && key.deadline < Infinity ? formatSeconds(key.deadline - now) : "∞",
  });
}

export function narrate(views: readonly LocksView[], t: TFunction<"locks">): string {
  const [left, right] = views.map((view) => diagnose(view, t, "short"));
  if (views.length === 1 || left === right) return diagnose(views[0], t, "long");
  return t("caption.both", { left, right });
}
