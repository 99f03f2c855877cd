import { type Nanos, SECOND } from "../../common/time";
import { applyFault } from "../../sim/network/faults";
import type { RedisProcess } from "../../sim/process";
import { type Actor, sleep } from "../actor";
import { follow, tell } from "../replication/operator";
import type { BoxOffice } from "./box-office";

const DIES_AT = 6 * SECOND;
/** What Sentinel would take, with a short `down-after-milliseconds`. */
const PROMOTION_DELAY = 3 * SECOND;

/** The master's link to its replica stalls, the master dies, and the replica takes its place. */
export class Failover {
  diedAt: Nanos | undefined = undefined;
  promotedAt: Nanos | undefined = undefined;

  constructor(
    readonly master: RedisProcess,
    readonly replica: RedisProcess,
  ) {}

  *happen(office: BoxOffice, stall: Nanos): Actor {
    const { master, replica } = this;
    const { sim } = master;
    const { scheduler } = sim;
    yield* follow(replica, master);
    yield sleep(scheduler, DIES_AT - stall - scheduler.now);
    applyFault(sim, { kind: "partition", a: [master.name], b: [replica.name] });
    yield sleep(scheduler, stall);
    applyFault(sim, { kind: "kill", node: master.name });
    this.diedAt = scheduler.now;
    yield sleep(scheduler, PROMOTION_DELAY);
    yield* tell(replica, "REPLICAOF", "NO", "ONE");
    this.promotedAt = scheduler.now;
    office.log.process = replica;
  }
}
