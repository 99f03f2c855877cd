import { clusterOf, sentinelOf } from "../../engine/inspect/modes";
import type { SimulatedNetwork } from "../../sim/network/network";
import type { RedisProcess } from "../../sim/process";

/** What the running nodes that watch a machine hold against it. */
export interface Suspicion {
  /** The gravest verdict that any of them has reached. */
  word: "PFAIL" | "FAIL" | "SDOWN" | "ODOWN";
  /** Whether that verdict took the agreement of several. */
  agreed: boolean;
  readonly by: string[];
  readonly outOf: number;
}

/** What a node believes of its own place. */
export interface Outlook {
  readonly cluster?: { readonly slots: number; readonly epoch: number; readonly down: boolean };
  readonly sentinel?: { readonly master: string; readonly epoch: number };
}

/** By the suspect's IP address. */
export function findSuspicions({ nodes }: SimulatedNetwork): Map<string, Suspicion> {
  const watchers = nodes.filter(({ server }) => server.mode);
  const suspicions = new Map<string, Suspicion>();
  for (const watcher of watchers.filter(({ server }) => server.running)) {
    for (const [ip, word] of accusations(watcher)) {
      const outOf = watchers.filter((other) => other.ip !== ip).length;
      const suspicion = suspicions.get(ip) ?? { word, agreed: false, by: [], outOf };
      suspicions.set(ip, suspicion);
      if (!suspicion.by.includes(watcher.name)) suspicion.by.push(watcher.name);
      if (word === "FAIL" || word === "ODOWN") [suspicion.word, suspicion.agreed] = [word, true];
    }
  }
  return suspicions;
}

function* accusations({ server }: RedisProcess): Generator<[ip: string, Suspicion["word"]]> {
  for (const { failure, address } of clusterOf(server)?.state.nodes.values() ?? []) {
    if (failure) yield [address.ip, failure === "fail" ? "FAIL" : "PFAIL"];
  }
  for (const master of sentinelOf(server)?.masters.values() ?? []) {
    for (const instance of master.instances.filter(({ down }) => down)) {
      const agreed = instance === master && master.objectivelyDown;
      yield [instance.address.host, agreed ? "ODOWN" : "SDOWN"];
    }
  }
}

export function outlookOf(network: SimulatedNetwork, { server }: RedisProcess): Outlook {
  const cluster = clusterOf(server);
  if (cluster) {
    const { myself, health } = cluster;
    const { configEpoch: epoch } = myself.shardMaster;
    return { cluster: { slots: myself.slots.size, epoch, down: !health.ok } };
  }
  const sentinel = sentinelOf(server);
  const host = sentinel?.masters.values().next().value?.currentAddress.host;
  if (!sentinel || host === undefined) return {};
  return { sentinel: { master: network.nodeAt(host)?.name ?? host, epoch: sentinel.currentEpoch } };
}
