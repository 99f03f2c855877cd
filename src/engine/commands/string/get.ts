import { StringValue } from "../../values/string";
import { deleteInstead, expireAt, removeDeadline } from "../deadlines";
import type { CommandDefinition } from "../definition";
import { keyAt, keysFrom } from "../key-specs";
import { deadlineOf, parseOptions } from "./options";

export const readCommands: readonly CommandDefinition[] = [
  {
    name: "GET",
    summary: "Read the string stored at a key.",
    since: "1.0.0",
    syntax: "key",
    arity: 2,
    flags: ["readonly", "fast"],
    keys: [keyAt(1, "RO access")],
    run: ({ db }, argv) => db.lookupRead(argv[1], StringValue)?.read() ?? null,
  },
  {
    name: "MGET",
    summary: "Read several strings at once, with nil for a key that holds none.",
    since: "1.0.0",
    syntax: "key [key ...]",
    arity: -2,
    flags: ["readonly", "fast"],
    tips: ["request_policy:multi_shard"],
    keys: [keysFrom(1, "RO access")],
    run: ({ db }, argv) =>
      argv.slice(1).map((key) => {
        const value = db.lookupRead(key);
        return value instanceof StringValue ? value.read() : null;
      }),
  },
  {
    name: "GETDEL",
    summary: "Read a string, then remove its key.",
    since: "6.2.0",
    syntax: "key",
    arity: 2,
    flags: ["write", "fast"],
    keys: [keyAt(1, "RW access delete")],
    run(client, [, key]) {
      const value = client.db.lookupRead(key, StringValue);
      if (!value) return null;
      deleteInstead(client, key, client.server.config["lazyfree-lazy-user-del"]);
      return value.read();
    },
  },
  {
    name: "GETEX",
    summary: "Read a string and change when it expires.",
    since: "6.2.0",
    syntax:
      "key [EX seconds|PX milliseconds|EXAT unix-time-seconds|PXAT unix-time-milliseconds|PERSIST]",
    arity: -2,
    flags: ["write", "fast"],
    keys: [keyAt(1, "RW access update")],
    run(client, argv) {
      const key = argv[1];
      const options = parseOptions(argv, "getex");
      const value = client.db.lookupRead(key, StringValue);
      if (!value) return null;
      const deadline = deadlineOf(options, "getex", client.server.nowMs);
      if (deadline !== undefined) {
        expireAt(client, key, deadline);
      } else if (options.expiry === "PERSIST" && removeDeadline(client, key)) {
        client.propagateAs = ["PERSIST", key];
      }
      return value.read();
    },
  },
  {
    name: "STRLEN",
    summary: "Count the bytes of a string.",
    since: "2.2.0",
    syntax: "key",
    arity: 2,
    flags: ["readonly", "fast"],
    keys: [keyAt(1, "RO")],
    run: ({ db }, [, key]) => db.lookupRead(key, StringValue)?.length ?? 0,
  },
];
