import { spawn } from "../actors/actor";
import { MILLISECOND, SECOND } from "../common/time";
import type { Config } from "../engine/config/settings";
import { RedisProcess } from "../sim/process";
import { outage, outageMoments, PANELS, savedItems, startWriters, THINK_TIME } from "./crash-drill";
import type { Scenario } from "./scenario";

const COUNTERS = 20;
const DOWNTIME = 1500 * MILLISECOND;
const LAST_LOOK = 50 * MILLISECOND;

/** The same writes under each fsync policy, until the power fails. */
export const scenario: Scenario<"clients" | "thinkTime" | "cutAt"> = {
  variants: ["always", "everysec", "no"],
  defaultVariant: "everysec",
  knobs: {
    clients: { min: 1, max: 20, default: 4, stops: [1, 4, 10, 20], live: false },
    thinkTime: THINK_TIME,
    cutAt: {
      min: 100,
      max: 60_000,
      default: 5700,
      stops: [2500, 5050, 5700, 5990, 29_700, 30_700],
      unit: "milliseconds",
      live: false,
    },
  },
  readableKnobs: { thinkTime: 10_000 },
  panels: PANELS,
  speed: SECOND,
  duration: ({ cutAt }) => cutAt * MILLISECOND + 3 * DOWNTIME,

  start(stage) {
    const { sim, variant, knobs } = stage;
    const appendfsync = variant as Config["appendfsync"];
    const config = { appendonly: true, appendfsync, save: [] };
    const files = savedItems(sim, config, 0).disk.view.contents;
    const redis = new RedisProcess(sim, { config, files });
    const ledger = startWriters(redis, stage, { clients: knobs.clients, counters: COUNTERS });
    const cutAt = knobs.cutAt * MILLISECOND;
    spawn(outage(redis, "power", cutAt, DOWNTIME));

    return {
      redis,
      ledger,
      moments: {
        buffered: ({ step }) => step.name === "execute" && step.argv[0] === "INCR",
        "first-fsync": ({ step }) => step.name === "flushAof" && step.outcome.startsWith("sync"),
        "last-look": ({ start }) => start >= cutAt - LAST_LOOK && start < cutAt,
        ...outageMoments(redis),
      },
    };
  },
};
