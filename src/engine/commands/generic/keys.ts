import type { Bytes } from "../../../common/bytes";
import { reply } from "../../../common/resp/reply";
import type { Database } from "../../keyspace/database";
import { Notify } from "../../keyspace/notifications";
import type { Argv, CommandDefinition } from "../definition";
import { keyAt, keysFrom } from "../key-specs";

const COUNTS_KEYS = {
  syntax: "key [key ...]",
  arity: -2,
  tips: ["request_policy:multi_shard", "response_policy:agg_sum"],
} as const;

export const keyCommands: readonly CommandDefinition[] = [
  {
    ...COUNTS_KEYS,
    name: "DEL",
    summary: "Remove keys and free their values before replying.",
    since: "1.0.0",
    flags: ["write"],
    keys: [keysFrom(1, "RM delete")],
    run: ({ db, server }, argv) =>
      countKeys(db, argv, server.config["lazyfree-lazy-user-del"] ? removeLazily : remove),
  },
  {
    ...COUNTS_KEYS,
    name: "UNLINK",
    summary: "Remove keys now, and leave large values to a background thread to free.",
    since: "4.0.0",
    flags: ["write", "fast"],
    keys: [keysFrom(1, "RM delete")],
    run: ({ db }, argv) => countKeys(db, argv, removeLazily),
  },
  {
    ...COUNTS_KEYS,
    name: "EXISTS",
    summary: "Count how many of the given keys hold a value.",
    since: "1.0.0",
    flags: ["readonly", "fast"],
    keys: [keysFrom(1, "RO")],
    run: ({ db }, argv) => countKeys(db, argv, exists),
  },
  {
    ...COUNTS_KEYS,
    name: "TOUCH",
    summary: "Mark keys as just used, and count those that exist.",
    since: "3.2.1",
    flags: ["readonly", "fast"],
    keys: [keysFrom(1, "RO")],
    run: ({ db }, argv) => countKeys(db, argv, touch),
  },
  {
    name: "TYPE",
    summary: "Name the kind of value that a key holds.",
    since: "1.0.0",
    syntax: "key",
    arity: 2,
    flags: ["readonly", "fast"],
    keys: [keyAt(1, "RO")],
    run: ({ db }, [, key]) => reply.status(typeOf(db, key)),
  },
];

export function typeOf(db: Database, key: Bytes): string {
  return db.lookupWithoutTouch(key)?.type ?? "none";
}

function countKeys(db: Database, argv: Argv, act: (db: Database, key: Bytes) => boolean): number {
  let count = 0;
  for (let at = 1; at < argv.length; at++) if (act(db, argv[at])) count++;
  return count;
}

/** A key past its deadline counts as expired, not as deleted. */
function remove(db: Database, key: Bytes, lazily = false): boolean {
  const removed = !db.expireIfDue(key) && db.delete(key, lazily);
  if (removed) db.changed(key, Notify.Generic, "del");
  return removed;
}

function removeLazily(db: Database, key: Bytes): boolean {
  return remove(db, key, true);
}

function exists(db: Database, key: Bytes): boolean {
  return db.lookupWithoutTouch(key) !== undefined;
}

function touch(db: Database, key: Bytes): boolean {
  return db.lookupRead(key) !== undefined;
}
