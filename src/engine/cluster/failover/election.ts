import type { Cluster } from "../cluster";
import type { ClusterNode } from "../node";

/** Time for FAIL to reach the voters. As much again is added at random, so that replicas do not tie. */
const BASE_DELAY_MS = 500;
const DELAY_PER_RANK_MS = 1000;
const SHORTEST_ELECTION_MS = 2000;
const QUIET_MS = 5000;

const OBSTACLES = {
  stale:
    "Disconnected from master for longer than allowed. Please check the 'cluster-replica-validity-factor' configuration option.",
  delay: "Waiting the delay before I can start a new failover.",
  expired: "Failover attempt expired.",
  votes: "Waiting for votes, but majority still not reached.",
};

export type Obstacle = keyof typeof OBSTACLES;

export interface Candidacy {
  startsAtMs: number;
  /** How many of its master's other replicas have more of the data. */
  rank: number;
  /** Zero until the votes have been asked for. */
  epoch: number;
  readonly voters: Set<ClusterNode>;
}

/** A replica's bid for its failed master's slots. Redis: clusterHandleSlaveFailover. */
export class Election {
  candidacy: Candidacy | undefined = undefined;
  /** Why the failed master has not been replaced yet. */
  obstacle: Obstacle | undefined = undefined;
  private loggedObstacle: Obstacle | undefined = undefined;

  constructor(private readonly cluster: Cluster) {}

  advance(): void {
    const { myself, server, manualFailover, timeoutMs } = this.cluster;
    const { master } = myself;
    const isDue = master?.failure === "fail" && !server.config["cluster-replica-no-failover"];
    if (!master || master.slots.size === 0 || !(isDue || manualFailover.mayStart)) {
      this.obstacle = this.loggedObstacle = undefined;
      return;
    }
    this.obstacle = this.campaign(master);
    const isOverdue = server.nowMs - master.failedMs >= timeoutMs + QUIET_MS;
    if (!this.obstacle || this.obstacle === this.loggedObstacle || !isOverdue) return;
    this.loggedObstacle = this.obstacle;
    this.cluster.warn(`Currently unable to failover: ${OBSTACLES[this.obstacle]}`);
  }

  countVote(voter: ClusterNode, epoch: number): void {
    const { candidacy } = this;
    if (!candidacy?.epoch || !voter.servesSlots || epoch < candidacy.epoch) return;
    candidacy.voters.add(voter);
    this.advance();
  }

  /** After a change of role: votes to replace one master say nothing of another. */
  withdraw(): void {
    this.candidacy = this.obstacle = undefined;
  }

  private campaign(master: ClusterNode): Obstacle | undefined {
    const { cluster } = this;
    const { server, manualFailover } = cluster;
    if (!manualFailover.mayStart && this.dataIsTooOld()) return "stale";
    const lastsMs = Math.max(cluster.timeoutMs * 2, SHORTEST_ELECTION_MS);
    if (!this.candidacy || server.nowMs - this.candidacy.startsAtMs > lastsMs * 2) {
      this.candidacy = this.stand(master);
    }
    const { candidacy } = this;
    if (candidacy.epoch === 0 && !manualFailover.underWay) this.yieldToBetter(candidacy, master);
    if (server.nowMs < candidacy.startsAtMs) return "delay";
    if (server.nowMs - candidacy.startsAtMs > lastsMs) return "expired";
    if (candidacy.epoch === 0) this.askForVotes(candidacy, master);
    if (candidacy.voters.size < cluster.health.quorum) return "votes";
    this.win(candidacy, master);
    return undefined;
  }

  /** Better no master than one that lacks minutes of writes. */
  private dataIsTooOld(): boolean {
    const { server, timeoutMs } = this.cluster;
    const { config, replication } = server;
    const link = replication.master;
    const sinceMs = link?.client ? link.lastHeardMs : (link?.downSinceMs ?? 0);
    // The master was silent for a whole timeout before anyone could call it failed.
    const ageMs = replication.secondsSince(sinceMs) * 1000 - timeoutMs;
    const factor = config["cluster-replica-validity-factor"];
    return factor > 0 && ageMs > config["repl-ping-replica-period"] * 1000 + timeoutMs * factor;
  }

  /** The replica with the most data asks first, and so usually wins. */
  private stand(master: ClusterNode): Candidacy {
    const { cluster } = this;
    const { server, random } = cluster;
    const byHand = cluster.manualFailover.underWay;
    const rank = byHand ? 0 : this.rankAmong(master.replicas);
    const delayMs = byHand
      ? 0
      : BASE_DELAY_MS + random.below(BASE_DELAY_MS) + rank * DELAY_PER_RANK_MS;
    cluster.warn(
      `Start of election delayed for ${delayMs} milliseconds (rank #${rank}, offset ${server.replication.processedOffset}).`,
    );
    cluster.announce(master.replicas);
    return { startsAtMs: server.nowMs + delayMs, rank, epoch: 0, voters: new Set() };
  }

  private yieldToBetter(candidacy: Candidacy, master: ClusterNode): void {
    const rank = this.rankAmong(master.replicas);
    if (rank <= candidacy.rank) return;
    const addedMs = (rank - candidacy.rank) * DELAY_PER_RANK_MS;
    candidacy.startsAtMs += addedMs;
    candidacy.rank = rank;
    this.cluster.warn(`Replica rank updated to #${rank}, added ${addedMs} milliseconds of delay.`);
  }

  private rankAmong(replicas: ReadonlySet<ClusterNode>): number {
    const { myself, server } = this.cluster;
    const { processedOffset } = server.replication;
    return [...replicas].filter(
      (rival) => rival !== myself && !rival.neverFailsOver && rival.offset > processedOffset,
    ).length;
  }

  private askForVotes(candidacy: Candidacy, master: ClusterNode): void {
    const { cluster } = this;
    candidacy.epoch = ++cluster.state.currentEpoch;
    cluster.warn(`Starting a failover election for epoch ${candidacy.epoch}.`);
    cluster.diary.note("stood", master, candidacy.epoch);
    cluster.saveOrStop();
    cluster.bus.broadcast({ type: "auth-req" });
  }

  private win({ epoch }: Candidacy, master: ClusterNode): void {
    const { cluster } = this;
    cluster.warn("Failover election won: I'm the new master.");
    if (cluster.myself.configEpoch < epoch) {
      cluster.myself.configEpoch = epoch;
      cluster.warn(`configEpoch set to ${epoch} after successful failover`);
    }
    cluster.diary.note("won", master, epoch);
    cluster.replaceMaster(master);
  }
}
