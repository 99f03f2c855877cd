import { spawn } from "../actors/actor";
import { cacheCommand, closedLoopClient, itemKey } from "../actors/workload";
import type { Bytes } from "../common/bytes";
import { MICROSECOND, MILLISECOND, type Nanos } from "../common/time";
import { RedisProcess } from "../sim/process";
import type { Scenario } from "./scenario";

const KEYS = 100;
const CLIENT_WORK = 4 * MICROSECOND;
/** For this part of each run's length all but a few clients rest, so the load is light. */
const LULL = { from: 0.85, to: 0.95, busyClients: 2 };

/** Clients ask as fast as they are answered, so system calls are what the server runs out of. */
export const scenario: Scenario<"threads" | "cores" | "clients" | "valueSize"> = {
  variants: ["single", "writes", "reads-and-writes"],
  defaultVariant: "reads-and-writes",
  knobs: {
    threads: {
      min: 1,
      max: 16,
      default: 4,
      stops: [1, 2, 3, 4, 6, 8, 12, 16],
      live: false,
      onlyIn: ["writes", "reads-and-writes"],
    },
    cores: { min: 1, max: 16, default: 4, stops: [1, 2, 4, 8, 16], live: false },
    clients: {
      min: 1,
      max: 500,
      default: 200,
      stops: [2, 8, 12, 20, 50, 200, 500],
      live: false,
    },
    valueSize: {
      min: 1,
      max: 65_536,
      default: 16,
      stops: [3, 16, 256, 4096, 16_384, 65_536],
      unit: "bytes",
      live: true,
    },
  },
  readableKnobs: { clients: 20, valueSize: 3 },
  panels: ["threads", "throughput", "loop", "keys"],
  speed: 25 * MICROSECOND,
  duration: ({ clients }) => Math.max(2, Math.ceil(clients / 4)) * MILLISECOND,

  start({ sim, variant, knobs, duration, recorder }) {
    const redis = new RedisProcess(sim, {
      cores: knobs.cores,
      config: {
        "io-threads": variant === "single" ? 1 : knobs.threads,
        "io-threads-do-reads": variant === "reads-and-writes",
        "enable-debug-command": "yes",
      },
    });
    let filler: Bytes = "";
    const value = (): Bytes =>
      filler.length === knobs.valueSize ? filler : (filler = "".padEnd(knobs.valueSize, "tea "));
    const restLeft = (now: Nanos): Nanos => {
      const progress = (now % duration) / duration;
      return progress >= LULL.from && progress < LULL.to ? (LULL.to - progress) * duration : 0;
    };

    redis.preload(KEYS, itemKey, value());
    for (let client = 0; client < knobs.clients; client++) {
      spawn(
        closedLoopClient(redis, recorder, {
          startAt: 0,
          random: sim.random.stream(`client ${client}`),
          command: (random) => cacheCommand(random, KEYS, value()),
          pause: (random) =>
            random.fraction() * CLIENT_WORK +
            (client < LULL.busyClients ? 0 : restLeft(sim.scheduler.now)),
        }),
      );
    }

    return {
      redis,
      moments: {
        "threads-wake": ({ step }) => step.name === "deal",
        "threaded-read": ({ step }) => step.name === "deal" && step.phase === "read",
        "light-load": ({ start }) => restLeft(start) > 0,
        "threads-park": ({ step, start }) => step.name === "park" && restLeft(start) > 0,
      },
      metrics() {
        const { reads, writes, threadedReads, threadedWrites } = redis.server.stats;
        return {
          threadedWriteShare: threadedWrites / (writes || 1),
          threadedReadShare: threadedReads / (reads || 1),
        };
      },
    };
  },
};
