import type { Reply } from "../../../common/resp/reply";
import { frequency, idleSeconds, tracksFrequency } from "../../keyspace/access";
import type { Value } from "../../keyspace/value";
import type { Server } from "../../server/server";
import { StringValue } from "../../values/string";
import type { CommandDefinition } from "../definition";
import { CommandError } from "../errors";
import { container, helpSubcommand } from "../help";
import { keyAt } from "../key-specs";

/** Redis marks an object that is never freed with the largest count that there is. */
const SHARED_REFERENCES = 0x7fffffff;
const AFTER_A_SWITCH =
  "Please note that when switching between policies at runtime LRU and LFU data will take some " +
  "time to adjust.";

export const objectCommands: readonly CommandDefinition[] = [
  container("OBJECT", "2.2.3", "Look at how a value is stored and used."),
  inspector(
    "ENCODING",
    "2.2.3",
    "Name the structure that stores a value.",
    (value) => value.encoding,
  ),
  inspector("FREQ", "4.0.0", "Read the logarithmic counter of a value's uses.", uses),
  inspector("IDLETIME", "2.2.3", "Count the seconds since a value was last used.", idleTime),
  inspector("REFCOUNT", "2.2.3", "Count the references that keep a value alive.", references),
  helpSubcommand("OBJECT", "6.2.0"),
];

/** Looking at a value does not count as using it, and a miss sends no `keymiss` event. */
function inspector(
  name: string,
  since: string,
  summary: string,
  inspect: (value: Value, server: Server) => Reply,
): CommandDefinition {
  return {
    name: `OBJECT ${name}`,
    summary,
    since,
    syntax: "key",
    arity: 3,
    flags: ["readonly"],
    tips: ["nondeterministic_output"],
    keys: [keyAt(2, "RO")],
    run({ db, server }, [, , key]) {
      const value = db.expireOrHide(key) ? undefined : db.values.find(key)?.value;
      server.stats[value ? "keyspaceHits" : "keyspaceMisses"]++;
      return value ? inspect(value, server) : null;
    },
  };
}

function uses(value: Value, server: Server): number {
  if (tracksFrequency(server)) return frequency(server, value);
  throw new CommandError(
    `ERR An LFU maxmemory policy is not selected, access frequency not tracked. ${AFTER_A_SWITCH}`,
  );
}

function idleTime(value: Value, server: Server): number {
  if (!tracksFrequency(server)) return idleSeconds(server, value);
  throw new CommandError(
    `ERR An LFU maxmemory policy is selected, idle time not tracked. ${AFTER_A_SWITCH}`,
  );
}

export function references(value: Value): number {
  return value instanceof StringValue && value.isShared ? SHARED_REFERENCES : 1;
}
