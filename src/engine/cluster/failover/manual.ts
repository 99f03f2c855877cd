import type { BusLink } from "../bus/link";
import type { Cluster } from "../cluster";
import type { ClusterNode } from "../node";

const TIMEOUT_MS = 5000;

/**
 * CLUSTER FAILOVER loses no write: the master stops taking them and says how far it has got, and its
 * replica stands for election only once it has got as far. Redis: clusterHandleManualFailover.
 */
export class ManualFailover {
  /** On the replica: it may stand, although its master has not failed. */
  mayStart = false;
  private endsAtMs = 0;
  /** On the replica. */
  private masterOffset: number | undefined = undefined;
  /** On the master. */
  private successor: ClusterNode | undefined = undefined;

  constructor(private readonly cluster: Cluster) {}

  get underWay(): boolean {
    return this.endsAtMs !== 0;
  }

  /** FORCE does without the master, and TAKEOVER without the vote too. */
  request(master: ClusterNode, option?: "force" | "takeover"): void {
    const { cluster } = this;
    this.begin();
    if (option === "takeover") {
      cluster.warn("Taking over the master (user request).");
      cluster.bumpEpoch();
      cluster.replaceMaster(master);
    } else if (option === "force") {
      cluster.warn("Forced failover user request accepted.");
      this.mayStart = true;
    } else {
      cluster.warn("Manual failover user request accepted.");
      cluster.bus.send(master.link, { type: "mfstart" });
    }
  }

  standAsideFor(replica: ClusterNode, link: BusLink): void {
    const { cluster } = this;
    if (replica.master !== cluster.myself) return;
    this.begin();
    this.successor = replica;
    cluster.server.pause.begin("write", this.endsAtMs + TIMEOUT_MS, "failover");
    cluster.warn(`Manual failover requested by replica ${replica.id}.`);
    cluster.bus.beat(link, "ping");
  }

  notePausedMaster(offset: number): void {
    if (!this.underWay || this.masterOffset !== undefined) return;
    this.masterOffset = offset;
    this.cluster.warn(`Received replication offset for paused master manual failover: ${offset}`);
  }

  startIfCaughtUp(): void {
    const { cluster } = this;
    if (this.mayStart || this.masterOffset !== cluster.server.replication.processedOffset) return;
    this.mayStart = true;
    cluster.warn("All master replication stream processed, manual failover can start.");
    cluster.election.advance();
  }

  tend(): void {
    const { cluster, successor } = this;
    if (!this.underWay) return;
    if (successor?.link) cluster.bus.beat(successor.link, "ping");
    if (cluster.server.nowMs <= this.endsAtMs) return;
    cluster.warn("Manual failover timed out.");
    this.end();
  }

  end(): void {
    if (this.successor) this.cluster.server.pause.end("failover");
    this.endsAtMs = 0;
    this.mayStart = false;
    this.successor = this.masterOffset = undefined;
  }

  private begin(): void {
    this.end();
    this.endsAtMs = this.cluster.server.nowMs + TIMEOUT_MS;
  }
}
