import type { Bytes } from "../../common/bytes";
import { type Reply, reply } from "../../common/resp/reply";
import type { BusLink } from "./bus/link";
import { MESSAGE_TYPES, type MessageType } from "./bus/message";
import type { Cluster } from "./cluster";
import type { ClusterNode } from "./node";

type Field = readonly [name: string, value: string | number];

export function clusterInfo({ state, myself, health, bus }: Cluster): Bytes {
  const nodes = [...state.nodes.values()];
  const slotsOf = (owners: readonly ClusterNode[]): number =>
    owners.reduce((sum, { slots }) => sum + slots.size, 0);
  const fields: Field[] = [
    ["cluster_state", health.ok ? "ok" : "fail"],
    ["cluster_slots_assigned", slotsOf(nodes)],
    ...["ok", "pfail", "fail"].map((name): Field => {
      const owners = nodes.filter(({ failure = "ok" }) => failure === name);
      return [`cluster_slots_${name}`, slotsOf(owners)];
    }),
    ["cluster_known_nodes", nodes.length],
    ["cluster_size", health.size],
    ["cluster_current_epoch", state.currentEpoch],
    ["cluster_my_epoch", myself.shardMaster.configEpoch],
    ...messageCounts(bus.sent, "sent"),
    ...messageCounts(bus.received, "received"),
    ["total_cluster_links_buffer_limit_exceeded", bus.linksOverLimit],
  ];
  return fields.map(([name, value]) => `${name}:${value}\r\n`).join("");
}

export function describeLinks({ state }: Cluster): Reply[] {
  return [...state.nodes.values()].flatMap(({ id, link, inboundLink }) =>
    [link, inboundLink].flatMap((each) => (each ? [describeLink(id, each)] : [])),
  );
}

function messageCounts(counts: ReadonlyMap<MessageType, number>, direction: string): Field[] {
  const byType = MESSAGE_TYPES.filter((type) => counts.has(type)).map((type): Field => [
    `cluster_stats_messages_${type}_${direction}`,
    counts.get(type) ?? 0,
  ]);
  const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
  return [...byType, [`cluster_stats_messages_${direction}`, total]];
}

function describeLink(id: Bytes, { inbound, createdMs, peer }: BusLink): Reply {
  const fields: Field[] = [
    ["direction", inbound ? "from" : "to"],
    ["node", id],
    ["create-time", createdMs],
    ["events", (peer.state === "open" ? "r" : "") + (peer.unsentBytes > 0 ? "w" : "")],
    ["send-buffer-allocated", peer.unsentBytes],
    ["send-buffer-used", peer.unsentBytes],
  ];
  return reply.map(fields.flat());
}
