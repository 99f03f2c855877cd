import { MILLISECOND, type Nanos } from "../../common/time";
import { clusterOf } from "../../engine/cluster/mode";
import type { RedisProcess } from "../../sim/process";
import type { Simulation } from "../../sim/simulation";
import { type Actor, sleep } from "../actor";

const PERIOD = 20 * MILLISECOND;

/** Times a cluster's failovers from outside, where a node's restart forgets nothing. */
export class FailoverWatch {
  /** When each epoch's election was won. */
  readonly wins = new Map<number, Nanos>();
  /** For how long the bystander has answered CLUSTERDOWN. */
  downTime: Nanos = 0;

  constructor(
    private readonly sim: Simulation,
    private readonly bystander: RedisProcess,
  ) {}

  *watch(): Actor {
    const { scheduler, network } = this.sim;
    for (;;) {
      yield sleep(scheduler, PERIOD);
      const { server } = this.bystander;
      if (server.running && clusterOf(server)?.health.ok === false) this.downTime += PERIOD;
      for (const node of network.nodes) {
        for (const { kind, epoch } of clusterOf(node.server)?.diary.deeds ?? []) {
          if (kind === "won" && !this.wins.has(epoch)) this.wins.set(epoch, scheduler.now);
        }
      }
    }
  }
}
