// A node as one line of text, for CLUSTER NODES and for nodes.conf. Redis: clusterGenNodeDescription.
import type { Bytes } from "../../common/bytes";
import { Flag, flagsOf } from "./bus/message";
import type { ClusterNode } from "./node";
import type { ClusterState } from "./state";

export const FLAG_NAMES: ReadonlyMap<string, Flag> = new Map([
  ["myself", Flag.Myself],
  ["master", Flag.Master],
  ["slave", Flag.Replica],
  ["fail?", Flag.PFail],
  ["fail", Flag.Fail],
  ["handshake", Flag.Handshake],
  ["noaddr", Flag.NoAddress],
  ["nofailover", Flag.NoFailover],
]);

export function nodeLine(state: ClusterState, node: ClusterNode): Bytes {
  const isMyself = node === state.myself;
  const { ip, port, busPort } = node.address;
  const flags = flagsOf(node) | (isMyself ? Flag.Myself : 0);
  const names = [...FLAG_NAMES].filter(([, flag]) => flags & flag).map(([name]) => name);
  return [
    node.id,
    `${ip}:${port}@${busPort}${node.hostname && `,${node.hostname}`}`,
    names.join(",") || "noflags",
    node.master?.id ?? "-",
    node.pingSentMs,
    node.pongReceivedMs,
    node.shardMaster.configEpoch,
    node.link || isMyself ? "connected" : "disconnected",
    ...node.slots.ranges.map(([first, last]) => (first === last ? first : `${first}-${last}`)),
    ...(isMyself ? openSlots(state) : []),
  ].join(" ");
}

export function nodeLines(state: ClusterState, nodes: Iterable<ClusterNode>): Bytes {
  return [...nodes].map((node) => `${nodeLine(state, node)}\n`).join("");
}

function openSlots({ migrating, importing }: ClusterState): string[] {
  return [...new Map([...importing, ...migrating])]
    .sort(([a], [b]) => a - b)
    .map(([slot, { id }]) => `[${slot}-${migrating.has(slot) ? ">" : "<"}-${id}]`);
}
