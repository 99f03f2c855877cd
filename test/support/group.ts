import { spawn } from "../../src/actors/actor";
import { RedisClient } from "../../src/actors/redis-client";
import type { Reply } from "../../src/common/resp/reply";
import { MILLISECOND, type Nanos, SECOND } from "../../src/common/time";
import { applyFault, type Fault } from "../../src/sim/network/faults";
import { type ProcessOptions, RedisProcess } from "../../src/sim/process";
import { Simulation } from "../../src/sim/simulation";

const EPOCH_MS = 1_800_000_000_000;

/** Simulated nodes, driven from a test. */
export class Group {
  readonly sim: Simulation;
  private readonly consoles = new Map<RedisProcess, RedisClient>();

  constructor(seed = 1) {
    this.sim = new Simulation(seed, EPOCH_MS);
  }

  get now(): Nanos {
    return this.sim.scheduler.now;
  }

  add(name: string, options: ProcessOptions = {}): RedisProcess {
    return new RedisProcess(this.sim, { ...options, name });
  }

  node(name: string): RedisProcess {
    return this.sim.network.node(name);
  }

  /** From the node's own machine. Undefined if it is down, or silent for a minute. */
  call(name: string, ...argv: (string | number)[]): Reply | undefined {
    const node = this.node(name);
    const client = this.consoles.get(node) ?? new RedisClient(node);
    this.consoles.set(node, client);
    return this.callThrough(client, argv);
  }

  callThrough(
    client: RedisClient,
    argv: (string | number)[],
    patience = 60 * SECOND,
  ): Reply | undefined {
    const { scheduler } = this.sim;
    const replies: (Reply | undefined)[] = [];
    // A connection that a fault has just broken needs a moment to hear of it.
    this.run(MILLISECOND / 10);
    spawn(
      (function* () {
        replies.push(yield* client.call(argv.map(String), patience));
      })(),
    );
    while (replies.length === 0) scheduler.runNext();
    return replies[0];
  }

  run(duration: Nanos): void {
    this.sim.scheduler.runUntil(this.now + duration);
  }

  /** Runs until `condition` holds, and returns how long that took. Throws if it does not in time. */
  until(condition: () => boolean, limit = 120 * SECOND, every = 10 * MILLISECOND): Nanos {
    const start = this.now;
    while (!condition()) {
      if (this.now - start >= limit)
        throw new Error(`Still false after ${limit / SECOND} s: ${String(condition)}`);
      this.run(every);
    }
    return this.now - start;
  }

  fault(fault: Fault): void {
    applyFault(this.sim, fault);
  }
}
