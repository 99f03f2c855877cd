import { type Bytes, upperCase } from "../../../common/bytes";
import { addInt64 } from "../../../common/numbers";
import { type Reply, reply } from "../../../common/resp/reply";
import { restoreAccess } from "../../keyspace/access";
import { Notify } from "../../keyspace/notifications";
import type { Value } from "../../keyspace/value";
import { FileError } from "../../persistence/file-error";
import { decodePayload, encodePayload } from "../../persistence/rdb/payload";
import type { Client } from "../../server/client";
import { admitData } from "../../server/data-limits";
import type { Server } from "../../server/server";
import { int64, integer } from "../arguments";
import { hasPassed } from "../deadlines";
import type { Argv, CommandDefinition } from "../definition";
import { CommandError, syntaxError } from "../errors";
import { keyAt } from "../key-specs";

const MAX_FREQUENCY = 255;

interface RestoreOptions {
  replace: boolean;
  absolute: boolean;
  idle?: number;
  frequency?: number;
}

export const restoreCommand: CommandDefinition = {
  name: "RESTORE",
  summary: "Make a key from what DUMP gave, with a TTL in milliseconds or 0 for none.",
  since: "2.6.0",
  syntax: "key ttl serialized-value [REPLACE] [ABSTTL] [IDLETIME seconds] [FREQ frequency]",
  arity: -4,
  flags: ["write", "denyoom"],
  acl: ["dangerous"],
  keys: [keyAt(1, "OW update")],
  run: restore,
};

export const dumpCommands: readonly CommandDefinition[] = [
  {
    name: "DUMP",
    summary: "Give a value in the form that an RDB file holds it, for RESTORE.",
    since: "2.6.0",
    syntax: "key",
    arity: 2,
    flags: ["readonly"],
    tips: ["nondeterministic_output"],
    keys: [keyAt(1, "RO access")],
    run({ db, server }, [, key]) {
      const value = db.lookupRead(key);
      return value ? encodePayload(server, value) : null;
    },
  },
  restoreCommand,
];

/** Redis: restoreCommand, cluster.c. */
function restore(client: Client, argv: Argv): Reply {
  const { db, server } = client;
  const [name, key, lifetime, payload, ...rest] = argv;
  const { replace, absolute, idle, frequency } = parseOptions(rest);
  if (!replace && db.lookupWrite(key)) {
    throw new CommandError("BUSYKEY Target key name already exists.");
  }
  const ttl = int64(lifetime);
  if (ttl < 0) throw new CommandError("ERR Invalid TTL value, must be >= 0");
  const value = decode(server, payload);
  admitData(server, value.bytes);

  const deleted = replace && db.delete(key);
  // A sum that overflows wraps round in Redis, to a time long past.
  const deadline = ttl === 0 ? undefined : absolute ? ttl : (addInt64(ttl, server.nowMs) ?? 0);
  if (deadline !== undefined && hasPassed(server, deadline)) {
    if (deleted) {
      db.changed(key, Notify.Generic, "del");
      client.propagateAs = ["DEL", key];
    }
    return reply.ok;
  }
  db.add(key, value);
  if (deadline !== undefined) {
    db.setDeadline(key, deadline);
    if (!absolute) client.propagateAs = [name, key, String(deadline), payload, ...rest, "ABSTTL"];
  }
  restoreAccess(server, value, idle, frequency);
  db.changed(key, Notify.Generic, "restore");
  return reply.ok;
}

function parseOptions(words: Argv): RestoreOptions {
  const options: RestoreOptions = { replace: false, absolute: false };
  for (let at = 0; at < words.length; at++) {
    const word = upperCase(words[at]);
    const hasArgument = at + 1 < words.length;
    if (word === "REPLACE") {
      options.replace = true;
    } else if (word === "ABSTTL") {
      options.absolute = true;
    } else if (word === "IDLETIME" && hasArgument && options.frequency === undefined) {
      options.idle = integer(words[++at]);
      if (options.idle < 0) throw new CommandError("ERR Invalid IDLETIME value, must be >= 0");
    } else if (word === "FREQ" && hasArgument && options.idle === undefined) {
      options.frequency = integer(words[++at]);
      if (options.frequency < 0 || options.frequency > MAX_FREQUENCY) {
        throw new CommandError(`ERR Invalid FREQ value, must be >= 0 and <= ${MAX_FREQUENCY}`);
      }
    } else {
      throw syntaxError();
    }
  }
  return options;
}

function decode(server: Server, payload: Bytes): Value {
  try {
    return decodePayload(server, payload);
  } catch (thrown) {
    if (!(thrown instanceof FileError)) throw thrown;
    const { kind } = thrown.problem;
    if (kind === "over-limit") throw new CommandError(thrown.message);
    const inFooter = kind === "checksum" || kind === "later-version";
    throw new CommandError(
      inFooter ? "ERR DUMP payload version or checksum are wrong" : "ERR Bad data format",
    );
  }
}
