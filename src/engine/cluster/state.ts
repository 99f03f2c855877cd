import type { Bytes } from "../../common/bytes";
import { SLOT_COUNT } from "../../common/key-slot";
import type { ClusterNode } from "./node";
import { SlotSet } from "./slot-set";

/** One node's picture of the cluster, which is what nodes.conf keeps. Redis: clusterState. */
export class ClusterState {
  readonly nodes = new Map<Bytes, ClusterNode>();
  /** By slot. Changed only through `assign`. */
  readonly owners = new Array<ClusterNode | undefined>(SLOT_COUNT).fill(undefined);
  /** By slot: where its keys are going, and where they are coming from. */
  readonly migrating = new Map<number, ClusterNode>();
  readonly importing = new Map<number, ClusterNode>();
  /** Slots whose owner has stopped claiming them. They stay its until another node does. */
  readonly disowned = new SlotSet();
  /** The cluster's logical clock: the highest epoch that this node has heard of. */
  currentEpoch = 0;
  lastVoteEpoch = 0;
  /** Told when this node's shard loses a slot. */
  onSlotLost: ((slot: number) => void) | undefined = undefined;

  constructor(readonly myself: ClusterNode) {
    this.add(myself);
  }

  get maxEpoch(): number {
    return Math.max(this.currentEpoch, ...[...this.nodes.values()].map((node) => node.configEpoch));
  }

  /** The owner, if it still claims the slot. */
  claimant(slot: number): ClusterNode | undefined {
    return this.disowned.has(slot) ? undefined : this.owners[slot];
  }

  /** To nobody, if `node` is undefined. Redis: clusterDelSlot and clusterAddSlot. */
  assign(slot: number, node: ClusterNode | undefined): void {
    const old = this.owners[slot];
    old?.slots.delete(slot);
    this.owners[slot] = node;
    this.disowned.delete(slot);
    if (old === this.myself.shardMaster) this.onSlotLost?.(slot);
    if (!node) return;
    node.slots.add(slot);
    if (node.slots.size > 1) return;
    // A new master is expected to have replicas if the others do.
    node.wantsReplicas ||= [...this.nodes.values()].some((other) => other.replicas.size > 0);
  }

  /** All the slots of `from`. */
  handOver(from: ClusterNode, to: ClusterNode | undefined): void {
    for (const slot of from.slots.toArray()) this.assign(slot, to);
  }

  cancelMigrations(): void {
    this.migrating.clear();
    this.importing.clear();
  }

  add(node: ClusterNode): void {
    this.nodes.set(node.id, node);
  }

  rename(node: ClusterNode, id: Bytes): void {
    this.nodes.delete(node.id);
    node.id = id;
    this.add(node);
  }

  remove(node: ClusterNode): void {
    for (const moves of [this.migrating, this.importing]) {
      for (const [slot, peer] of moves) if (peer === node) moves.delete(slot);
    }
    this.handOver(node, undefined);
    for (const other of this.nodes.values()) other.failureReports.delete(node);
    for (const replica of node.replicas) replica.setMaster(undefined);
    node.setMaster(undefined);
    this.nodes.delete(node.id);
  }

  markMaster(node: ClusterNode): void {
    if (node.master && node !== this.myself) node.wantsReplicas = true;
    node.setMaster(undefined);
    node.role = "master";
  }

  /** Its slots, if it had any, are left without an owner. */
  markReplica(node: ClusterNode): void {
    this.handOver(node, undefined);
    node.wantsReplicas = false;
    node.role = "replica";
  }
}
