import { type Actor, sleep, spawn } from "../actors/actor";
import { Visitors } from "../actors/machine/visitors";
import { RedisClient } from "../actors/redis-client";
import { itemKey } from "../actors/workload";
import type { Bytes } from "../common/bytes";
import type { Random } from "../common/random";
import { MILLISECOND, SECOND } from "../common/time";
import type { Config } from "../engine/config/settings";
import { Machine } from "../sim/machine/machine";
import type { RedisProcess } from "../sim/process";
import { choice, dial } from "./knobs";
import type { Scenario } from "./scenario";

const MB = 1024 * 1024;
const VALUE_BYTES = 2000;
const DURATION = 2500 * MILLISECOND;
const TROUBLE_AT = 400 * MILLISECOND;
const BACKUP_EVERY = 800 * MILLISECOND;
const RESTART_DELAY = 100 * MILLISECOND;
const REPORT_FILES = 40 * MB;
const SIZE = { unit: "bytes", live: false } as const;
const megabytes = (...sizes: number[]): number[] => sizes.map((size) => size * MB);

const knobs = {
  ram: dial(32 * MB, megabytes(24, 32, 48, 64, 128), SIZE),
  swap: dial(4 * MB, megabytes(0, 4, 8, 16, 32), SIZE),
  swappiness: dial(60, [0, 1, 10, 60, 100, 200]),
  maxmemory: dial(0, megabytes(0, 16, 20, 24, 28, 32, 40), SIZE),
  overcommit: choice(["heuristic", "always", "strict"]),
  newKernel: choice(["old", "new"], { live: false }),
  openFiles: dial(256, [64, 256, 512, 1024, 10_032, 65_535], { live: false }),
  rate: dial(4000, [500, 1000, 2000, 4000, 8000, 16_000], { unit: "perSecond" }),
};

interface Workload {
  readonly keys: number;
  readonly connections: number;
  readonly writeShare: number;
  /** Whether each write makes a key that was not there. */
  readonly grows?: boolean;
  readonly config?: Partial<Config>;
}

const WORKLOADS: Readonly<Record<string, Workload>> = {
  swap: { keys: 9000, connections: 16, writeShare: 0.1 },
  "oom-kill": { keys: 9000, connections: 16, writeShare: 1, grows: true },
  overcommit: {
    ...{ keys: 9000, connections: 16, writeShare: 0.8 },
    config: { save: [3600, 1], rdbcompression: false, rdbchecksum: false },
  },
  "open-files": { keys: 1000, connections: 300, writeShare: 0.1 },
};

/** A cron job. */
function* takeBackups(redis: RedisProcess): Actor {
  const client = new RedisClient(redis);
  for (let wait = TROUBLE_AT; ; wait = BACKUP_EVERY) {
    yield sleep(redis.sim.scheduler, wait);
    yield* client.call(["BGSAVE"]);
  }
}

/** Redis on a machine that is small enough to run out of memory and of file descriptors. */
export const scenario: Scenario<keyof typeof knobs> = {
  variants: Object.keys(WORKLOADS),
  defaultVariant: "swap",
  knobs,
  readableKnobs: {},
  panels: ["machine", "log", "throughput"],
  results: ["p99LatencyMs", "failures", "majorFaults", "kills", "forksRefused", "clientsRefused"],
  speed: 150 * MILLISECOND,
  duration: () => DURATION,

  start({ sim, variant, knobs, recorder, reviewMoments }) {
    const { scheduler } = sim;
    const { keys, connections, writeShare, grows, config } = WORKLOADS[variant];
    const machine = new Machine(sim, knobs, {
      save: [],
      maxmemory: knobs.maxmemory,
      "maxmemory-policy": "allkeys-lru",
      ...config,
    });
    const { redis } = machine;
    const value = sim.random.stream("value").hex(VALUE_BYTES);
    redis.preload(keys, itemKey, value);
    machine.onDeath = (): void => {
      reviewMoments();
      // As systemd does with Restart=always.
      scheduler.at(scheduler.now + RESTART_DELAY, () => redis.start());
    };
    if (variant === "swap") scheduler.at(TROUBLE_AT, () => (machine.filesInUse = REPORT_FILES));
    if (variant === "overcommit") spawn(takeBackups(redis));

    let newest = keys;
    const command = (random: Random): Bytes[] => {
      const key = itemKey(grows ? newest++ : random.below(keys));
      return random.fraction() < writeShare ? ["SET", key, value] : ["GET", key];
    };
    const visitors = new Visitors(redis, recorder);
    for (let index = 0; index < connections; index++) {
      const habits = {
        startAt: index * 3 * MILLISECOND,
        random: sim.random.stream(`client ${index}`),
        pause: (random: Random) => (2 * random.fraction() * connections * SECOND) / knobs.rate,
        command,
      };
      spawn(visitors.connection(habits));
    }

    return {
      redis,
      exhibits: [machine, visitors],
      moments: {
        "first-swap": () => machine.majorFaults > 0,
        "swap-full": () => machine.swappedBytes > 0.95 * knobs.swap,
        killed: () => machine.deaths > 0,
        restarted: () => machine.deaths > 0 && redis.server.running,
        "fork-refused": () => machine.refusedForks > 0,
        forked: () => redis.server.stats.forks > 0,
        "client-refused": () => redis.server.stats.rejectedConnections > 0,
      },
      metrics: () => ({
        failures: visitors.failures,
        majorFaults: machine.majorFaults,
        swappedBytes: machine.swappedBytes,
        kills: machine.deaths,
        forksRefused: machine.refusedForks,
        clientsRefused: redis.server.stats.rejectedConnections,
      }),
    };
  },
};
