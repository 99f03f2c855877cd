import { SLOT_COUNT } from "../../common/key-slot";
import type { Cluster } from "./cluster";

const START_DELAY_MS = 2000;
const SHORTEST_REJOIN_MS = 500;
const LONGEST_REJOIN_MS = 5000;

/**
 * Whether this node serves keys or answers CLUSTERDOWN. A master that cannot reach a majority stops,
 * which bounds how long it can take writes that a failover will discard. Redis: clusterUpdateState.
 */
export class Health {
  ok = false;
  /** The masters that serve slots. */
  size = 1;
  private firstCheckMs = 0;
  private inMinorityMs = 0;

  constructor(private readonly cluster: Cluster) {}

  get quorum(): number {
    return Math.floor(this.size / 2) + 1;
  }

  update(): void {
    this.judge();
    this.cluster.diary.noteStanding();
  }

  private judge(): void {
    const { server, state, myself, timeoutMs } = this.cluster;
    const now = server.nowMs;
    this.firstCheckMs ||= now;
    // A master that has just started, or come back, waits to hear whether it has been replaced.
    if (myself.isMaster && !this.ok && now - this.firstCheckMs < START_DELAY_MS) return;
    const rejoinMs = Math.min(Math.max(timeoutMs, SHORTEST_REJOIN_MS), LONGEST_REJOIN_MS);

    let [served, reachable] = [0, 0];
    this.size = 0;
    for (const node of state.nodes.values()) {
      if (node.failure !== "fail") served += node.slots.size;
      if (!node.servesSlots) continue;
      this.size++;
      if (!node.failure) reachable++;
    }
    const hasMajority = reachable >= this.quorum;
    if (!hasMajority) this.inMinorityMs = now;
    const covered = served === SLOT_COUNT || !server.config["cluster-require-full-coverage"];
    const ok = hasMajority && covered;
    if (ok === this.ok || (ok && myself.isMaster && now - this.inMinorityMs < rejoinMs)) return;
    server.log("warning", `Cluster state changed: ${ok ? "ok" : "fail"}`);
    this.ok = ok;
  }
}
