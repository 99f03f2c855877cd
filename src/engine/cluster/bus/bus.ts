import type { Bytes } from "../../../common/bytes";
import type { PeerHandler } from "../../loop/peer-link";
import type { Cluster } from "../cluster";
import { BUS_PORT_OFFSET, type ClusterNode, isHost, LONGEST_IP, type NodeAddress } from "../node";
import { encodeMessage } from "./codec";
import { chooseGossip } from "./gossip";
import { BusLink } from "./link";
import { type Body, Flag, flagsOf, type Header, type Heartbeat, type MessageType } from "./message";

/** Until its link takes over. */
const NO_HANDLER: PeerHandler = { received: () => undefined, closed: () => undefined };

/** A full mesh on a port of its own, so that nodes talk without going through the clients' protocol. */
export class Bus {
  readonly sent = new Map<MessageType, number>();
  readonly received = new Map<MessageType, number>();
  linksOverLimit = 0;

  constructor(private readonly cluster: Cluster) {}

  get port(): number {
    const { config } = this.cluster.server;
    return config["cluster-port"] || config.port + BUS_PORT_OFFSET;
  }

  get announcedAddress(): NodeAddress {
    const { config } = this.cluster.server;
    const ip = config["cluster-announce-ip"];
    return {
      // Anything else would not survive in the other nodes' nodes.conf.
      ip: isHost(ip) ? ip.slice(0, LONGEST_IP) : "",
      port: config["cluster-announce-port"] || config.port,
      busPort: config["cluster-announce-bus-port"] || this.port,
    };
  }

  listen(): void {
    const { cluster } = this;
    cluster.server.peers.listeners.set(this.port, {
      protocol: "bus",
      accept: (peer) => new BusLink(cluster, peer),
    });
  }

  connect(node: ClusterNode): void {
    const { ip, busPort } = node.address;
    const peer = this.cluster.server.peers.connect(ip, busPort, "bus", NO_HANDLER);
    node.link = new BusLink(this.cluster, peer, node);
  }

  /** Without a link the message is lost, which every part of the protocol must survive. */
  send(link: BusLink | undefined, body: Body): void {
    if (link) this.write(link, body.type, this.encode(body));
  }

  broadcast(body: Body, nodes: Iterable<ClusterNode> = this.cluster.state.nodes.values()): void {
    const bytes = this.encode(body);
    for (const { link, inHandshake } of nodes) {
      if (link && !inHandshake) this.write(link, body.type, bytes);
    }
  }

  /** Redis: clusterSendPing. */
  beat(link: BusLink, type: Heartbeat["type"]): void {
    const { cluster } = this;
    if (type === "ping" && link.node && !link.inbound) link.node.pingSentMs = cluster.server.nowMs;
    this.send(link, { type, gossip: chooseGossip(cluster), hostname: cluster.myself.hostname });
  }

  dropIfOverLimit(link: BusLink | undefined): void {
    const limit = this.cluster.server.config["cluster-link-sendbuf-limit"];
    if (!link || limit === 0 || link.peer.unsentBytes <= limit) return;
    this.cluster.warn(
      `Freeing cluster link(${link.inbound ? "from" : "to"} node ${link.node?.id}, used memory: ${link.peer.unsentBytes}) due to exceeding send buffer memory limit.`,
    );
    link.close();
    this.linksOverLimit++;
  }

  private write(link: BusLink, type: MessageType, bytes: Bytes): void {
    this.sent.set(type, (this.sent.get(type) ?? 0) + 1);
    link.peer.send(bytes);
  }

  private encode(body: Body): Bytes {
    const { myself, state, health, manualFailover, server } = this.cluster;
    const { replication } = server;
    const header: Header = {
      senderId: myself.id,
      masterId: myself.master?.id ?? "",
      address: this.announcedAddress,
      flags: flagsOf(myself) | Flag.Myself,
      currentEpoch: state.currentEpoch,
      configEpoch: myself.shardMaster.configEpoch,
      slots: myself.shardMaster.slots.bitmap,
      offset: myself.isReplica ? replication.processedOffset : replication.offset,
      clusterOk: health.ok,
      paused: myself.isMaster && manualFailover.underWay,
      forced: body.type === "auth-req" && manualFailover.underWay,
    };
    return encodeMessage({ header, body });
  }
}
