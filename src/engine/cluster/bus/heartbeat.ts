// What a PING, a PONG or a MEET teaches its receiver.
import { hearClaim } from "../claims";
import type { Cluster } from "../cluster";
import { hearPong } from "../failover/detection";
import { type ClusterNode, NO_ADDRESS, type NodeAddress, sameAddress } from "../node";
import { hearGossip } from "./gossip";
import type { BusLink } from "./link";
import { Flag, type Header, type Heartbeat, roleIn } from "./message";

export function hearHeartbeat(
  cluster: Cluster,
  link: BusLink,
  sender: ClusterNode | undefined,
  header: Header,
  { type, gossip, hostname }: Heartbeat,
): void {
  if (type !== "pong") {
    if (type === "meet" || cluster.myself.address.ip === "") learnOwnIp(cluster, link);
    if (type === "meet" && !sender) cluster.membership.startHandshake(addressOf(link, header));
    cluster.bus.beat(link, "pong");
  }
  const called = link.inbound ? undefined : link.node;
  if (called) {
    if (!confirmIdentity(cluster, called, link, sender, header)) return;
    if (type === "pong") hearPong(cluster, called);
  }
  if (!sender || sender === cluster.myself) return;
  sender.neverFailsOver = (header.flags & Flag.NoFailover) !== 0;
  sender.hostname = hostname;
  if (type === "ping" && link.inbound) followMove(cluster, sender, addressOf(link, header));
  noteRole(cluster, sender, header);
  hearClaim(cluster, sender, header);
  hearGossip(cluster, sender, gossip);
}

function addressOf(link: BusLink, { address }: Header): NodeAddress {
  return { ...address, ip: address.ip || link.peerIp };
}

function learnOwnIp(cluster: Cluster, { localIp }: BusLink): void {
  const { myself, bus } = cluster;
  if (bus.announcedAddress.ip !== "" || myself.address.ip === localIp) return;
  myself.address = { ...myself.address, ip: localIp };
  cluster.warn(`IP address for this node updated to ${localIp}`);
  cluster.changed();
}

/** Whether the node that was called is the one that answered. This is where a handshake ends. */
function confirmIdentity(
  cluster: Cluster,
  called: ClusterNode,
  link: BusLink,
  known: ClusterNode | undefined,
  header: Header,
): boolean {
  if (called.id === header.senderId) return true;
  cluster.changed();
  if (!called.inHandshake) {
    cluster.membership.move(called, NO_ADDRESS);
    called.lostAddress = true;
    return false;
  }
  if (known) {
    if (known !== cluster.myself) followMove(cluster, known, addressOf(link, header));
    cluster.membership.remove(called);
    return false;
  }
  cluster.state.rename(called, header.senderId);
  called.inHandshake = false;
  called.role = roleIn(header.flags);
  return true;
}

function followMove(cluster: Cluster, node: ClusterNode, address: NodeAddress): void {
  if (sameAddress(node.address, address)) return;
  cluster.warn(`Address updated for node ${node.id}, now ${address.ip}:${address.port}`);
  cluster.membership.move(node, address);
}

function noteRole(cluster: Cluster, sender: ClusterNode, { masterId }: Header): void {
  const { state } = cluster;
  const [role, oldMaster] = [sender.role, sender.master];
  if (masterId === "") state.markMaster(sender);
  else {
    if (!sender.isReplica) state.markReplica(sender);
    const master = state.nodes.get(masterId);
    if (master && master !== oldMaster && master !== sender) sender.setMaster(master);
  }
  if (sender.role !== role || sender.master !== oldMaster) cluster.changed();
}
