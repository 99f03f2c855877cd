import type { Bytes } from "../../../common/bytes";
import { ipOf } from "../../../common/host-and-port";
import type { PeerHandler, PeerLink } from "../../loop/peer-link";
import type { Cluster } from "../cluster";
import type { ClusterNode } from "../node";
import { decodeMessage, HEADER_BYTES, messageLength, PREFIX_BYTES } from "./codec";
import { MalformedMessage } from "./fields";
import { receive } from "./receive";

/** A header and a published message, well within the longest string that a runtime can hold. */
export const LONGEST_PAYLOAD = 256 * 1024 * 1024;

/**
 * Each pair of nodes has two connections. A node sends its pings on the one that it opened, and
 * answers the other's on the one that it accepted. Redis: clusterLink.
 */
export class BusLink implements PeerHandler {
  readonly createdMs: number;
  readonly inbound: boolean;
  private unread: Bytes = "";
  private awaitedBytes = PREFIX_BYTES;

  constructor(
    private readonly cluster: Cluster,
    readonly peer: PeerLink,
    /** For an inbound link, unknown until a message has come from a known node. */
    public node?: ClusterNode,
  ) {
    this.createdMs = cluster.server.nowMs;
    this.inbound = !node;
    peer.handler = this;
  }

  get peerIp(): Bytes {
    return ipOf(this.peer.socket.peerAddress);
  }

  get localIp(): Bytes {
    return ipOf(this.peer.socket.localAddress);
  }

  /** A ping that the last link left unanswered still counts from when it was sent. */
  connected(): void {
    const { node } = this;
    if (!node) return;
    const { pingSentMs } = node;
    this.cluster.bus.beat(this, node.toMeet ? "meet" : "ping");
    node.pingSentMs = pingSentMs || node.pingSentMs;
    node.toMeet = false;
  }

  received(bytes: Bytes): void {
    this.unread += bytes;
    try {
      while (this.unread.length >= this.awaitedBytes && this.peer.state === "open") this.takeNext();
    } catch (thrown) {
      if (!(thrown instanceof MalformedMessage)) throw thrown;
      const from = this.peer.socket.peerAddress;
      this.cluster.warn(`Bad message received from Cluster bus (${from}): ${thrown.message}`);
      this.close();
    }
  }

  closed(reason: string): void {
    if (this.node && !this.inbound) {
      const { id, address } = this.node;
      const text = `Connection with Node ${id} at ${address.ip}:${address.busPort} failed: ${reason}`;
      this.cluster.server.log("verbose", text);
    }
    this.close();
  }

  /** Cron opens another. */
  close(): void {
    const { node } = this;
    this.peer.close();
    if (node?.link === this) node.link = undefined;
    if (node?.inboundLink === this) node.inboundLink = undefined;
  }

  private takeNext(): void {
    const { unread } = this;
    const length = (this.awaitedBytes = messageLength(unread));
    if (length > HEADER_BYTES + PREFIX_BYTES + LONGEST_PAYLOAD) {
      throw new MalformedMessage("it is longer than 256 MB");
    }
    if (unread.length < length) return;
    this.unread = unread.slice(length);
    this.awaitedBytes = PREFIX_BYTES;
    const message = decodeMessage(unread.slice(0, length));
    if (message) receive(this.cluster, this, message);
  }
}
