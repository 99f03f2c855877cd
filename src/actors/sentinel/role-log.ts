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
  /** The server that went from replica to master last. */
  private rightful: string | undefined = undefined;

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
        const spans = this.lanes.get(name) ?? [];
        this.lanes.set(name, spans);
        // It has not begun to work yet.
        if (!served && spans.length === 0) continue;
        this.note(name, served ? { state: "served", of: lastMaster?.name } : { state: "failing" });
      }
      yield sleep(scheduler, PERIOD);
    }
  }

  private noteEpoch({ server }: RedisProcess): void {
    const epoch = sentinelOf(server)?.masters.get(MASTER_NAME)?.configEpoch;
    if (epoch && !this.promotions.has(epoch)) this.promotions.set(epoch, this.sim.scheduler.now);
  }

  private doingOf({ server, paused, name }: RedisProcess): Omit<Span, "from"> {
    const { master } = server.replication;
    if (!server.running || paused) return { state: "down" };
    if (master) return { state: "replica", of: this.sim.network.nodeAt(master.host)?.name };
    if (this.lanes.get(name)?.at(-1)?.state === "replica") this.rightful = name;
    return { state: (this.rightful ?? name) === name ? "master" : "rival" };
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
