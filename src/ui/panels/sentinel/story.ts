import type { TFunction } from "i18next";
import type { Nanos } from "../../../common/time";
import type { Contender, SentinelView } from "../../../lab/views/sentinel";
import { formatCount } from "../../kit/format";

export const ACTS = ["verdict", "vote", "choice", "clients"] as const;
export type Act = (typeof ACTS)[number];
export type Criterion = "priority" | "offset" | "runId";

export interface ViewProps {
  readonly view: SentinelView;
}

/** When each act ended. */
export function endings({ times, acquitted }: SentinelView): Record<Act, Nanos | undefined> {
  const { odown, elected, promoted, switched } = times;
  return {
    verdict: acquitted ? undefined : odown,
    vote: elected,
    choice: promoted,
    clients: switched,
  };
}

export function currentAct({ heir, leader, times, acquitted }: SentinelView): Act {
  if (heir) return "clients";
  if (leader) return "choice";
  return times.odown === undefined || acquitted ? "verdict" : "vote";
}

/** What put the best replica ahead of the next. Undefined unless two are fit. */
export function decidingCriterion(ranking: readonly Contender[]): Criterion | undefined {
  const fit = ranking.filter(({ objection }) => !objection);
  if (fit.length < 2) return undefined;
  return (["priority", "offset"] as const).find((each) => fit[0][each] !== fit[1][each]) ?? "runId";
}

export function accusersIn({ watchers }: SentinelView): string[] {
  return watchers.filter(({ state }) => state === "down").map(({ name }) => name);
}

export function narrate(view: SentinelView, t: TFunction<"sentinel">, brief: boolean): string {
  const { suspect, heir, leader, quorum, votesNeeded, watchers, ranking, clients, epoch } = view;
  const say = (line: Line, more = {}): string =>
    t(`says.${line}.${brief ? "short" : "long"}`, {
      suspect,
      heir,
      leader,
      quorum,
      votesNeeded,
      epoch,
      ...more,
    });
  const harm = view.history?.casualties.find(({ node }) => node === suspect);
  const writes = formatCount(harm?.count ?? 0);
  const awake = watchers.filter(({ state }) => state !== "off").length;

  if (heir) {
    const astray = clients.find(({ servedBy }) => servedBy === suspect);
    if (astray) return say("splitBrain", { client: astray.name, writes });
    if (view.suspectIs === "replica") return harm ? say("lost", { writes }) : say("rejoined");
    if (view.suspectIs === "master") return harm ? say("stranded", { writes }) : say("returned");
    return harm ? say("missing", { writes }) : say("promoted");
  }
  if (leader) {
    const best = ranking.find(({ objection }) => !objection)?.name;
    if (!view.ranked) return say("elected");
    return best ? say(decidingCriterion(ranking) ?? "onlyOne", { best }) : say("noReplica");
  }
  if (view.acquitted) return say("acquitted");
  if (view.times.odown !== undefined)
    return awake < votesNeeded ? say("noMajority", { awake }) : say("odown");
  const accusers = accusersIn(view);
  if (accusers.length > 0) {
    return awake < quorum
      ? say("noQuorum", { awake })
      : say("sdown", { accusers: accusers.join(", ") });
  }
  return say(watchers.some(({ state }) => state === "silent") ? "silent" : "calm");
}

type Line =
  | Criterion
  | ("calm" | "silent" | "sdown" | "noQuorum" | "acquitted" | "odown" | "noMajority" | "elected")
  | ("onlyOne" | "noReplica" | "promoted" | "missing" | "splitBrain" | "returned" | "stranded")
  | ("rejoined" | "lost");
