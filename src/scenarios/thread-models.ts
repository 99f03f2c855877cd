import { type Actor, sleep, spawn } from "../actors/actor";
import { RedisClient } from "../actors/redis-client";
import { Memcached } from "../actors/threads/memcached";
import { timeRedis } from "../actors/threads/time-redis";
import { Timesheet } from "../actors/threads/timesheet";
import { closedLoopClient, type Habits, itemKey } from "../actors/workload";
import { MICROSECOND, MILLISECOND } from "../common/time";
import type { Files } from "../engine/persistence/file-system";
import type { Prices } from "../engine/work";
import { PRICES } from "../sim/costs";
import { preloadCollection } from "../sim/preload";
import { RedisProcess } from "../sim/process";
import { Simulation } from "../sim/simulation";
import { choice, dial } from "./knobs";
import type { Scenario, Stage } from "./scenario";

const CLIENTS = 64;
const CLIENT_WORK = 4 * MICROSECOND;
const BETWEEN_ARRIVALS = 10 * MICROSECOND;
const KEYS = 1000;
const VISITORS = 2000;
const CLEAN_UP_AT = 200 * MICROSECOND;
/** The run begins this far into a second of the wall clock, so that an fsync falls due in it. */
const START_OF_RUN_MS = 998;
const SYSTEM_CALLS = ["Poll", "ReadySocket", "Wake", "Accept", "Close", "Read", "Write"] as const;

const knobs = {
  threads: dial(4, [1, 2, 4, 6, 8, 12, 16], { live: false, onlyIn: ["io-threads", "memcached"] }),
  hotKey: dial(0, [0, 25, 50, 75, 100], { unit: "percent" }),
  bypassCost: dial(10, [1, 5, 10, 25, 50, 100], {
    unit: "percent",
    live: false,
    onlyIn: ["kernel-bypass"],
  }),
  aof: choice(["off", "on"], { live: false }),
};
type KnobName = keyof typeof knobs;

/** The same clients ask four designs of server as fast as they are answered. Each thread has a core. */
export const scenario: Scenario<KnobName> = {
  variants: ["single", "io-threads", "memcached", "kernel-bypass"],
  defaultVariant: "single",
  knobs,
  readableKnobs: {},
  panels: ["cpu", "throughput"],
  results: ["opsPerSec", "meanLatencyMs", "systemCallShare", "executeShare", "lockWaitShare"],
  speed: 50 * MICROSECOND,
  duration: () => 10 * MILLISECOND,

  start(stage) {
    const { variant } = stage;
    const design = variant === "kernel-bypass" ? "bypass" : "redis";
    const sheet = new Timesheet(variant === "memcached" ? variant : design);
    const redis = variant === "memcached" ? startMemcached(stage, sheet) : startRedis(stage, sheet);
    return {
      redis,
      exhibits: [sheet],
      moments: {
        "lazy-free": () => sheet.spent.free !== undefined,
        fsync: () => sheet.spent.fsync !== undefined,
        "lock-wait": () => sheet.spent.lock !== undefined,
      },
      metrics: () => ({
        systemCallShare: sheet.systemCallShare,
        executeShare: sheet.shareOf("execute"),
        lockWaitShare: sheet.lockWaitShare,
      }),
    };
  },
};

/** Nine reads to one write. */
function habitsOf({ sim, knobs }: Stage<KnobName>, client: number): Habits {
  return {
    startAt: client * BETWEEN_ARRIVALS,
    random: sim.random.stream(`client ${client}`),
    command(random) {
      const index = random.below(KEYS);
      const key = itemKey(random.below(100) < knobs.hotKey ? 0 : index);
      return random.below(10) === 0 ? ["SET", key, "tea"] : ["GET", key];
    },
    pause: (random) => random.fraction() * CLIENT_WORK,
  };
}

function bypassPrices(percent: number): Prices {
  const cheaper = SYSTEM_CALLS.map((call) => [call, (PRICES[call] * percent) / 100] as const);
  return { ...PRICES, ...Object.fromEntries(cheaper) };
}

/** Creating an AOF takes several fsyncs, which would use up most of so short a run. */
function filesOfEarlierStart(): Files {
  const earlier = new RedisProcess(new Simulation(0, 0), { config: { appendonly: true } });
  earlier.sim.scheduler.runUntil(earlier.time);
  return earlier.disk.cache.contents;
}

function startRedis(stage: Stage<KnobName>, sheet: Timesheet): RedisProcess {
  const { sim, variant, knobs, recorder } = stage;
  const threads = variant === "io-threads" ? knobs.threads : 1;
  sim.epochMs += START_OF_RUN_MS;
  const redis = new RedisProcess(sim, {
    cores: threads,
    files: knobs.aof === 1 ? filesOfEarlierStart() : undefined,
    prices: variant === "kernel-bypass" ? bypassPrices(knobs.bypassCost) : PRICES,
    config: { "io-threads": threads, "io-threads-do-reads": true, appendonly: knobs.aof === 1 },
  });
  timeRedis(redis, sheet);
  redis.preload(KEYS, itemKey, "tea");
  const visitors = Array.from({ length: VISITORS }, (_, at) => `user:${at}`);
  for (const day of ["monday", "tuesday"]) {
    preloadCollection(redis, "set", `visitors:${day}`, visitors);
  }
  for (let client = 0; client < CLIENTS; client++) {
    spawn(closedLoopClient(redis, recorder, habitsOf(stage, client)));
  }
  function* cleanUp(): Actor {
    yield sleep(sim.scheduler, CLEAN_UP_AT);
    yield* new RedisClient(redis).call(["UNLINK", "visitors:monday"]);
  }
  spawn(cleanUp());
  return redis;
}

/** Returns an idle Redis, for the console. */
function startMemcached(stage: Stage<KnobName>, sheet: Timesheet): RedisProcess {
  const { sim, knobs, recorder, reviewMoments } = stage;
  const { scheduler } = sim;
  const memcached = new Memcached(scheduler, sheet, knobs.threads);
  function* keepAsking(habits: Habits): Actor {
    yield sleep(scheduler, habits.startAt);
    const ask = yield* memcached.connect();
    for (;;) {
      const sentAt = scheduler.now;
      yield ask(habits.command(habits.random));
      recorder.record(sentAt, scheduler.now);
      reviewMoments();
      yield sleep(scheduler, habits.pause(habits.random));
    }
  }
  for (let client = 0; client < CLIENTS; client++) spawn(keepAsking(habitsOf(stage, client)));
  const idle = new RedisProcess(sim);
  // Moments are tried only once a server has taken a step.
  new RedisClient(idle).send(["PING"]);
  return idle;
}
