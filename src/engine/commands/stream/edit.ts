// The commands that take entries out of a stream, or move its counters by hand.
import { upperCase } from "../../../common/bytes";
import type { Int64 } from "../../../common/numbers";
import { type Reply, reply } from "../../../common/resp/reply";
import { Notify } from "../../keyspace/notifications";
import type { Client } from "../../server/client";
import { compareIds, MIN_ID } from "../../structures/stream-id";
import { StreamValue } from "../../values/stream";
import { int64 } from "../arguments";
import type { Argv, CommandDefinition } from "../definition";
import { CommandError, noSuchKey, syntaxError } from "../errors";
import { keyAt } from "../key-specs";
import { announce } from "./group-access";
import { parseId } from "./ids";
import { asExactTrim, TRIM_SYNTAX, TrimOptions } from "./trimming";

export const editCommands: readonly CommandDefinition[] = [
  {
    name: "XDEL",
    summary:
      "Flag entries of a stream as deleted. Their memory returns when their whole node goes.",
    since: "5.0.0",
    syntax: "key id [id ...]",
    arity: -3,
    flags: ["write", "fast"],
    keys: [keyAt(1, "RW delete")],
    run: deleteEntries,
  },
  {
    name: "XTRIM",
    summary: "Drop a stream's oldest entries, down to a length or up to an id.",
    since: "5.0.0",
    syntax: `key ${TRIM_SYNTAX}`,
    arity: -4,
    flags: ["write"],
    tips: ["nondeterministic_output"],
    keys: [keyAt(1, "RW delete")],
    run: trimStream,
  },
  {
    name: "XSETID",
    summary: "Set a stream's last id and its counters, as a rewritten log must.",
    since: "5.0.0",
    syntax: "key last-id [ENTRIESADDED entries_added] [MAXDELETEDID max_deleted_entry_id]",
    arity: -3,
    flags: ["write", "denyoom", "fast"],
    keys: [keyAt(1, "RW update")],
    run: setId,
  },
];

function deleteEntries({ db }: Client, [, key, ...named]: Argv): number {
  const stream = db.lookupWrite(key, StreamValue);
  if (!stream) return 0;
  const ids = named.map((argument) => parseId(argument));
  const deleted = ids.filter((id) => stream.delete(id)).length;
  if (deleted > 0) db.changed(key, Notify.Stream, "xdel", deleted);
  return deleted;
}

function trimStream(client: Client, argv: Argv): number {
  const options = new TrimOptions();
  for (let at = 2, taken; at < argv.length; at += taken) {
    taken = options.read(argv, at);
    if (taken === 0) throw syntaxError();
  }
  const trim = options.finish(client, true);
  const stream = client.db.lookupWrite(argv[1], StreamValue);
  if (!stream || !trim) return 0;
  const dropped = stream.trim(trim);
  if (dropped > 0) {
    client.db.changed(argv[1], Notify.Stream, "xtrim", dropped);
    client.propagateAs = asExactTrim(argv, trim, stream);
  }
  return dropped;
}

function setId({ db }: Client, argv: Argv): Reply {
  const id = parseId(argv[2]);
  let entriesAdded: Int64 | undefined;
  let maxDeletedId = MIN_ID;
  for (let at = 3; at < argv.length; at += 2) {
    const option = at + 1 < argv.length ? upperCase(argv[at]) : undefined;
    if (option === "ENTRIESADDED") {
      entriesAdded = int64(argv[at + 1]);
      if (entriesAdded < 0) throw new CommandError("ERR entries_added must be positive");
    } else if (option === "MAXDELETEDID") {
      maxDeletedId = parseId(argv[at + 1]);
      if (compareIds(id, maxDeletedId) < 0) throw tooSmall("ID", "provided max_deleted_entry_id");
    } else {
      throw syntaxError();
    }
  }
  const stream = db.lookupWrite(argv[1], StreamValue);
  if (!stream) throw noSuchKey();
  if (compareIds(id, stream.log.edgeId(true) ?? MIN_ID) < 0) {
    throw tooSmall("ID", "target stream top item");
  }
  if (entriesAdded !== undefined && entriesAdded < stream.length) {
    throw tooSmall("entries_added", "target stream length");
  }
  stream.lastId = id;
  stream.entriesAdded = entriesAdded ?? stream.entriesAdded;
  if (compareIds(maxDeletedId, MIN_ID) > 0) stream.maxDeletedId = maxDeletedId;
  announce(db, argv[1], "xsetid");
  return reply.ok;
}

function tooSmall(what: string, bound: string): CommandError {
  return new CommandError(`ERR The ${what} specified in XSETID is smaller than the ${bound}`);
}
