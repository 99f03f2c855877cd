import type { Server } from "../../engine/server/server";
import type { SimulatedNetwork } from "../../sim/network/network";
import type { RedisProcess } from "../../sim/process";

/** Who has replicated whom and who was promoted last, as an onlooker who sees every node knows it. */
export class Succession {
  /** Nodes that have ever been linked by replication share one set. */
  private readonly families = new Map<RedisProcess, Set<RedisProcess>>();
  private readonly promotions = new Map<RedisProcess, number>();
  private promoted = 0;
  private readonly seen = new Map<RedisProcess, { server: Server; state: string; role: string }>();

  constructor(private readonly network: SimulatedNetwork) {}

  get masters(): RedisProcess[] {
    return this.network.nodes.filter((node) => roleOf(node) === "master");
  }

  /** Of the running masters in a node's family, the one promoted last. */
  heirOf(node: RedisProcess): RedisProcess | undefined {
    const family = this.familyOf(node);
    const rank = (master: RedisProcess): number => this.promotions.get(master) ?? 0;
    return this.masters
      .filter((master) => family.has(master))
      .sort((a, b) => rank(b) - rank(a))
      .at(0);
  }

  /** Returns whether any node has stopped, started or changed its line of writes since the last look. */
  look(): boolean {
    let changed = this.seen.size !== this.network.nodes.length;
    if (changed)
      for (const node of this.seen.keys())
        if (!this.network.nodes.includes(node)) this.seen.delete(node);
    for (const node of this.network.nodes) {
      const { server } = node;
      const { master, history } = server.replication;
      const role = roleOf(node);
      const state = `${role} ${master?.host} ${history.id}`;
      const before = this.seen.get(node);
      if (before?.server === server && before.state === state) continue;
      changed = true;
      this.seen.set(node, { server, state, role });
      if (role === "master" && before?.role === "replica")
        this.promotions.set(node, ++this.promoted);
      const followed = master && this.network.nodeAt(master.host);
      if (followed) this.unite(node, followed);
    }
    return changed;
  }

  private familyOf(node: RedisProcess): Set<RedisProcess> {
    return this.families.get(node) ?? new Set([node]);
  }

  private unite(a: RedisProcess, b: RedisProcess): void {
    const family = new Set([...this.familyOf(a), ...this.familyOf(b)]);
    for (const member of family) this.families.set(member, family);
  }
}

function roleOf({ server }: RedisProcess): string {
  return server.running ? server.role : "stopped";
}
