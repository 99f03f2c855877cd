import type { Bytes } from "../../common/bytes";
import { MILLISECOND, type Nanos } from "../../common/time";
import { RedisProcess } from "../../sim/process";
import type { Simulation } from "../../sim/simulation";
import { type Actor, sleep } from "../actor";
import { causeOf } from "../app/failure";
import type { Redis } from "../app/redis";
import type { TrafficLog } from "../app/traffic-log";
import { NodePools } from "../cluster/node-pools";
import type { Layout } from "./layout";
import { getSharded } from "./sharded.listing";

export const MOST_SERVERS = 8;
const QUERY_TIME = 5 * MILLISECOND;
const PATIENCE = 100 * MILLISECOND;
const ROW = "some value";

interface Application {
  readonly serverFor: (key: Bytes) => Redis;
  readonly query: (key: Bytes) => Actor<Bytes>;
}

export type Lookup = (application: Application, key: Bytes) => Actor<Bytes>;

/** A cache on servers that have never heard of each other. A key that changes server is simply a miss. */
export class ShardedCache {
  readonly servers: RedisProcess[] = [];
  /** By key: its server now, and before the latest addition. */
  homes: Uint8Array;
  formerHomes: Uint8Array;
  readonly positions: Float32Array;
  readonly additions: Nanos[] = [];
  private readonly pools: NodePools;

  constructor(
    private readonly sim: Simulation,
    public layout: Layout,
    readonly keys: readonly Bytes[],
    readonly log: TrafficLog,
  ) {
    this.pools = new NodePools(sim.network.place("app"), PATIENCE);
    this.positions = Float32Array.from(keys, (key) => layout.position(key));
    this.homes = this.formerHomes = this.placeKeys();
    for (let server = 0; server < layout.servers; server++) {
      const own = keys.filter((_, index) => this.homes[index] === server);
      this.startServer().preload(own.length, (index) => own[index], ROW);
    }
  }

  /** How many keys the latest addition took from each server to each, itself included. */
  get flows(): number[][] {
    const flows = this.servers.map(() => this.servers.map(() => 0));
    this.homes.forEach((home, index) => flows[this.formerHomes[index]][home]++);
    return flows;
  }

  get movedShare(): number {
    const moved = this.homes.filter((home, index) => home !== this.formerHomes[index]);
    return moved.length / this.keys.length;
  }

  addServer(): void {
    if (this.servers.length >= MOST_SERVERS) return;
    this.startServer();
    this.layout = this.layout.withOneMore();
    [this.formerHomes, this.homes] = [this.homes, this.placeKeys()];
    this.additions.push(this.sim.scheduler.now);
  }

  /** Says whether the request was answered. */
  *serve(key: Bytes): Actor<boolean> {
    const serverFor = (key: Bytes): Redis => this.pools.at(this.servers[this.layout.serverOf(key)]);
    this.log.count("lookups");
    try {
      yield* getSharded({ serverFor, query: () => this.query() }, key);
      return true;
    } catch (thrown) {
      causeOf(thrown);
      this.log.count("failures");
      return false;
    }
  }

  private *query(): Actor<Bytes> {
    this.log.count("misses");
    yield sleep(this.sim.scheduler, QUERY_TIME);
    return ROW;
  }

  private placeKeys(): Uint8Array {
    return Uint8Array.from(this.keys, (key) => this.layout.serverOf(key));
  }

  private startServer(): RedisProcess {
    const name = `s${this.servers.length + 1}`;
    const server = new RedisProcess(this.sim, { name, config: { save: [] } });
    this.servers.push(server);
    return server;
  }
}
