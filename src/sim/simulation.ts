import { Digest } from "../common/digest";
import { Random } from "../common/random";
import { MILLISECOND } from "../common/time";
import { digestServer } from "../engine/inspect/digest";
import { SimulatedNetwork } from "./network/network";
import type { RedisProcess } from "./process";
import { Scheduler } from "./scheduler";

const FIRST_CLIENT_PORT = 50_000;
const CLIENT_PORTS = 15_000;

/** A world for servers and their clients. One seed and the same inputs give the same run. */
export class Simulation {
  readonly scheduler = new Scheduler();
  readonly random: Random;
  readonly processes: RedisProcess[] = [];
  readonly network: SimulatedNetwork = new SimulatedNetwork(this);
  /** Every byte that has reached a client, with its time. */
  readonly replies = new Digest();
  /** How many server processes have been started. */
  starts = 0;
  /** The processes that share the limits on data, which is all but the Sentinels. */
  dataServers = 0;
  private connections = 0;

  /** `epochMs` is the wall clock at time zero. Moving it skips time without simulating it. */
  constructor(
    seed: number,
    public epochMs: number,
  ) {
    this.random = new Random(seed);
  }

  get wallMs(): number {
    return this.epochMs + Math.floor(this.scheduler.now / MILLISECOND);
  }

  nextClientPort(): number {
    return FIRST_CLIENT_PORT + (this.connections++ % CLIENT_PORTS);
  }

  digest(): string {
    const digest = new Digest().addBytes(this.replies.hex());
    for (const { server } of this.processes) digestServer(server, digest);
    return digest.hex();
  }
}
