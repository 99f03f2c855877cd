// The actions of DEBUG that interfere with the process as a whole. Redis: debugCommand, debug.c.
import { matchesGlob } from "../../../common/glob";
import { reply } from "../../../common/resp/reply";
import type { Server } from "../../server/server";
import { Work } from "../../work";
import { NO_REPLY } from "../definition";
import type { DebugAction } from "./debug";
import { factsByName } from "./docs/name-lists";

const FUZZED_PATTERNS = 20_000;
const GLOB_LETTERS = "ab*?[]^-\\";

/** Redis's other actions, under the reason why each has no meaning here. */
export const ABSENT_ACTIONS = factsByName({
  "it is no C process": "ASSERT LEAK MALLCTL MALLCTL-STR OOM STRUCTSIZE",
  "a server cannot start itself again": "CRASH-AND-RECOVER RESTART",
  "its cluster bus has no test switches": "CLUSTERLINK DROP-CLUSTER-PACKET-FILTER",
  "its reply buffers are never resized": "REPLYBUFFER",
  "it keeps no size classes of clients": "CLIENT-EVICTION",
  "it rewrites only the settings that have changed": "CONFIG-REWRITE-FORCE-ALL",
  "it always checks a payload's checksum": "SET-SKIP-CHECKSUM-VALIDATION",
  "its AOF cannot be slowed on request": "AOF-FLUSH-SLEEP",
});

export const processActions: readonly DebugAction[] = [
  ...["SEGFAULT", "PANIC"].map((name): DebugAction => ({
    name,
    syntax: "",
    summary: "Crash the server, which saves nothing on its way out.",
    takes: [0, 0],
    run({ server }) {
      server.abort(`Redis Lab crashed on request: DEBUG ${name}`);
      return NO_REPLY;
    },
  })),
  toggle(
    "SET-ACTIVE-EXPIRE",
    "With 0, a dead key stays stored until a command touches it.",
    ({ expiry }, on) => (expiry.enabled = on),
  ),
  toggle(
    "PAUSE-CRON",
    "With 1, stop the timer's housekeeping: expiry, rehashing, timeouts and save rules.",
    ({ cron }, on) => (cron.paused = on),
  ),
  toggle(
    "SET-DISABLE-DENY-SCRIPTS",
    "With 1, scripts may call commands that are flagged noscript.",
    ({ scripts }, on) => (scripts.allowsEveryCommand = on),
  ),
  {
    name: "CHANGE-REPL-ID",
    syntax: "",
    summary: "Take a new replication id, as if the data had no history.",
    takes: [0, 0],
    run({ server }) {
      server.log("warning", "Changing replication IDs after receiving DEBUG change-repl-id");
      server.replication.history.begin();
      return reply.ok;
    },
  },
  {
    name: "REPLICATE",
    syntax: "string [string ...]",
    summary: "Send a command to the replicas without running it here.",
    takes: [1, Infinity],
    run({ server }, argv) {
      server.replication.broadcast(argv);
      return reply.ok;
    },
  },
  {
    name: "STRINGMATCH-TEST",
    syntax: "",
    summary: "Try the glob matcher on random patterns.",
    takes: [0, 0],
    run({ server }) {
      const { random, meter } = server.environment;
      const letter = (): string => GLOB_LETTERS[random.below(GLOB_LETTERS.length)];
      const word = (): string => Array.from({ length: random.below(16) }, letter).join("");
      for (let tried = 0; tried < FUZZED_PATTERNS; tried++) matchesGlob(word(), word());
      meter.charge(Work.Comparison, FUZZED_PATTERNS * GLOB_LETTERS.length);
      return reply.status("Apparently Redis did not crash: test passed");
    },
  },
];

function toggle(
  name: string,
  summary: string,
  set: (server: Server, on: boolean) => void,
): DebugAction {
  return {
    name,
    syntax: "0|1",
    summary,
    takes: [1, 1],
    run({ server }, [value]) {
      set(server, Boolean(parseInt(value, 10)));
      return reply.ok;
    },
  };
}
