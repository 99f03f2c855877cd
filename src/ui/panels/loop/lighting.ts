import type { LoopView } from "../../../lab/views/loop";
import type { Place, StepView } from "../../../lab/views/steps";
import { formatDuration, formatShare } from "../../kit/format";
import { clientName, type Words } from "../steps/words";
import type { NodeName } from "./layout";
import type { Story } from "./use-story";

const NODE_OF: Readonly<Record<Place, NodeName>> = {
  poll: "poll",
  accept: "accept",
  read: "read",
  execute: "execute",
  writeHandler: "write",
  cronClients: "timers",
  cronExpiry: "timers",
  cronTables: "timers",
  cronChild: "timers",
  cronMode: "timers",
  evictionTimer: "timers",
  cronThreads: "timers",
  timeouts: "beforeSleep",
  threadedReads: "beforeSleep",
  fastExpiry: "beforeSleep",
  unblocked: "beforeSleep",
  flushAof: "beforeSleep",
  replies: "beforeSleep",
  close: "beforeSleep",
};

export interface Lighting {
  /** The step being taken. */
  readonly step?: StepView;
  readonly lit: ReadonlySet<NodeName>;
  readonly places: ReadonlySet<Place>;
  readonly badges: Partial<Record<NodeName, string>>;
}

export function light(view: LoopView, story: Story, words: Words): Lighting {
  if (story === "shares") return lightShares(view, words);
  if (story === "typed") return lightPath(view.typed?.steps ?? []);
  const step = view.asleep ? undefined : view.turn.steps.at(-1);
  if (!step)
    return { lit: new Set(["poll"]), places: new Set(), badges: { poll: words.t("asleep") } };

  const node = NODE_OF[step.place];
  const badge = "client" in step ? clientName(step.client) : undefined;
  const lighting = { step, lit: new Set([node]), places: new Set([step.place]) };
  if (step.name !== "execute") return { ...lighting, badges: { [node]: badge } };
  // A command that beforeSleep runs is still the same processCommand.
  lighting.lit.add("execute");
  const elapsed = formatDuration(view.now - step.start, 2);
  return { ...lighting, badges: { execute: view.stalled ? elapsed : badge } };
}

/** Numbers each node with the steps of the path that ran there. */
function lightPath(steps: readonly StepView[]): Lighting {
  const badges: Lighting["badges"] = {};
  const lit = new Set(steps.map(({ place }) => NODE_OF[place]));
  for (const node of lit) {
    const numbers = steps.flatMap(({ place }, i) => (NODE_OF[place] === node ? [i + 1] : []));
    badges[node] = numbers.length > 2 ? `${numbers[0]}–${numbers.at(-1)}` : numbers.join(", ");
  }
  // Every beforeSleep checks for timeouts, which is no part of a command's way.
  const places = steps.map(({ place }) => place).filter((place) => place !== "timeouts");
  return { lit, places: new Set(places), badges };
}

function lightShares({ shares }: LoopView, words: Words): Lighting {
  const byNode = new Map<NodeName, number>();
  for (const [place, share] of Object.entries(shares.places)) {
    const node = NODE_OF[place as Place];
    byNode.set(node, (byNode.get(node) ?? 0) + share);
  }
  const badges: Lighting["badges"] = {};
  for (const [node, share] of byNode) badges[node] = formatShare(share);
  if (shares.asleep > (byNode.get("poll") ?? 0)) {
    badges.poll = `${words.t("asleep")} ${formatShare(shares.asleep)}`;
  }
  return { lit: new Set(), places: new Set(), badges };
}
