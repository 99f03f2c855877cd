// A value keeps its deadline wherever it goes. Redis: db.c.
import { type Bytes, upperCase } from "../../../common/bytes";
import type { Int64 } from "../../../common/numbers";
import { reply } from "../../../common/resp/reply";
import type { Database } from "../../keyspace/database";
import { Notify } from "../../keyspace/notifications";
import type { Value } from "../../keyspace/value";
import type { Client } from "../../server/client";
import { admitData } from "../../server/data-limits";
import { Work } from "../../work";
import type { Argv, CommandDefinition } from "../definition";
import { CommandError, noSuchKey, syntaxError } from "../errors";
import { keyAt } from "../key-specs";
import { databaseAt, databaseIndex } from "../server/databases";

export const transferCommands: readonly CommandDefinition[] = [
  {
    name: "RENAME",
    summary: "Give a key another name, replacing any key that has it.",
    since: "1.0.0",
    syntax: "key newkey",
    arity: 3,
    flags: ["write"],
    keys: [keyAt(1, "RW access delete"), keyAt(2, "OW update")],
    run({ db }, [, from, to]) {
      rename(db, from, to, { replace: true });
      return reply.ok;
    },
  },
  {
    name: "RENAMENX",
    summary: "Give a key another name, if that name is free.",
    since: "1.0.0",
    syntax: "key newkey",
    arity: 3,
    flags: ["write", "fast"],
    keys: [keyAt(1, "RW access delete"), keyAt(2, "OW insert")],
    run: ({ db }, [, from, to]) => rename(db, from, to, { replace: false }),
  },
  {
    name: "MOVE",
    summary: "Send a key to another database, if its name is free there.",
    since: "1.0.0",
    syntax: "key db",
    arity: 3,
    flags: ["write", "fast"],
    keys: [keyAt(1, "RW access update")],
    run: move,
  },
  {
    name: "COPY",
    summary: "Duplicate a value under another name or in another database.",
    since: "6.2.0",
    syntax: "source destination [DB destination-db] [REPLACE]",
    arity: -3,
    flags: ["write", "denyoom"],
    keys: [keyAt(1, "RO access"), keyAt(2, "OW update")],
    run: copy,
  },
];

function rename(db: Database, from: Bytes, to: Bytes, { replace }: { replace: boolean }): number {
  const value = db.lookupWrite(from);
  if (!value) throw noSuchKey();
  if (from === to || !vacate(db, to, replace)) return 0;
  const deadline = db.deadline(from);
  db.take(from);
  place(db, to, value, deadline);
  db.changed(from, Notify.Generic, "rename_from", 0);
  db.changed(to, Notify.Generic, "rename_to");
  return 1;
}

function move({ db, server }: Client, [, key, index]: Argv): number {
  const target = databaseAt(server, databaseIndex(index));
  if (target === db) throw sameObject();
  const value = db.lookupWrite(key);
  if (!value || target.lookupWrite(key)) return 0;
  const deadline = db.deadline(key);
  db.take(key);
  place(target, key, value, deadline);
  db.changed(key, Notify.Generic, "move_from", 0);
  target.changed(key, Notify.Generic, "move_to");
  return 1;
}

function copy({ db, server }: Client, argv: Argv): number {
  const [, from, to] = argv;
  let target = db;
  let replace = false;
  for (let at = 3; at < argv.length; at++) {
    const word = upperCase(argv[at]);
    if (word === "REPLACE") replace = true;
    else if (word === "DB" && ++at < argv.length)
      target = databaseAt(server, databaseIndex(argv[at]));
    else throw syntaxError();
  }
  if (target !== db && server.config["cluster-enabled"]) {
    throw new CommandError("ERR Copying to another database is not allowed in cluster mode");
  }
  if (target === db && from === to) throw sameObject();
  const value = db.lookupRead(from);
  if (!value) return 0;
  admitData(server, value.bytes);
  const taken = target.lookupWrite(to) !== undefined;
  if (taken && !replace) return 0;
  // Copying may be refused, so it comes before anything is deleted.
  const duplicate = value.copy();
  server.environment.meter.charge(Work.CopiedByte, value.bytes);
  if (taken) target.delete(to);
  place(target, to, duplicate, db.deadline(from));
  target.changed(to, Notify.Generic, "copy_to");
  return 1;
}

/** Says whether the name is now free. */
function vacate(db: Database, key: Bytes, replace: boolean): boolean {
  return !db.lookupWrite(key) || (replace && db.delete(key));
}

function place(db: Database, key: Bytes, value: Value, deadline: Int64 | undefined): void {
  db.add(key, value);
  if (deadline !== undefined) db.setDeadline(key, deadline);
}

function sameObject(): CommandError {
  return new CommandError("ERR source and destination objects are the same");
}
