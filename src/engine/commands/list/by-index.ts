import { reply } from "../../../common/resp/reply";
import { Notify } from "../../keyspace/notifications";
import { ListValue } from "../../values/list";
import { integer } from "../arguments";
import type { CommandDefinition } from "../definition";
import { CommandError, noSuchKey } from "../errors";
import { keyAt } from "../key-specs";
import { readRange } from "./read-range";

/** A negative index counts back from the tail. Undefined when it is beyond either end. */
function resolveIndex(index: number, length: number): number | undefined {
  const resolved = index < 0 ? index + length : index;
  return resolved >= 0 && resolved < length ? resolved : undefined;
}

/** Both bounds are included, and a range that overhangs the list is cut to fit. */
function resolveRange(first: number, last: number, length: number): [start: number, count: number] {
  const start = Math.max(0, first < 0 ? first + length : first);
  const stop = Math.min(length - 1, last < 0 ? last + length : last);
  return start > stop ? [0, 0] : [start, stop - start + 1];
}

export const indexCommands: readonly CommandDefinition[] = [
  {
    name: "LLEN",
    summary: "Count the elements of a list.",
    since: "1.0.0",
    syntax: "key",
    arity: 2,
    flags: ["readonly", "fast"],
    keys: [keyAt(1, "RO")],
    run: ({ db }, argv) => db.lookupRead(argv[1], ListValue)?.length ?? 0,
  },
  {
    name: "LINDEX",
    summary: "Read the element at a position: 0 is the head and -1 the tail.",
    since: "1.0.0",
    syntax: "key index",
    arity: 3,
    flags: ["readonly"],
    keys: [keyAt(1, "RO access")],
    run({ db }, argv) {
      const list = db.lookupRead(argv[1], ListValue);
      if (!list) return null;
      const index = resolveIndex(integer(argv[2]), list.length);
      return index === undefined ? null : list.items.get(index);
    },
  },
  {
    name: "LSET",
    summary: "Overwrite the element at a position.",
    since: "1.0.0",
    syntax: "key index element",
    arity: 4,
    flags: ["write", "denyoom"],
    keys: [keyAt(1, "RW update")],
    run({ db }, [, key, position, element]) {
      const list = db.lookupWrite(key, ListValue);
      if (!list) throw noSuchKey();
      const index = resolveIndex(integer(position), list.length);
      if (index === undefined) throw new CommandError("ERR index out of range");
      list.items.set(index, element);
      db.changed(key, Notify.List, "lset");
      return reply.ok;
    },
  },
  {
    name: "LRANGE",
    summary: "Read the elements between two positions, both included; 0 -1 reads them all.",
    since: "1.0.0",
    syntax: "key start stop",
    arity: 4,
    flags: ["readonly"],
    keys: [keyAt(1, "RO access")],
    run({ db }, argv) {
      const first = integer(argv[2]);
      const last = integer(argv[3]);
      const list = db.lookupRead(argv[1], ListValue);
      return list ? readRange(db, argv[1], list, ...resolveRange(first, last, list.length)) : [];
    },
  },
  {
    name: "LTRIM",
    summary: "Keep the elements between two positions and drop the rest.",
    since: "1.0.0",
    syntax: "key start stop",
    arity: 4,
    flags: ["write"],
    keys: [keyAt(1, "RW delete")],
    run({ db }, argv) {
      const key = argv[1];
      const first = integer(argv[2]);
      const last = integer(argv[3]);
      const list = db.lookupWrite(key, ListValue);
      if (!list) return reply.ok;
      const { items, length } = list;
      const [start, kept] = resolveRange(first, last, length);
      items.removeRange(0, start);
      items.removeRange(kept, items.length - kept);
      db.changed(key, Notify.List, "ltrim", length - kept);
      db.deleteIfEmpty(key, list);
      return reply.ok;
    },
  },
];
