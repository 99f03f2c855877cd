import type { Files } from "../../engine/persistence/file-system";
import type { ProcessOptions, RedisProcess } from "../../sim/process";
import type { Simulation } from "../../sim/simulation";
import { scenario as oneServer } from "../sandbox";
import type { Scenario } from "../scenario";
import type { NodeRole, Objection, Roster } from "./roster";
import { SANDBOX_CONFIG, startLastingServer } from "./server";

const MOST_NODES = 30;
const FIRST_SENTINEL_HOST = 100;

/** Redis waits 5 s for more replicas before it sends a snapshot, which here would look like a fault. */
export const NODE_CONFIG = { ...SANDBOX_CONFIG, "repl-diskless-sync-delay": 0 } as const;

/** What makes one topology differ from another. */
export interface Layout {
  /** Those that draw all the nodes. */
  readonly panels: readonly string[];
  readonly roles: readonly NodeRole[];
  /** The disk of each node, by its name, for a first visit. */
  found(sim: Simulation): ReadonlyMap<string, Files>;
  optionsFor(name: string): ProcessOptions;
  /** What else a node starts with when it is added. */
  equip(role: NodeRole, nodes: readonly RedisProcess[]): ProcessOptions;
  admit?(node: RedisProcess, role: NodeRole): void;
  objection?(node: RedisProcess): Objection | undefined;
  /** Just before the node goes. */
  dismiss?(node: RedisProcess): void;
}

/** A name says nothing of a role that can change: servers are n1, n2…, and Sentinels s1, s2… */
export function isSentinel(name: string): boolean {
  return name.startsWith("s");
}

/** The name gives the address, so the folders on the disk are all that there is to remember. */
export function ipOf(name: string): string {
  return `10.0.0.${hostNumber(name)}`;
}

function hostNumber(name: string): number {
  return Number(name.slice(1)) + (isSentinel(name) ? FIRST_SENTINEL_HOST : 0);
}

/** The running masters, with those that the most replicas follow first. */
export function mastersAmong(nodes: readonly RedisProcess[]): RedisProcess[] {
  const followers = ({ ip }: RedisProcess): number => followersOf(ip, nodes).length;
  return nodes
    .filter(({ name, server }) => !isSentinel(name) && server.running && !server.replication.master)
    .sort((a, b) => followers(b) - followers(a));
}

export function followersOf(ip: string, nodes: readonly RedisProcess[]): RedisProcess[] {
  return nodes.filter(({ server }) => server.replication.master?.host === ip);
}

/** A sandbox of several nodes. Its files have a folder for each node's disk. */
export function groupSandbox(layout: Layout): Scenario<never> {
  return {
    ...oneServer,
    panels: [...layout.panels, "keys", "persistence", "loop", "log"],
    start({ sim, files }) {
      const disks = files?.size ? byFolder(files) : layout.found(sim);
      const roster = new Group(sim, layout);
      const inOrder = [...disks].sort(([a], [b]) => hostNumber(a) - hostNumber(b));
      const nodes = inOrder.map(([name, disk]) => roster.start(name, { files: disk }));
      // After a failover, the consoles must not start on the old master, whose writes will be lost.
      return { redis: mastersAmong(nodes).at(0) ?? nodes[0], roster };
    },
  };
}

function byFolder(files: Files): Map<string, Files> {
  const disks = new Map<string, Map<string, Uint8Array>>();
  for (const [path, content] of files) {
    const [name, ...rest] = path.split("/");
    if (!/^[ns]\d\d?$/.test(name)) throw new Error(`${path} is on no node's disk.`);
    disks.set(
      name,
      (disks.get(name) ?? new Map<string, Uint8Array>()).set(rest.join("/"), content),
    );
  }
  return disks;
}

class Group implements Roster {
  constructor(
    private readonly sim: Simulation,
    private readonly layout: Layout,
  ) {}

  get vacancies(): readonly NodeRole[] {
    const { nodes, layout } = this;
    if (nodes.length >= MOST_NODES) return [];
    const isFull = nodes.some((node) => !node.leavesRoomForAnother);
    return layout.roles.filter((role) => !isFull || role === "sentinel");
  }

  private get nodes(): readonly RedisProcess[] {
    return this.sim.network.nodes;
  }

  start(name: string, own: ProcessOptions): RedisProcess {
    const options = { ...this.layout.optionsFor(name), ...own, name, ip: ipOf(name) };
    return startLastingServer(this.sim, { ...options, salt: ` at ${this.sim.epochMs}` });
  }

  add(role: NodeRole): void {
    if (!this.vacancies.includes(role)) return;
    const name = this.freeName(role === "sentinel" ? "s" : "n");
    const node = this.start(name, this.layout.equip(role, this.nodes));
    this.layout.admit?.(node, role);
  }

  objection(node: RedisProcess): Objection | undefined {
    const isLast = this.nodes.every((other) => other === node || isSentinel(other.name));
    return isLast ? "last" : this.layout.objection?.(node);
  }

  remove(node: RedisProcess): void {
    this.layout.dismiss?.(node);
    this.sim.network.remove(node.name);
  }

  /** Replicas still call the address of a master that was removed, and would copy an empty one. */
  private freeName(letter: string): string {
    for (let number = 1; ; number++) {
      const name = `${letter}${number}`;
      const isCalled = followersOf(ipOf(name), this.nodes).length > 0;
      if (!isCalled && !this.sim.network.places.has(name)) return name;
    }
  }
}
