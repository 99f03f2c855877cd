import type { Random } from "../../common/random";
import type { Server } from "../server/server";
import { Health } from "./health";
import { ClusterNode, ID_LENGTH } from "./node";
import { ClusterState } from "./state";

/** What the protocol needs to know of the data. */
export interface SlotContents {
  countKeys(slot: number): number;
  /** Another master has taken the slot. Redis: delKeysInSlot. */
  deleteKeys(slot: number): void;
}

/** One member of a cluster: what it believes, and the protocols that change its mind. Redis: cluster.c. */
export class Cluster {
  readonly state: ClusterState;
  readonly myself: ClusterNode;
  readonly health: Health = new Health(this);
  readonly random: Random;
  contents: SlotContents | undefined = undefined;
  private unsaved = false;

  constructor(readonly server: Server) {
    this.random = server.host.random.stream("cluster");
    this.myself = new ClusterNode(this.random.hex(ID_LENGTH), server.nowMs);
    this.myself.role = "master";
    this.state = new ClusterState(this.myself);
  }

  get timeoutMs(): number {
    return this.server.config["cluster-node-timeout"];
  }

  /** Before the loop sleeps, the cluster's health is judged again and nodes.conf is written. */
  changed(): void {
    this.unsaved = true;
  }

  /** Takes a new epoch without a vote, unless it has the highest already. */
  bumpEpoch(): boolean {
    const { state, myself } = this;
    if (myself.configEpoch !== 0 && myself.configEpoch === state.maxEpoch) return false;
    myself.configEpoch = ++state.currentEpoch;
    this.changed();
    this.server.log("warning", `New configEpoch set to ${myself.configEpoch}`);
    return true;
  }

  /** Redis: clusterSetMaster. */
  replicate(master: ClusterNode): void {
    const { state, myself } = this;
    state.cancelMigrations();
    state.markReplica(myself);
    myself.setMaster(master);
    this.server.replication.follow(master.address.ip, master.address.port);
    this.changed();
  }

  start(): void {
    this.server.log("notice", `No cluster configuration found, I'm ${this.myself.id}`);
  }

  cron(): void {
    if (!this.health.ok) this.health.update();
  }

  beforeSleep(): void {
    if (!this.unsaved) return;
    this.unsaved = false;
    this.health.update();
  }
}
