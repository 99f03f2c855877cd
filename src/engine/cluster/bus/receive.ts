import type { Cluster } from "../cluster";
import { hearUpdate } from "../claims";
import { hearFail } from "../failover/detection";
import { considerVote } from "../failover/voting";
import type { ClusterNode } from "../node";
import { hearHeartbeat } from "./heartbeat";
import type { BusLink } from "./link";
import type { Header, Message } from "./message";

/** A stranger is answered, but believed only if it comes with MEET. Redis: clusterProcessPacket. */
export function receive(cluster: Cluster, link: BusLink, { header, body }: Message): void {
  const { bus, server } = cluster;
  server.refreshTime();
  bus.received.set(body.type, (bus.received.get(body.type) ?? 0) + 1);
  const sender = identify(cluster, link, header);
  if (sender) noteHeader(cluster, sender, header);
  if ("gossip" in body) hearHeartbeat(cluster, link, sender, header, body);
  else if (!sender) return;
  else if (body.type === "fail") hearFail(cluster, sender, body.nodeId);
  else if (body.type === "update") hearUpdate(cluster, body);
  else if (body.type === "publish") server.pubsub.publish(body.channel, body.text);
  else if (body.type === "publishshard") server.pubsub.publishToShard(body.channel, body.text);
  else if (body.type === "auth-req") considerVote(cluster, sender, header);
  else if (body.type === "auth-ack") cluster.election.countVote(sender, header.currentEpoch);
  else if (body.type === "mfstart") cluster.manualFailover.standAsideFor(sender, link);
}

function identify({ state }: Cluster, link: BusLink, header: Header): ClusterNode | undefined {
  if (link.node && !link.node.inHandshake) return link.node;
  const sender = state.nodes.get(header.senderId);
  if (sender && !link.node) {
    sender.inboundLink?.close();
    sender.inboundLink = link;
    link.node = sender;
  }
  return sender;
}

function noteHeader(cluster: Cluster, sender: ClusterNode, header: Header): void {
  const { state } = cluster;
  sender.heardMs = cluster.server.nowMs;
  sender.offset = header.offset;
  state.currentEpoch = Math.max(state.currentEpoch, header.currentEpoch);
  if (header.configEpoch > sender.configEpoch) {
    sender.configEpoch = header.configEpoch;
    cluster.changed();
  }
  if (header.paused && sender === cluster.myself.master) {
    cluster.manualFailover.notePausedMaster(header.offset);
  }
}
