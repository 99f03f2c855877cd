import { type Bytes, upperCase } from "../../../common/bytes";
import type { Reply } from "../../../common/resp/reply";
import type { Database } from "../../keyspace/database";
import { Notify } from "../../keyspace/notifications";
import type { Client } from "../../server/client";
import {
  compareIds,
  formatId,
  idAfter,
  MIN_ID,
  type StreamId,
  type Uint64,
} from "../../structures/stream-id";
import { StreamLog } from "../../structures/stream-log";
import { StreamValue } from "../../values/stream";
import type { Argv, CommandDefinition } from "../definition";
import { CommandError, wrongArity } from "../errors";
import { keyAt } from "../key-specs";
import { parseId } from "./ids";
import { asExactTrim, TRIM_SYNTAX, TrimOptions } from "./trimming";

/** `*` leaves both halves to the server, and `ms-*` the second. */
interface WantedId {
  readonly ms?: Uint64;
  readonly seq?: Uint64;
}

export const addCommand: CommandDefinition = {
  name: "XADD",
  summary: "Append an entry to a stream, under an id greater than any before it.",
  since: "5.0.0",
  syntax: `key [NOMKSTREAM] [${TRIM_SYNTAX}] *|id field value [field value ...]`,
  arity: -5,
  flags: ["write", "denyoom", "fast"],
  tips: ["nondeterministic_output"],
  keys: [keyAt(1, "RW update")],
  run: add,
};

export function createStream(db: Database, key: Bytes): StreamValue {
  return db.add(key, new StreamValue(new StreamLog(db.server.environment.meter)));
}

function add(client: Client, argv: Argv): Reply {
  const { db, server } = client;
  const options = new TrimOptions();
  let mayCreate = true;
  let idIndex = 2;
  while (idIndex < argv.length && argv[idIndex] !== "*") {
    const taken = options.read(argv, idIndex);
    if (taken === 0 && upperCase(argv[idIndex]) !== "NOMKSTREAM") break;
    if (taken === 0) mayCreate = false;
    idIndex += taken || 1;
  }
  const wanted = parseWantedId(argv.at(idIndex) ?? "*");
  const trim = options.finish(client, false);
  const fields = argv.slice(idIndex + 1);
  if (fields.length === 0 || fields.length % 2 === 1) throw wrongArity("xadd");
  if (wanted.ms === MIN_ID.ms && wanted.seq === MIN_ID.seq) {
    throw new CommandError("ERR The ID specified in XADD must be greater than 0-0");
  }

  const key = argv[1];
  const stream = db.lookupWrite(key, StreamValue) ?? (mayCreate && createStream(db, key));
  if (!stream) return null;
  const id = chooseId(wanted, stream.lastId, server.nowMs);
  stream.append({ id, fields }, server.config);
  db.changed(key, Notify.Stream, "xadd");
  if (trim && stream.trim(trim) > 0) db.changed(key, Notify.Stream, "xtrim", 0);
  server.blocking.signalReady(db, key);

  const idText = formatId(id);
  // The log must get the id that was chosen: replayed later, `*` would give another.
  const logged = [...(trim ? asExactTrim(argv, trim, stream) : argv)];
  if (wanted.seq === undefined) logged[idIndex] = idText;
  client.propagateAs = logged;
  return idText;
}

function parseWantedId(argument: Bytes): WantedId {
  if (argument === "*") return {};
  return argument.endsWith("-*")
    ? { ms: parseId(`${argument.slice(0, -1)}0`).ms }
    : parseId(argument);
}

/** If the clock has gone backwards, `*` keeps the last time and counts on. Redis: streamNextID. */
function chooseId({ ms, seq }: WantedId, lastId: StreamId, nowMs: number): StreamId {
  const following = idAfter(lastId);
  if (!following) {
    throw new CommandError(
      "ERR The stream has exhausted the last possible ID, unable to add more items",
    );
  }
  if (ms === undefined) return nowMs > lastId.ms ? { ms: nowMs, seq: 0 } : following;
  const id = { ms, seq: seq ?? (ms === following.ms ? following.seq : 0) };
  if (compareIds(id, lastId) > 0) return id;
  throw new CommandError(
    "ERR The ID specified in XADD is equal or smaller than the target stream top item",
  );
}
