// Commands that count or remove a range without reading it.
import { Notify } from "../../keyspace/notifications";
import { SortedSetValue } from "../../values/sorted-set";
import type { CommandDefinition } from "../definition";
import { keyAt } from "../key-specs";
import { findSpan, parseBounds, type RangeKind } from "./bounds";

type Heading = Pick<CommandDefinition, "name" | "summary" | "since">;

export const spanCommands: readonly CommandDefinition[] = [
  counting("score", {
    name: "ZCOUNT",
    summary: "Count the members whose scores lie between two bounds.",
    since: "2.0.0",
  }),
  counting("lex", {
    name: "ZLEXCOUNT",
    summary: "Count the members that sort between two strings, given equal scores.",
    since: "2.8.9",
  }),
  removing("rank", {
    name: "ZREMRANGEBYRANK",
    summary: "Drop the members between two positions.",
    since: "2.0.0",
  }),
  removing("score", {
    name: "ZREMRANGEBYSCORE",
    summary: "Drop the members whose scores lie between two bounds.",
    since: "1.2.0",
  }),
  removing("lex", {
    name: "ZREMRANGEBYLEX",
    summary: "Drop the members that sort between two strings, given equal scores.",
    since: "2.8.9",
  }),
];

/** In a skiplist this is the difference of two ranks: O(log N), however many lie between. */
function counting(kind: RangeKind, heading: Heading): CommandDefinition {
  return {
    ...heading,
    syntax: "key min max",
    arity: 4,
    flags: ["readonly", "fast"],
    keys: [keyAt(1, "RO access")],
    run({ db }, [, key, min, max]) {
      const bounds = parseBounds(kind, min, max);
      const zset = db.lookupRead(key, SortedSetValue);
      if (!zset) return 0;
      const { start, end } = findSpan(zset.ranking, bounds);
      return end - start;
    },
  };
}

function removing(kind: RangeKind, heading: Heading): CommandDefinition {
  const event = heading.name.toLowerCase();
  return {
    ...heading,
    syntax: kind === "rank" ? "key start stop" : "key min max",
    arity: 4,
    flags: ["write"],
    keys: [keyAt(1, "RW delete")],
    run({ db }, [, key, min, max]) {
      const bounds = parseBounds(kind, min, max);
      const zset = db.lookupWrite(key, SortedSetValue);
      if (!zset) return 0;
      const { start, end } = findSpan(zset.ranking, bounds);
      if (start === end) return 0;
      zset.ranking.removeRange(start, end);
      db.changed(key, Notify.SortedSet, event, end - start);
      db.deleteIfEmpty(key, zset);
      return end - start;
    },
  };
}
