// The slot map, in the forms that clients download it.
import type { Bytes } from "../../../common/bytes";
import type { Reply } from "../../../common/resp/reply";
import { record } from "../../commands/record";
import type { Server } from "../../server/server";
import type { Cluster } from "../cluster";
import type { ClusterNode } from "../node";

/** Where clients are told to find a node. Empty means "the host that you are talking to". */
export function endpointOf({ config }: Server, { address, hostname }: ClusterNode): Bytes {
  const type = config["cluster-preferred-endpoint-type"];
  if (type === "ip") return address.ip;
  return type === "hostname" ? hostname || "?" : "";
}

/** Redis: clusterReplyMultiBulkSlots. */
export function describeSlots(cluster: Cluster): Reply {
  const owners = [...cluster.state.nodes.values()];
  const rows = owners.flatMap((owner) => {
    const replicas = [...owner.replicas].filter((node) => healthOf(cluster, node) === "online");
    const nodes = [owner, ...replicas].map((node) => describeServer(cluster.server, node));
    return owner.slots.ranges.map((range) => [...range, ...nodes] as const);
  });
  return rows.sort((a, b) => a[0] - b[0]);
}

/** Redis: clusterReplyShards. */
export function describeShards(cluster: Cluster): Reply {
  const masters = [...cluster.state.nodes.values()].filter((node) => node.isMaster);
  return masters.map(({ slots, shard }) =>
    record({
      slots: slots.ranges.flat(),
      nodes: shard.map((node) => describeMember(cluster, node)),
    }),
  );
}

function describeServer(server: Server, node: ClusterNode): Reply {
  const type = server.config["cluster-preferred-endpoint-type"];
  const { address, hostname, id } = node;
  const otherNames = record({
    ip: type === "ip" ? undefined : address.ip,
    hostname: type === "hostname" ? undefined : hostname || undefined,
  });
  const endpoint = type === "unknown-endpoint" ? null : endpointOf(server, node);
  return [endpoint, address.port, id, otherNames];
}

function describeMember(cluster: Cluster, node: ClusterNode): Reply {
  const { address, hostname, id } = node;
  return record({
    id,
    port: address.port || undefined,
    ip: address.ip,
    endpoint: endpointOf(cluster.server, node),
    hostname: hostname || undefined,
    role: node.isReplica ? "replica" : "master",
    "replication-offset": offsetOf(cluster, node),
    health: healthOf(cluster, node),
  });
}

function offsetOf({ myself, server }: Cluster, node: ClusterNode): number {
  if (node !== myself) return node.offset;
  return node.isReplica ? server.replication.processedOffset : server.replication.offset;
}

function healthOf(cluster: Cluster, node: ClusterNode): "fail" | "loading" | "online" {
  if (node.failure === "fail") return "fail";
  return node.isReplica && offsetOf(cluster, node) === 0 ? "loading" : "online";
}
