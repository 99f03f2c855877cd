import type { Bytes } from "../../../common/bytes";
import type { ClusterNode, NodeAddress } from "../node";

/** In the order of their numbers on the wire, and named as CLUSTER INFO names them. */
export const MESSAGE_TYPES = [
  "ping",
  "pong",
  "meet",
  "fail",
  "publish",
  "auth-req",
  "auth-ack",
  "update",
  "mfstart",
  "module",
  "publishshard",
] as const;

export type MessageType = (typeof MESSAGE_TYPES)[number];

export enum Flag {
  Master = 1,
  Replica = 2,
  PFail = 4,
  Fail = 8,
  Myself = 16,
  Handshake = 32,
  NoAddress = 64,
  Meet = 128,
  WantsReplicas = 256,
  NoFailover = 512,
}

/** Every message says all this about its sender, so any of them keeps the receiver up to date. */
export interface Header {
  readonly senderId: Bytes;
  /** Empty if the sender is a master. */
  readonly masterId: Bytes;
  /** Without an ip, unless the sender is set to announce one. */
  readonly address: NodeAddress;
  readonly flags: number;
  readonly currentEpoch: number;
  /** A replica gives its master's epoch and slots. */
  readonly configEpoch: number;
  readonly slots: Bytes;
  readonly offset: number;
  readonly clusterOk: boolean;
  /** From a master that has stopped writes for a manual failover. */
  readonly paused: boolean;
  /** Asks for a vote although the master is up. */
  readonly forced: boolean;
}

/** What the sender believes about a third node. */
export interface Rumour {
  readonly id: Bytes;
  readonly pingSentSeconds: number;
  readonly pongReceivedSeconds: number;
  readonly address: NodeAddress;
  readonly flags: number;
}

export interface Heartbeat {
  readonly type: "ping" | "pong" | "meet";
  readonly gossip: readonly Rumour[];
  readonly hostname: Bytes;
}

export interface Update {
  readonly type: "update";
  readonly nodeId: Bytes;
  readonly configEpoch: number;
  readonly slots: Bytes;
}

export type Body =
  | Heartbeat
  | Update
  | { readonly type: "fail"; readonly nodeId: Bytes }
  | { readonly type: "publish" | "publishshard"; readonly channel: Bytes; readonly text: Bytes }
  | { readonly type: "auth-req" | "auth-ack" | "mfstart" | "module" };

export interface Message {
  readonly header: Header;
  readonly body: Body;
}

export function flagsOf(node: ClusterNode): number {
  return (
    (node.isMaster ? Flag.Master : 0) |
    (node.isReplica ? Flag.Replica : 0) |
    (node.failure === "pfail" ? Flag.PFail : 0) |
    (node.failure === "fail" ? Flag.Fail : 0) |
    (node.inHandshake ? Flag.Handshake : 0) |
    (node.lostAddress ? Flag.NoAddress : 0) |
    (node.toMeet ? Flag.Meet : 0) |
    (node.wantsReplicas ? Flag.WantsReplicas : 0) |
    (node.neverFailsOver ? Flag.NoFailover : 0)
  );
}

export function roleIn(flags: number): ClusterNode["role"] {
  return flags & Flag.Master ? "master" : flags & Flag.Replica ? "replica" : undefined;
}

export function failureIn(flags: number): ClusterNode["failure"] {
  return flags & Flag.Fail ? "fail" : flags & Flag.PFail ? "pfail" : undefined;
}
