// XGROUP: making and removing consumer groups and their consumers.
import { type Bytes, upperCase } from "../../../common/bytes";
import type { Int64 } from "../../../common/numbers";
import { type Reply, reply } from "../../../common/resp/reply";
import type { Database } from "../../keyspace/database";
import type { Client } from "../../server/client";
import { UNKNOWN } from "../../structures/stream-group";
import { MIN_ID } from "../../structures/stream-id";
import { StreamValue } from "../../values/stream";
import { Work } from "../../work";
import { int64 } from "../arguments";
import type { Argv, CommandDefinition } from "../definition";
import { CommandError } from "../errors";
import { container, helpSubcommand, subcommandSyntaxError } from "../help";
import { keyAt } from "../key-specs";
import { createStream } from "./add";
import { announce, GroupAccess, noSuchGroup } from "./group-access";
import { parseId, parseIdOrEnd } from "./ids";

const OPTIONS_START = 5;

export const groupCommands: readonly CommandDefinition[] = [
  container("XGROUP", "5.0.0", "Manage a stream's consumer groups."),
  {
    name: "XGROUP CREATE",
    summary: "Add a group that will read the entries after an id; $ means only new ones.",
    since: "5.0.0",
    syntax: "key groupname id|$ [MKSTREAM] [ENTRIESREAD entries_read]",
    arity: -5,
    flags: ["write", "denyoom"],
    keys: [keyAt(2, "RW insert")],
    run: create,
  },
  {
    name: "XGROUP SETID",
    summary: "Move a group's cursor, so that it rereads entries or skips them.",
    since: "5.0.0",
    syntax: "key groupname id|$ [ENTRIESREAD entries_read]",
    arity: -5,
    flags: ["write"],
    keys: [keyAt(2, "RW update")],
    run: setCursor,
  },
  {
    name: "XGROUP DESTROY",
    summary: "Remove a group, with its consumers and all that they have pending.",
    since: "5.0.0",
    syntax: "key groupname",
    arity: 4,
    flags: ["write"],
    keys: [keyAt(2, "RW delete")],
    run: destroy,
  },
  {
    name: "XGROUP CREATECONSUMER",
    summary: "Add a consumer to a group before it has read anything.",
    since: "6.2.0",
    syntax: "key groupname consumername",
    arity: 5,
    flags: ["write", "denyoom"],
    keys: [keyAt(2, "RW insert")],
    run(client, argv) {
      const access = openGroup(client, argv);
      if (access.group.consumers.has(argv[4])) return 0;
      access.consumer(argv[4]);
      return 1;
    },
  },
  {
    name: "XGROUP DELCONSUMER",
    summary: "Remove a consumer, and count the pending entries that are forgotten with it.",
    since: "5.0.0",
    syntax: "key groupname consumername",
    arity: 5,
    flags: ["write"],
    keys: [keyAt(2, "RW delete")],
    run: deleteConsumer,
  },
  helpSubcommand("XGROUP", "5.0.0"),
];

function create({ db, server }: Client, argv: Argv): Reply {
  const [, , key, name, id] = argv;
  const { makeStream, entriesRead } = parseOptions(argv, true);
  let stream = makeStream ? db.lookupWrite(key, StreamValue) : existingStream(db, key);
  if (argv.length > OPTIONS_START + 3) throw subcommandSyntaxError(argv);
  const lastId = id === "$" ? (stream?.lastId ?? MIN_ID) : parseId(id);
  if (stream?.groups.has(name)) {
    throw new CommandError("BUSYGROUP Consumer Group name already exists");
  }
  if (!stream) {
    stream = createStream(db, key);
    server.watches.touch(db, key);
    server.tracking.keyChanged(key);
  }
  stream.addGroup(name, lastId, entriesRead);
  announce(db, key, "xgroup-create");
  return reply.ok;
}

function setCursor(client: Client, argv: Argv): Reply {
  const { entriesRead } = parseOptions(argv, false);
  const { key, stream, group } = openGroup(client, argv);
  if (argv.length > OPTIONS_START + 2) throw subcommandSyntaxError(argv);
  group.lastId = argv[4] === "$" ? stream.lastId : parseIdOrEnd(argv[4]);
  group.entriesRead = entriesRead;
  announce(client.db, key, "xgroup-setid");
  return reply.ok;
}

function destroy({ db, server }: Client, [, , key, name]: Argv): number {
  const stream = existingStream(db, key);
  const group = stream.groups.get(name);
  if (!group) return 0;
  server.environment.meter.charge(Work.Free, 3 * group.pending.size);
  stream.removeGroup(group);
  announce(db, key, "xgroup-destroy");
  // Its waiting consumers must hear that it has gone.
  server.blocking.signalReady(db, key);
  return 1;
}

function deleteConsumer(client: Client, argv: Argv): number {
  const { key, group } = openGroup(client, argv);
  const consumer = group.consumers.get(argv[4]);
  if (!consumer) return 0;
  const pending = consumer.pending.size;
  client.server.environment.meter.charge(Work.Free, 3 * pending);
  group.removeConsumer(consumer);
  announce(client.db, key, "xgroup-delconsumer");
  return pending;
}

function parseOptions(argv: Argv, creating: boolean): { makeStream: boolean; entriesRead: Int64 } {
  let makeStream = false;
  let entriesRead: Int64 = UNKNOWN;
  for (let at = OPTIONS_START; at < argv.length; at++) {
    const word = upperCase(argv[at]);
    if (creating && word === "MKSTREAM") makeStream = true;
    else if (word === "ENTRIESREAD" && ++at < argv.length) entriesRead = int64(argv[at]);
    else throw subcommandSyntaxError(argv);
    if (entriesRead < UNKNOWN) {
      throw new CommandError("ERR value for ENTRIESREAD must be positive or -1");
    }
  }
  return { makeStream, entriesRead };
}

function openGroup(client: Client, [, , key, name]: Argv): GroupAccess {
  const stream = existingStream(client.db, key);
  const group = stream.groups.get(name);
  if (!group) throw noSuchGroup(key, name);
  return new GroupAccess(client, key, stream, group);
}

function existingStream(db: Database, key: Bytes): StreamValue {
  const stream = db.lookupWrite(key, StreamValue);
  if (stream) return stream;
  throw new CommandError(
    "ERR The XGROUP subcommand requires the key to exist. Note that for CREATE you may want to " +
      "use the MKSTREAM option to create an empty stream automatically.",
  );
}
