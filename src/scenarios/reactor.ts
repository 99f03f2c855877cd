import { type Actor, sleep, spawn } from "../actors/actor";
import { RedisClient } from "../actors/redis-client";
import { cacheCommand, closedLoopClient, itemKey } from "../actors/workload";
import { MICROSECOND, MILLISECOND, type Nanos, SECOND } from "../common/time";
import { RedisProcess } from "../sim/process";
import type { Scenario } from "./scenario";

const ARRIVAL_GAP = 25 * MICROSECOND;
const SLOW_STEP = 50 * MICROSECOND;

/** Many clients share one thread. In `slow-command`, one of them asks for too much. */
export const scenario: Scenario<"clients" | "thinkTime" | "keys"> = {
  variants: ["multiplexed", "slow-command"],
  defaultVariant: "multiplexed",
  knobs: {
    clients: { min: 1, max: 500, default: 50, stops: [1, 2, 4, 6, 12, 50, 200, 500], live: false },
    thinkTime: {
      min: 0,
      max: 100_000,
      default: 1000,
      stops: [0, 30, 100, 300, 1000, 10_000],
      unit: "microseconds",
      live: true,
    },
    keys: {
      min: 1,
      max: 1_000_000,
      default: 100_000,
      stops: [100, 1000, 10_000, 100_000, 1_000_000],
      live: false,
    },
  },
  readableKnobs: { clients: 6, thinkTime: 100, keys: 10_000 },
  panels: ["loop", "throughput", "threads", "keys"],
  speed: 20 * MICROSECOND,
  // Room for the slow command, with calm on both sides of it.
  duration: ({ clients, keys }) =>
    Math.min(SECOND, Math.ceil(1 + clients / 5 + keys / 2500) * MILLISECOND),

  start({ sim, variant, knobs, recorder }) {
    const redis = new RedisProcess(sim, { config: { "enable-debug-command": "yes" } });
    redis.preload(knobs.keys, itemKey, "tea");
    for (let client = 0; client < knobs.clients; client++) {
      spawn(
        closedLoopClient(redis, recorder, {
          startAt: client * ARRIVAL_GAP,
          random: sim.random.stream(`client ${client}`),
          command: (random) => cacheCommand(random, knobs.keys, "coffee"),
          pause: (random) => 2 * random.fraction() * knobs.thinkTime * MICROSECOND,
        }),
      );
    }
    if (variant === "slow-command") {
      spawn(carelessClient(redis, knobs.clients * (ARRIVAL_GAP + knobs.clients * MICROSECOND * 4)));
    }

    let stalled = false;
    return {
      redis,
      moments: {
        "first-accept": ({ step }) => step.name === "accept",
        "first-command": ({ step }) => step.name === "execute",
        batch: ({ step }) => step.name === "poll" && step.ready.length > 1,
        "slow-command": ({ step, start, end }) =>
          (stalled = step.name === "execute" && end - start > SLOW_STEP),
        backlog: ({ step }) => stalled && step.name === "poll",
        cron: ({ step }) => step.name === "cronClients",
      },
      metrics: () => ({
        commandsPerPoll: redis.server.stats.commands / (redis.server.loop.iteration || 1),
      }),
    };
  },
};

/** Looks for a few keys by walking them all. Its own wait is not among the recorded latencies. */
function* carelessClient(process: RedisProcess, delay: Nanos): Actor {
  yield sleep(process.sim.scheduler, Math.min(delay, 20 * MILLISECOND));
  yield* new RedisClient(process).call(["KEYS", "*:777"]);
}
