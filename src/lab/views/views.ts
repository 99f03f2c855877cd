import { MILLISECOND } from "../../common/time";
import { clusterOf, sentinelOf } from "../../engine/inspect/modes";
import type { Fault } from "../../sim/network/faults";
import type { SimulatedNetwork } from "../../sim/network/network";
import type { ViewSource } from "./source";
import { conditionOf } from "./topology-machines";
import { clusterBeliefs } from "./views-cluster";
import type { Observer, Roster, Stretch, Subject } from "./views-model";
import { sentinelBeliefs } from "./views-sentinel";

/** The lanes show this much at the least and at the most, with some room ahead. */
const WINDOW_MS = { shortest: 10_000, longest: 30_000, ahead: 1.08 };

export interface ViewsView {
  readonly protocol: "cluster" | "sentinel";
  readonly subjects: readonly Subject[];
  readonly observers: readonly Observer[];
  readonly faults: readonly { readonly kind: Fault["kind"]; readonly at: number }[];
  /** In milliseconds since the run began. */
  readonly time: { readonly from: number; readonly now: number; readonly to: number };
}

/** What each node believes of every other, and how it came to. */
export function viewsView({ network, wallMs, now }: ViewSource): ViewsView {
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
  const from = Math.max(0, nowMs - WINDOW_MS.longest);
  const to = from + Math.max(WINDOW_MS.shortest, (nowMs - from) * WINDOW_MS.ahead);
  return {
    protocol: nodes.some(({ server }) => clusterOf(server)) ? "cluster" : "sentinel",
    subjects,
    observers,
    faults: network.history.map(({ at, fault }) => ({ kind: fault.kind, at: at / MILLISECOND })),
    time: { from, now: nowMs, to },
  };
}

function stops({ history }: SimulatedNetwork, name: string): Stretch[] {
  return history
    .filter(({ fault }) => (fault.kind === "kill" || fault.kind === "power") && fault.node === name)
    .map(({ at }) => ({ standing: "stopped", since: at / MILLISECOND }));
}
