import { MILLISECOND, type Nanos } from "../../common/time";
import type { Download } from "../../engine/replication/download";
import type { Server } from "../../engine/server/server";
import type { RedisProcess } from "../../sim/process";
import { type Actor, sleep } from "../actor";
import { type Family, familyOf, type Phase } from "./family";

const SAMPLE_PERIOD = 50 * MILLISECOND;

export interface LagSample {
  readonly at: Nanos;
  /** Of the first replica. */
  readonly phase: Phase;
  readonly behind: number | undefined;
  /** By the master's backlog. */
  readonly held: number;
}

/** Follows how far a replica is behind, and counts the syncs across restarts. It only watches. */
export class LagLog {
  readonly samples: LagSample[] = [];
  mostBehind = 0;
  /** For which a replica that had once been in step was not. */
  staleTime: Nanos = 0;
  private wasInStep = false;
  private readonly servers = new Set<Server>();
  private readonly downloads = new WeakMap<Download, number>();
  private downloaded = 0;

  constructor(
    private readonly node: RedisProcess,
    readonly span: Nanos,
  ) {}

  get family(): Family {
    return familyOf(this.node);
  }

  get snapshotBytes(): number {
    return this.downloaded;
  }

  count(kind: "fullSyncs" | "partialSyncs"): number {
    return [...this.servers].reduce((sum, { stats }) => sum + stats[kind], 0);
  }

  *watch(): Actor {
    for (;;) {
      this.look();
      yield sleep(this.node.sim.scheduler, SAMPLE_PERIOD);
    }
  }

  private look(): void {
    const { samples, downloads } = this;
    const { network, scheduler } = this.node.sim;
    for (const { server } of network.nodes) {
      this.servers.add(server);
      const download = server.replication.master?.attempt?.download;
      if (!download) continue;
      this.downloaded += download.receivedBytes - (downloads.get(download) ?? 0);
      downloads.set(download, download.receivedBytes);
    }
    const { master, members } = this.family;
    if (members.length === 0) return;
    const [{ phase, behind }] = members;
    const held = master.server.running ? master.server.replication.history.backlog?.length : 0;
    samples.push({ at: scheduler.now, phase, behind, held: held ?? 0 });
    while (samples[0].at < scheduler.now - this.span) samples.shift();
    this.mostBehind = Math.max(this.mostBehind, behind ?? 0);
    if (phase === "streaming") this.wasInStep = true;
    else if (this.wasInStep) this.staleTime += SAMPLE_PERIOD;
  }
}
