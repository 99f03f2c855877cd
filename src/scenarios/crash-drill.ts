// What the persistence scenarios share: a data set on disk, writers with a ledger, and an outage.
import { type Actor, sleep, spawn } from "../actors/actor";
import { counterKey, countingClient, Ledger } from "../actors/ledger";
import { RedisClient } from "../actors/redis-client";
import { itemKey } from "../actors/workload";
import type { Bytes } from "../common/bytes";
import { MICROSECOND, type Nanos } from "../common/time";
import type { Config } from "../engine/config/settings";
import type { Files } from "../engine/persistence/file-system";
import type { Crash } from "../sim/chronicle";
import { RedisProcess } from "../sim/process";
import { Simulation } from "../sim/simulation";
import type { Cast, Knob, Stage } from "./scenario";

const VALUE_BYTES = 100;

export const PANELS = ["persistence", "throughput", "keys", "loop"];

export const THINK_TIME: Knob = {
  min: 500,
  max: 1_000_000,
  default: 1000,
  stops: [500, 1000, 3000, 10_000, 100_000],
  unit: "microseconds",
  live: true,
};

/** A server outside the run, for making files and for timing how they load. */
export function offstage(sim: Simulation, config: Partial<Config>, files?: Files): RedisProcess {
  return new RedisProcess(new Simulation(0, sim.epochMs), { config, files });
}

/** An offstage server that holds `keys` items, and has saved them as `config` asks. */
export function savedItems(sim: Simulation, config: Partial<Config>, keys: number): RedisProcess {
  const redis = offstage(sim, {});
  redis.preload(keys, itemKey, sim.random.stream("item").hex(VALUE_BYTES));
  Object.assign(redis.server.config, config);
  redis.server.persistence.keepMemory();
  return redis;
}

export function startWriters(
  redis: RedisProcess,
  { sim, knobs, recorder }: Stage<"thinkTime">,
  { clients, counters }: { readonly clients: number; readonly counters: number },
): Ledger {
  const ledger = new Ledger(redis);
  const each = Math.ceil(counters / clients);
  for (let client = 0; client < clients; client++) {
    spawn(
      countingClient(redis, recorder, ledger, {
        random: sim.random.stream(`client ${client}`),
        counter: (random) => counterKey(client * each + random.below(each)),
        pause: (random) => 2 * random.fraction() * knobs.thinkTime * MICROSECOND,
      }),
    );
  }
  return ledger;
}

/** Sends one command. Its own wait is not among the recorded latencies. */
export function* operator(redis: RedisProcess, delay: Nanos, command: Bytes): Actor {
  yield sleep(redis.sim.scheduler, delay);
  yield* new RedisClient(redis).call([command]);
}

/** A fault, and a supervisor that starts the server again. It spares a server that is already down. */
export function* outage(redis: RedisProcess, fault: Crash, at: Nanos, downtime: Nanos): Actor {
  const { scheduler } = redis.sim;
  yield sleep(scheduler, at - scheduler.now);
  const { server } = redis;
  if (!server.running) return;
  if (fault === "kill") redis.kill();
  else redis.cutPower();
  yield sleep(scheduler, downtime);
  if (redis.server === server) redis.start();
}

export function outageMoments(redis: RedisProcess): NonNullable<Cast["moments"]> {
  const first = redis.server;
  return {
    crash: () => !redis.server.running,
    recovered: ({ step, start }) =>
      redis.server !== first && step.name === "poll" && start >= redis.chronicle.start.at,
  };
}

export function halfWritten({ chronicle: { save } }: RedisProcess): boolean {
  return save !== undefined && save.writtenBytes >= save.plan.totalBytes / 2;
}
