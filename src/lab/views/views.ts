import { MILLISECOND } from "../../common/time";
import { clusterOf } from "../../engine/cluster/mode";
import { sentinelOf } from "../../engine/sentinel/mode";
import type { Fault } from "../../sim/network/faults";
import type { SimulatedNetwork } from "../../sim/network/network";
import type { ViewSource } from "./source";
import { conditionOf } from "./topology-machines";
import { clusterBeliefs } from "./views-cluster";
import type { Observer, Roster, Stretch, Subject } from "./views-model";
import { sentinelBeliefs } from "./views-sentinel";

/** What the lanes show of a run that has no end. */
const WINDOW_MS = 30_000;

export interface ViewsView {
  readonly protocol: "cluster" | "sentinel";
  readonly subjects: readonly Subject[];
  readonly observers: readonly Observer[];
  readonly faults: readonly { readonly kind: Fault["kind"]; readonly at: number }[];
  readonly isPartitioned: boolean;
  /** In milliseconds since the run began. */
  readonly time: { readonly from: number; readonly now: number; readonly to: number };
}

/** What each node believes of every other, and how it came to. */
export function viewsView({ network, wallMs, now, duration }: ViewSource): ViewsView {
  const { nodes } = network;
  const nowMs = now / MILLISECOND;
  const roster: Roster = {
    ids: nodes.map(({ server }) => clusterOf(server)?.myself.id ?? sentinelOf(server)?.id),
    ips: nodes.map(({ ip }) => ip),
    names: nodes.map(({ name }) => name),
    wallMs,
    startMs: wallMs - Math.floor(nowMs),
  };
  const subjects = nodes.map((node) => ({ name: node.name, condition: conditionOf(node) }));
  const observers = nodes.flatMap(({ server, name }, index): Observer[] => {
    const cluster = clusterOf(server);
    const sentinel = sentinelOf(server);
    const beliefs = cluster
      ? clusterBeliefs(cluster, roster)
      : sentinel && sentinelBeliefs(sentinel, roster);
    if (!beliefs) return [];
    const stretches = [...stops(network, name), ...beliefs.stretches];
    stretches.sort((a, b) => a.since - b.since);
    return [{ ...subjects[index], ...beliefs, stretches }];
  });
  const span = Number.isFinite(duration) ? duration / MILLISECOND : WINDOW_MS;
  const to = Math.max(span, nowMs);
  return {
    protocol: nodes.some(({ server }) => clusterOf(server)) ? "cluster" : "sentinel",
    subjects,
    observers,
    faults: network.history.map(({ at, fault }) => ({ kind: fault.kind, at: at / MILLISECOND })),
    isPartitioned: network.standing.some(({ fault }) => fault.kind === "partition"),
    time: { from: to - span, now: nowMs, to },
  };
}

function stops({ history }: SimulatedNetwork, name: string): Stretch[] {
  return history
    .filter(({ fault }) => (fault.kind === "kill" || fault.kind === "power") && fault.node === name)
    .map(({ at }) => ({ standing: "stopped", since: at / MILLISECOND }));
}
