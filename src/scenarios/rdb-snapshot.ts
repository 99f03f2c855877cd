import { spawn } from "../actors/actor";
import { MILLISECOND, type Nanos, SECOND } from "../common/time";
import { RedisProcess } from "../sim/process";
import {
  halfWritten,
  operator,
  outage,
  outageMoments,
  PANELS,
  savedItems,
  startWriters,
  THINK_TIME,
} from "./crash-drill";
import type { Scenario } from "./scenario";

const CLIENTS = 8;
const OPERATOR_DELAY = 250 * MILLISECOND;
const DOWNTIME = 300 * MILLISECOND;

/** Late enough for a rule of that many seconds to have saved once. */
const killTime = (saveSeconds: number): Nanos => (saveSeconds + 1.5) * SECOND;

/** An operator asks for a snapshot, a rule takes the next one, and then the process is killed. */
export const scenario: Scenario<"keys" | "thinkTime" | "saveSeconds" | "saveChanges"> = {
  variants: ["save", "bgsave"],
  defaultVariant: "bgsave",
  knobs: {
    keys: {
      min: 1,
      max: 200_000,
      default: 100_000,
      stops: [10, 1000, 10_000, 50_000, 100_000, 200_000],
      live: false,
    },
    thinkTime: { ...THINK_TIME, default: 3000 },
    saveSeconds: { min: 1, max: 60, default: 1, stops: [1, 2, 5, 10], live: false },
    saveChanges: { min: 1, max: 1e6, default: 1000, stops: [1, 1000, 10_000], live: false },
  },
  readableKnobs: { keys: 50_000 },
  panels: PANELS,
  speed: 100 * MILLISECOND,
  duration: ({ saveSeconds }) => Math.round(killTime(saveSeconds)) + 2 * DOWNTIME,

  start(stage) {
    const { sim, variant, knobs } = stage;
    const config = { save: [3600, 1, knobs.saveSeconds, knobs.saveChanges] };
    const files = savedItems(sim, config, knobs.keys).disk.view.contents;
    const redis = new RedisProcess(sim, { config, files });
    const ledger = startWriters(redis, stage, { clients: CLIENTS, counters: knobs.keys });
    spawn(operator(redis, redis.time + OPERATOR_DELAY, variant.toUpperCase()));
    spawn(outage(redis, "kill", killTime(knobs.saveSeconds), DOWNTIME));

    const { chronicle, disk } = redis;
    return {
      redis,
      ledger,
      moments: {
        "save-starts": () => chronicle.save !== undefined,
        "half-written": () => halfWritten(redis),
        renamed: () => Number.isFinite(chronicle.save?.end) && !chronicle.save?.interrupted,
        "rule-fires": ({ step }) => step.name === "cronChild" && step.change === "forked",
        ...outageMoments(redis),
      },
      metrics: () => ({
        rdbBytes: disk.size(redis.server.persistence.snapshots.path) ?? 0,
        rdbLoadMs: chronicle.start.loadTime / MILLISECOND,
      }),
    };
  },
};
