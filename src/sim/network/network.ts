import type { Nanos } from "../../common/time";
import type { RedisProcess } from "../process";
import type { Simulation } from "../simulation";
import type { Circuit } from "./circuit";
import type { Fault, PathFault } from "./faults";
import { Path, type Place } from "./path";
import { separates } from "../../common/sides";

/** The record of messages is shared out among the paths, within these bounds for each. */
const RECORDED_MESSAGES = { inAll: 4096, fewest: 4, most: 32 };

export interface StandingFault {
  readonly id: number;
  readonly since: Nanos;
  readonly fault: PathFault;
}

/** The machines of a world, and the paths between them. */
export class SimulatedNetwork {
  readonly places = new Map<string, Place>();
  readonly nodes: RedisProcess[] = [];
  /** Those that have been used, by their two names. */
  readonly paths = new Map<string, Path>();
  readonly circuits = new Set<Circuit>();
  /** What is wrong with the paths now. Of two delays or limits on a path, the later holds. */
  standing: readonly StandingFault[] = [];
  /** The latest faults of every kind, oldest first. */
  history: readonly { readonly at: Nanos; readonly fault: Fault }[] = [];
  /** How many have been sent. */
  messages = 0;
  private imposed = 0;

  constructor(readonly sim: Simulation) {}

  get messagesPerPath(): number {
    const { inAll, fewest, most } = RECORDED_MESSAGES;
    return Math.max(fewest, Math.min(most, Math.floor(inAll / this.paths.size)));
  }

  node(name: string): RedisProcess {
    const process = this.places.get(name)?.process;
    if (!process) throw new RangeError(`There is no node named ${JSON.stringify(name)}`);
    return process;
  }

  /** A node's name serves as its host name. */
  nodeAt(host: string): RedisProcess | undefined {
    return this.nodes.find(({ ip, name }) => ip === host || name === host);
  }

  /** A machine for clients, which is added the first time that it is named. */
  place(name: string): Place {
    return this.places.get(name) ?? this.add({ name, ip: this.freeIp("10.0.1"), powered: true });
  }

  /** Called by a process that has a name. */
  join(name: string, process: RedisProcess, ip = this.freeIp("10.0.0")): Place {
    if (this.places.has(name) || this.nodeAt(ip)) {
      throw new RangeError(`The network already has ${name} or ${ip}`);
    }
    this.nodes.push(process);
    return this.add({ name, ip, process, powered: true });
  }

  /** Kills a node, and frees its name and its address. */
  remove(name: string): void {
    const process = this.node(name);
    process.kill();
    process.discard();
    for (const list of [this.nodes, this.sim.processes]) list.splice(list.indexOf(process), 1);
    this.places.delete(name);
    for (const [key, { from, to }] of this.paths) {
      if (from.name === name || to.name === name) this.paths.delete(key);
    }
  }

  path(from: Place, to: Place): Path {
    const key = `${from.name}>${to.name}`;
    let path = this.paths.get(key);
    if (!path) this.paths.set(key, (path = this.impair(new Path(from, to))));
    return path;
  }

  impose(fault: PathFault): void {
    this.stand([...this.standing, { id: this.imposed++, since: this.sim.scheduler.now, fault }]);
  }

  /** Without an id, ends every standing fault but the terrain. */
  heal(id?: number): void {
    this.stand(
      this.standing.filter((each) => (id === undefined ? each.fault.terrain : each.id !== id)),
    );
  }

  /** Called by a process, before it closes its sockets. */
  crash(place: Place): void {
    for (const circuit of this.circuits) circuit.crash(place);
  }

  private stand(faults: readonly StandingFault[]): void {
    this.standing = faults;
    for (const path of this.paths.values()) this.impair(path);
    for (const { wires } of this.circuits) for (const wire of wires) wire.replan();
  }

  private impair(path: Path): Path {
    [path.cut, path.addedDelay, path.bytesPerSecond] = [false, 0, Infinity];
    for (const { fault } of this.standing) {
      if (!separates(fault, path.from.name, path.to.name)) continue;
      if (fault.kind === "partition") path.cut = true;
      else if (fault.kind === "delay") path.addedDelay = fault.delay;
      else path.bytesPerSecond = fault.bytesPerSecond;
    }
    return path;
  }

  private add(place: Place): Place {
    this.places.set(place.name, place);
    return place;
  }

  private freeIp(subnet: string): string {
    const taken = new Set([...this.places.values()].map(({ ip }) => ip));
    let host = 1;
    while (taken.has(`${subnet}.${host}`)) host++;
    return `${subnet}.${host}`;
  }
}
