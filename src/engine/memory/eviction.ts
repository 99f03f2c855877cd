import { pow } from "../../common/maths";
import { MICROSECOND, type Nanos } from "../../common/time";
import { Notify } from "../keyspace/notifications";
import type { Server } from "../server/server";
import type { EvictionCandidate } from "../trace";
import { Victims } from "./victims";

const KEYS_BETWEEN_TIME_CHECKS = 16;
const DEFAULT_TENACITY = 10;
const MAX_TENACITY = 100;
const DEFAULT_BUDGET = 500 * MICROSECOND;
const BUDGET_GROWTH = 1.15;
/** The share of the data past which meeting a new limit is more a flush than routine. */
const DRASTIC_SHARE = 0.1;

/** `unfinished` has run out of time, and `stuck` out of keys that the policy may take. */
type Progress = "fits" | "unfinished" | "stuck";

/**
 * Keeps memory under `maxmemory` by deleting live keys before each command. A large excess would
 * stall every client, so a pass stops when its time is up, lets the command through, and leaves the
 * rest to a timer. Redis: performEvictions, evict.c.
 */
export class Eviction {
  readonly victims: Victims;
  /** When the timer that continues an eviction was set. It is due at once. */
  timerDueAt: Nanos = Infinity;
  /** A command's arguments are in memory before it runs, so a large value makes room for itself. */
  private argumentBytes = 0;
  /** The policy that last took a key under the present limit. */
  private policyInForce: string | undefined = undefined;

  constructor(private readonly server: Server) {
    this.victims = new Victims(server);
  }

  /** One pass. False if memory is over the limit and nothing more can be freed. */
  run(): boolean {
    return this.pass() !== "stuck";
  }

  /** Returns how many keys went. Redis: evictionTimeProc. */
  runTimer(): number {
    const { server } = this;
    const before = server.stats.evictedKeys;
    this.timerDueAt = Infinity;
    server.refreshTime();
    this.pass();
    return server.stats.evictedKeys - before;
  }

  /** A lowered limit is enforced even if no command follows. Redis: updateMaxmemory, config.c. */
  limitChanged(): void {
    const { server } = this;
    const { maxmemory } = server.config;
    this.policyInForce = undefined;
    if (server.memory.excessBytes() <= 0) {
      this.noteProgress("fits");
      return;
    }
    server.log(
      "warning",
      `The new maxmemory of ${maxmemory} bytes is less than the memory in use, so keys will be ` +
        "evicted or writes refused, as maxmemory-policy says.",
    );
    this.startTimer();
  }

  /** The data must stand still during a load, a pause and a script. Redis: isSafeToPerformEvictions. */
  private get isSafe(): boolean {
    const { config, pause, loading, replication, scripts } = this.server;
    if (scripts.running) return false;
    // A replica waits for its master's DELs, or the two would choose different keys.
    if (replication.master && config["replica-ignore-maxmemory"]) return false;
    pause.endIfDue();
    return !loading && pause.mode === "off";
  }

  private get excessBytes(): number {
    return this.server.memory.excessBytes() + this.argumentBytes;
  }

  private pass(): Progress {
    const { config, currentClient, latency } = this.server;
    if (!this.isSafe) return "fits";
    this.argumentBytes = 0;
    for (const argument of currentClient?.argv ?? []) this.argumentBytes += argument.length;
    const excess = this.excessBytes;
    let progress: Progress = excess > 0 ? "stuck" : "fits";
    if (excess > 0 && config["maxmemory-policy"] !== "noeviction") {
      progress = latency.time("eviction-cycle", () => this.free(excess));
    }
    this.noteProgress(progress);
    return progress;
  }

  /** Counts only what deleting frees: the events and log entries that it adds will drain anyway. */
  private free(wanted: number): Progress {
    const { clock, config, memory, latency } = this.server;
    const deadline = clock.nanos() + timeBudget(config["maxmemory-eviction-tenacity"]);
    for (let freed = 0, keys = 1; freed < wanted; keys++) {
      const victim = this.victims.next();
      if (!victim) return latency.time("eviction-lazyfree", () => this.awaitLazyFree(deadline));
      if (keys === 1) this.announceIfDrastic(wanted);
      freed += this.evict(victim);
      if (keys % KEYS_BETWEEN_TIME_CHECKS !== 0) continue;
      // What the background thread frees is not in `freed`.
      if (config["lazyfree-lazy-eviction"]) {
        memory.lazyFree.collect();
        if (this.excessBytes <= 0) break;
      }
      if (clock.nanos() > deadline) {
        this.startTimer();
        return "unfinished";
      }
    }
    return "fits";
  }

  /** Gives a listener its last look at data that a new limit or policy, or a load, will cut down. */
  private announceIfDrastic(wanted: number): void {
    const { server } = this;
    const policy = server.config["maxmemory-policy"];
    if (policy !== this.policyInForce && wanted > DRASTIC_SHARE * server.memory.dataBytes) {
      server.trace?.({ kind: "flush", command: "eviction" });
    }
    this.policyInForce = policy;
  }

  /** Returns the bytes that came back at once. */
  private evict({ db: id, key }: EvictionCandidate): number {
    const { databases, config, memory, latency, propagation, stats } = this.server;
    const db = databases[id];
    const lazily = config["lazyfree-lazy-eviction"];
    const held = (): number => memory.dataBytes + memory.lazyFree.pendingBytes + db.tableBytes;
    const before = held();
    latency.time("eviction-del", () => db.delete(key, lazily));
    stats.evictedKeys++;
    db.changed(key, Notify.Evicted, "evicted", 0);
    propagation.add(id, [lazily ? "UNLINK" : "DEL", key]);
    propagation.flush(false);
    return before - held();
  }

  /** With no key left to take, memory may still be on its way back. */
  private awaitLazyFree(deadline: Nanos): Progress {
    const { memory } = this.server;
    while (memory.lazyFree.awaitNextJob(deadline)) if (this.excessBytes <= 0) return "fits";
    return "stuck";
  }

  private startTimer(): void {
    this.timerDueAt = Math.min(this.timerDueAt, this.server.clock.nanos());
  }

  private noteProgress(progress: Progress): void {
    const { stats, clock } = this.server;
    if (progress !== "fits") {
      stats.overMaxmemorySince ??= clock.nanos();
    } else if (stats.overMaxmemorySince !== undefined) {
      stats.overMaxmemoryNanos += clock.nanos() - stats.overMaxmemorySince;
      stats.overMaxmemorySince = undefined;
    }
  }
}

/** In proportion up to the default, then 15% more for each step. Redis: evictionTimeLimitUs. */
function timeBudget(tenacity: number): Nanos {
  if (tenacity <= DEFAULT_TENACITY) return (DEFAULT_BUDGET * tenacity) / DEFAULT_TENACITY;
  if (tenacity === MAX_TENACITY) return Infinity;
  return Math.floor(DEFAULT_BUDGET * pow(BUDGET_GROWTH, tenacity - DEFAULT_TENACITY));
}
