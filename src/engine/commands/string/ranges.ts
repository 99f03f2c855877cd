import type { Int64 } from "../../../common/numbers";
import { Notify } from "../../keyspace/notifications";
import type { Client } from "../../server/client";
import type { Server } from "../../server/server";
import { StringValue } from "../../values/string";
import { Work } from "../../work";
import { int64, integer } from "../arguments";
import type { Argv, CommandDefinition } from "../definition";
import { CommandError } from "../errors";
import { keyAt } from "../key-specs";
import { admitString, extendString, longestString } from "./growth";

const getrange: CommandDefinition = {
  name: "GETRANGE",
  summary: "Read part of a string, from one byte offset to another, both included.",
  since: "2.4.0",
  syntax: "key start end",
  arity: 4,
  flags: ["readonly"],
  keys: [keyAt(1, "RO access")],
  run({ db }, argv) {
    const first = int64(argv[2]);
    const last = int64(argv[3]);
    const value = db.lookupRead(argv[1], StringValue);
    if (!value || (first < 0 && last < first)) return "";
    return value.slice(fromStart(first, value.length), fromStart(last, value.length) + 1);
  },
};

export const rangeCommands: readonly CommandDefinition[] = [
  getrange,
  {
    ...getrange,
    name: "SUBSTR",
    summary: "Read part of a string: the old name of GETRANGE.",
    since: "1.0.0",
    deprecated: { since: "2.0.0", replacedBy: "`GETRANGE`" },
  },
  {
    name: "SETRANGE",
    summary: "Write over a string from a byte offset, filling any gap with zeros.",
    since: "2.2.0",
    syntax: "key offset value",
    arity: 4,
    flags: ["write", "denyoom"],
    keys: [keyAt(1, "RW update")],
    run: setRange,
  },
  {
    name: "APPEND",
    summary: "Add bytes to the end of a string and return its new length.",
    since: "2.0.0",
    syntax: "key value",
    arity: 3,
    flags: ["write", "denyoom", "fast"],
    keys: [keyAt(1, "RW insert")],
    run: append,
  },
];

/** An offset before the start, even the last one of a range, means the first byte. */
export function fromStart(offset: Int64, length: number): number {
  return offset < 0 ? Math.max(0, length + Number(offset)) : Number(offset);
}

function setRange({ db, server }: Client, [, key, offsetArgument, bytes]: Argv): number {
  const offset = integer(offsetArgument);
  if (offset < 0) throw new CommandError("ERR offset is out of range");
  const stored = db.lookupWrite(key, StringValue);
  if (bytes === "") return stored?.length ?? 0;
  checkLength(server, offset + bytes.length);
  const buffer = extendString(db, key, stored, offset + bytes.length);
  buffer.write(offset, bytes);
  server.environment.meter.charge(Work.CopiedByte, bytes.length);
  db.changed(key, Notify.String, "setrange");
  return buffer.length;
}

function append({ db, server }: Client, [, key, bytes]: Argv): number {
  const stored = db.lookupWrite(key, StringValue);
  const length = (stored?.length ?? 0) + bytes.length;
  checkLength(server, length);
  if (stored) {
    extendString(db, key, stored, length).write(length - bytes.length, bytes);
  } else {
    admitString(server, length, length);
    db.add(key, StringValue.encode(bytes, server.config));
  }
  db.changed(key, Notify.String, "append");
  return length;
}

function checkLength(server: Server, length: number): void {
  if (length > longestString(server)) {
    throw new CommandError("ERR string exceeds maximum allowed size (proto-max-bulk-len)");
  }
}
