// A RESP3 client can subscribe to the keyspace events of its own commands. Redis writes replies and
// events into one buffer as it goes, so which comes first depends on how each command was written.
import { upperCase } from "../../common/bytes";
import type { Client } from "./client";

/** What a lookup, an insertion or making room announces, before any command has its answer. */
const ALWAYS_EARLY = ["new", "expired", "evicted", "keymiss"];

const EVERY_EVENT_LATE = new Set(
  (
    "getset getdel getex lpush rpush lpushx rpushx lpop rpop blpop brpop lmpop blmpop lset hset " +
    "hmset hsetnx hincrby hincrbyfloat sinterstore sunionstore sdiffstore zadd zincrby " +
    "zunionstore zinterstore zdiffstore zrangestore xadd xsetid xgroup|create xgroup|setid " +
    "xgroup|destroy"
  ).split(" "),
);

const SOME_EVENTS_LATE = [
  { commands: ["expire", "pexpire", "expireat", "pexpireat"], events: ["expire"] },
  { commands: ["lmove", "blmove", "rpoplpush", "brpoplpush"], events: ["lpop", "rpop", "del"] },
  {
    commands: ["spop", "zpopmin", "zpopmax", "bzpopmin", "bzpopmax", "zmpop", "bzmpop"],
    events: ["del"],
  },
];

/** Whether the command that the client is running announces this event only after its reply. */
export function followsReply({ command, argv }: Client, event: string): boolean {
  if (!command || ALWAYS_EARLY.includes(event)) return false;
  const { name } = command;
  if (name === "set") return argv.slice(3).some((option) => upperCase(option) === "GET");
  return (
    EVERY_EVENT_LATE.has(name) ||
    SOME_EVENTS_LATE.some(
      ({ commands, events }) => commands.includes(name) && events.includes(event),
    )
  );
}
