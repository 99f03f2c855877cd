import { MILLISECOND, SECOND } from "../common/time";
import { RedisProcess } from "../sim/process";
import type { Scenario } from "./scenario";

/** Redis waits for 64 MB. A start replays the log, so here it is rewritten much sooner. */
const REWRITE_AT_BYTES = 256 * 1024;
/** A few short commands can stand for much work. Loading the data itself takes less than this. */
const REPLAY_ALLOWANCE = 50 * MILLISECOND;
const REPLAY_NANOS_PER_DATA_BYTE = 20;

/** One server at real time, whose only clients are the consoles. */
export const scenario: Scenario<never> = {
  variants: ["default"],
  defaultVariant: "default",
  knobs: {},
  readableKnobs: {},
  panels: ["keys", "persistence", "loop", "threads", "bloom", "log"],
  speed: SECOND,
  duration: () => Infinity,
  start({ sim, files }) {
    const redis = new RedisProcess(sim, {
      files,
      keepsSettings: true,
      longestReplay: (dataBytes) => REPLAY_ALLOWANCE + dataBytes * REPLAY_NANOS_PER_DATA_BYTE,
      config: {
        "enable-debug-command": "yes",
        appendonly: true,
        "auto-aof-rewrite-min-size": REWRITE_AT_BYTES,
      },
    });
    // Redis rewrites only a log that has grown, so deleted data would slow every later start.
    const {
      memory,
      persistence: { aof },
    } = redis.server;
    if (aof.state === "on" && aof.folder.bytes > REWRITE_AT_BYTES + 2 * memory.dataBytes) {
      aof.rewriteScheduled = true;
    }
    return { redis };
  },
};
