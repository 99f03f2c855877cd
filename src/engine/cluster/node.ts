import type { Bytes } from "../../common/bytes";
import { ID_LENGTH } from "../version";
import type { BusLink } from "./bus/link";
import { SlotSet } from "./slot-set";

export const LONGEST_IP = 45;
/** Adding one to this leaves it as it is, so no node ever writes a larger one. */
export const LARGEST_EPOCH = 2 ** 53;
/** The bus listens this far above the clients' port, unless `cluster-port` says otherwise. */
export const BUS_PORT_OFFSET = 10_000;

export interface NodeAddress {
  /** Empty while unknown. A node learns even its own from whoever first connects to it. */
  readonly ip: Bytes;
  readonly port: number;
  readonly busPort: number;
}

export const NO_ADDRESS: NodeAddress = { ip: "", port: 0, busPort: 0 };

/** What one node believes about another, or about itself. Times are Unix ms, and 0 is never. */
export class ClusterNode {
  /** Unknown during the handshake. */
  role: "master" | "replica" | undefined = undefined;
  master: ClusterNode | undefined = undefined;
  readonly replicas = new Set<ClusterNode>();
  /** Changed only through `ClusterState`. */
  readonly slots = new SlotSet();
  /** The age of its claim to its slots: of two claims, the higher epoch wins. */
  configEpoch = 0;
  offset = 0;

  address = NO_ADDRESS;
  hostname: Bytes = "";
  link: BusLink | undefined = undefined;
  inboundLink: BusLink | undefined = undefined;
  /** Another node answered at its address. */
  lostAddress = false;
  /** Its id is made up until it has answered. */
  inHandshake = false;
  /** It must be greeted with MEET, since it would ignore a stranger's PING. */
  toMeet = false;
  neverFailsOver = false;
  /** It has had replicas, so it may be lent one when it has none left. */
  wantsReplicas = false;

  /** PFAIL is this node's own suspicion. FAIL is what a majority of the masters agreed. */
  failure: "pfail" | "fail" | undefined = undefined;
  /** The masters that suspect it, and when each last said so. */
  readonly failureReports = new Map<ClusterNode, number>();
  /** Of the ping that is still unanswered. */
  pingSentMs = 0;
  pongReceivedMs = 0;
  heardMs = 0;
  failedMs = 0;
  /** When this node last voted to replace it. */
  votedMs = 0;
  orphanedMs = 0;

  constructor(
    public id: Bytes,
    readonly createdMs: number,
  ) {}

  get isMaster(): boolean {
    return this.role === "master";
  }

  get isReplica(): boolean {
    return this.role === "replica";
  }

  /** Only such masters vote, and count towards a majority. */
  get servesSlots(): boolean {
    return this.isMaster && this.slots.size > 0;
  }

  /** Its master, or itself: the node whose slots and epoch it speaks for. */
  get shardMaster(): ClusterNode {
    return this.master ?? this;
  }

  /** Its shard's master, and then that master's replicas. */
  get shard(): ClusterNode[] {
    return [this.shardMaster, ...this.shardMaster.replicas];
  }

  setMaster(master: ClusterNode | undefined): void {
    const old = this.master;
    if (old?.replicas.delete(this)) old.wantsReplicas &&= old.replicas.size > 0;
    this.master = master;
    if (!master) return;
    master.replicas.add(this);
    master.wantsReplicas = true;
  }
}

export function isNodeId(word: Bytes): boolean {
  return word.length === ID_LENGTH && /^[a-z\d]+$/.test(word);
}

/** An ip or a host name, or empty: nothing that would break a line of nodes.conf. */
export function isHost(word: Bytes): boolean {
  return /^[\w.:%-]*$/.test(word);
}

export function isIp(word: Bytes): boolean {
  const octet = /^(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)$/;
  const isIpv4 = (text: Bytes): boolean =>
    text.split(".").length === 4 && text.split(".").every((part) => octet.test(part));
  if (!word.includes(":")) return isIpv4(word);
  // An IPv6 address may end in an IPv4 one, which fills two groups.
  const halves = word.replace(/[^:]+$/, (last) => (isIpv4(last) ? "0:0" : last)).split("::");
  const groups = halves.flatMap((half) => (half === "" ? [] : half.split(":")));
  const isComplete = halves.length === 1 ? groups.length === 8 : groups.length < 8;
  return halves.length <= 2 && isComplete && groups.every((group) => /^[\da-f]{1,4}$/i.test(group));
}

export function sameAddress(a: NodeAddress, b: NodeAddress): boolean {
  return a.ip === b.ip && a.port === b.port && a.busPort === b.busPort;
}
