import { MILLISECOND, type Nanos } from "../../common/time";
import { MASTER_NAME, sentinelOf } from "../../sim/network/sentinel";
import type { RedisProcess } from "../../sim/process";
import type { Simulation } from "../../sim/simulation";
import { type Actor, sleep, spawn } from "../actor";
import type { SentinelClient } from "./sentinel-client";

const PERIOD = 20 * MILLISECOND;
const SPANS_KEPT = 100;

/** It lasts until the next one begins. */
export interface Span {
  readonly from: Nanos;
  /** A `rival` is a master that has been replaced, and does not know it. */
  readonly state: "master" | "rival" | "replica" | "down" | "served" | "failing";
  /** The master that it follows, or writes to. */
  readonly of?: string;
}

/** What each server and each client has been doing, as an onlooker who sees them all would note it. */
export class RoleLog {
  readonly lanes = new Map<string, Span[]>();
  /** When each failover's epoch first gave the master's name to another server. */
  readonly promotions = new Map<number, Nanos>();
  /** For how long two servers have both acted as the master. */
  rivalTime: Nanos = 0;
  private rightful: { readonly epoch: number; readonly ip?: string } = { epoch: 0 };

  constructor(
    private readonly sim: Simulation,
    readonly clients: readonly SentinelClient[],
  ) {
    spawn(this.watch());
  }

  private *watch(): Actor {
    const { scheduler, network } = this.sim;
    for (;;) {
      for (const node of network.nodes) this.noteEpoch(node);
      const servers = network.nodes.filter(({ server }) => !server.mode);
      const states = servers.map((node) => this.note(node.name, this.doingOf(node)));
      if (states.includes("rival") && states.includes("master")) this.rivalTime += PERIOD;
      for (const { name, served, lastMaster } of this.clients) {
        if (!served && !this.lanes.has(name)) continue;
        this.note(name, served ? { state: "served", of: lastMaster?.name } : { state: "failing" });
      }
      yield sleep(scheduler, PERIOD);
    }
  }

  private noteEpoch({ server }: RedisProcess): void {
    const master = sentinelOf(server)?.masters.get(MASTER_NAME);
    if (!master || master.configEpoch <= this.rightful.epoch) return;
    this.rightful = { epoch: master.configEpoch, ip: master.currentAddress.host };
    this.promotions.set(master.configEpoch, this.sim.scheduler.now);
  }

  private doingOf({ server, paused, ip }: RedisProcess): Omit<Span, "from"> {
    const { master } = server.replication;
    if (!server.running || paused) return { state: "down" };
    if (master) return { state: "replica", of: this.sim.network.nodeAt(master.host)?.name };
    return { state: (this.rightful.ip ?? ip) === ip ? "master" : "rival" };
  }

  private note(name: string, { state, of }: Omit<Span, "from">): Span["state"] {
    const spans = this.lanes.get(name) ?? [];
    const last = spans.at(-1);
    if (last?.state !== state || last.of !== of) {
      const span = { from: this.sim.scheduler.now, state, of };
      this.lanes.set(name, [...spans, span].slice(-SPANS_KEPT));
    }
    return state;
  }
}
