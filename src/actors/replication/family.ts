// Looks at nodes from outside, as none of them can.
import type { Gap } from "../../engine/replication/history";
import type { RedisProcess } from "../../sim/process";

/**
 * `resumable` and `stranded` are cut off: the first could still go on from the backlog. An `orphaned` one's master is down. `forked` is a
 * master of its own, with a past in common.
 */
export type Phase =
  | "down"
  | "forked"
  | "orphaned"
  | "resumable"
  | "stranded"
  | "handshake"
  | "snapshot"
  | "streaming";

export interface Member {
  readonly node: RedisProcess;
  readonly phase: Phase;
  /** Why PSYNC would be refused now. */
  readonly gap: Gap | undefined;
  /** Undefined if its offset counts another line of writes. */
  readonly behind: number | undefined;
}

export interface Family {
  readonly master: RedisProcess;
  readonly members: readonly Member[];
}

export function upstreamOf({ server, sim }: RedisProcess): RedisProcess | undefined {
  const host = server.replication.master?.host;
  return host === undefined ? undefined : sim.network.nodeAt(host);
}

/** The top of a node's chain, with every node that follows it or has forked from it. */
export function familyOf(node: RedisProcess): Family {
  const master = rootOf(node);
  const { id, previousId, forkedAt } = master.server.replication.history;
  const belongs = (other: RedisProcess): boolean => {
    const root = rootOf(other);
    const { history } = root.server.replication;
    return (
      root === master || history.previousId === id || (forkedAt > 0 && history.id === previousId)
    );
  };
  const others = node.sim.network.nodes.filter((other) => other !== master && belongs(other));
  return { master, members: others.map((other) => compare(master, other)) };
}

function rootOf(node: RedisProcess): RedisProcess {
  const chain = new Set([node]);
  for (const link of chain) chain.add((node = upstreamOf(link) ?? link));
  return node;
}

function compare(master: RedisProcess, node: RedisProcess): Member {
  const { history } = master.server.replication;
  const { replication, running } = node.server;
  const { offset, canResume, master: link } = replication;
  const gap = history.findGap(canResume || !link ? replication.history.id : "?", offset + 1);
  const behind = gap && gap !== "overwritten" ? undefined : Math.max(0, history.offset - offset);
  const upstream = upstreamOf(node);
  const isCut = node.sim.network.paths.get(`${upstream?.name}>${node.name}`)?.cut === true;
  const cutOff = gap ? "stranded" : "resumable";
  let phase: Phase = cutOff;
  if (!running) phase = "down";
  else if (!link) phase = "forked";
  else if (!upstream?.server.running) phase = "orphaned";
  else if (isCut) phase = cutOff;
  else if (link.state === "connected") phase = "streaming";
  else if (link.state === "sync") phase = "snapshot";
  else if (link.state === "handshake" || gap === "first") phase = "handshake";
  return { node, phase, gap, behind };
}
