import { MILLISECOND } from "../../common/time";
import { type ProcessOptions, RedisProcess } from "../../sim/process";
import type { Simulation } from "../../sim/simulation";

/** Redis waits for 64 MB. A start replays the log, so here it is rewritten much sooner. */
const REWRITE_AT_BYTES = 256 * 1024;
/** A few short commands can stand for much work. Loading the data itself takes less than this. */
const REPLAY_ALLOWANCE = 50 * MILLISECOND;
const REPLAY_NANOS_PER_DATA_BYTE = 20;

export const SANDBOX_CONFIG = {
  "enable-debug-command": "yes",
  appendonly: true,
  "auto-aof-rewrite-min-size": REWRITE_AT_BYTES,
} as const;

/** Starts a server whose disk outlives the tab, and is loaded again at every visit. */
export function startLastingServer(sim: Simulation, options: ProcessOptions): RedisProcess {
  const redis = new RedisProcess(sim, {
    keepsSettings: true,
    longestReplay: (dataBytes) => REPLAY_ALLOWANCE + dataBytes * REPLAY_NANOS_PER_DATA_BYTE,
    ...options,
  });
  // Redis rewrites only a log that has grown, so deleted data would slow every later start.
  const {
    memory,
    persistence: { aof },
  } = redis.server;
  if (aof.state === "on" && aof.folder.bytes > REWRITE_AT_BYTES + 2 * memory.dataBytes) {
    aof.rewriteScheduled = true;
  }
  return redis;
}
