import type { Cluster } from "./cluster";
import type { ClusterNode } from "./node";

const REMEMBERED = 64;

/** A step of a failover. `failed` is a node's own verdict, and `told` is another's. */
export interface Deed {
  readonly kind: "suspected" | "failed" | "told" | "stood" | "voted" | "won" | "followed";
  readonly about: ClusterNode;
  readonly epoch: number;
  readonly atMs: number;
}

export interface Spell {
  readonly standing: "master" | "replica" | "down";
  readonly sinceMs: number;
}

/** What a node has lately done and been, for those who watch. The protocol never reads it. */
export class Diary {
  deeds: readonly Deed[] = [];
  spells: readonly Spell[] = [];

  constructor(private readonly cluster: Cluster) {}

  note(kind: Deed["kind"], about: ClusterNode, epoch = this.cluster.state.currentEpoch): void {
    const deed = { kind, about, epoch, atMs: this.cluster.server.nowMs };
    this.deeds = [...this.deeds, deed].slice(-REMEMBERED);
  }

  noteStanding(): void {
    const { health, myself, server } = this.cluster;
    const standing = health.ok ? (myself.role ?? "master") : "down";
    if (this.spells.at(-1)?.standing === standing) return;
    this.spells = [...this.spells, { standing, sinceMs: server.nowMs } as const].slice(-REMEMBERED);
  }
}
