import type { Bytes } from "../../../common/bytes";
import type { Int64 } from "../../../common/numbers";
import { Notify } from "../../keyspace/notifications";
import type { Client } from "../../server/client";
import type { Server } from "../../server/server";
import { StringValue } from "../../values/string";
import { StringBuffer } from "../../values/string-buffer";
import { Work } from "../../work";
import { int64, integer } from "../arguments";
import type { Argv, CommandDefinition } from "../definition";
import { CommandError, enforceLimit } from "../errors";
import { keyAt } from "../key-specs";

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
function fromStart(offset: Int64, length: number): number {
  return offset < 0 ? Math.max(0, length + Number(offset)) : Number(offset);
}

function setRange({ db, server }: Client, [, key, offsetArgument, bytes]: Argv): number {
  const offset = integer(offsetArgument);
  if (offset < 0) throw new CommandError("ERR offset is out of range");
  // The data limit must also see what earlier commands of the same transaction added.
  server.memory.settle();
  const stored = db.lookupWrite(key, StringValue);
  if (bytes === "") return stored?.length ?? 0;
  const end = offset + bytes.length;
  const growth = Math.max(0, end - (stored?.length ?? 0));
  checkSize(server, end, growth);
  const value = stored ?? db.add(key, new StringValue(new StringBuffer(end)));
  write(server, value, offset, bytes);
  server.environment.meter.charge(Work.CopiedByte, Math.max(0, growth - bytes.length));
  db.changed(key, Notify.String, "setrange");
  return value.length;
}

function append({ db, server }: Client, [, key, bytes]: Argv): number {
  const stored = db.lookupWrite(key, StringValue);
  const length = (stored?.length ?? 0) + bytes.length;
  checkSize(server, length, bytes.length);
  if (stored) write(server, stored, stored.length, bytes);
  else db.add(key, StringValue.encode(bytes, server.config));
  db.changed(key, Notify.String, "append");
  return length;
}

/** Redis's own limit comes first, then the lab's. A log may date from when the first was higher. */
function checkSize(server: Server, length: number, growth: number): void {
  const { config, limits, memory, loading } = server;
  if (!loading && length > config["proto-max-bulk-len"]) {
    throw new CommandError("ERR string exceeds maximum allowed size (proto-max-bulk-len)");
  }
  enforceLimit(limits, "valueBytes", length);
  enforceLimit(limits, "dataBytes", memory.dataBytes + growth);
}

/** Outgrowing its block costs the string a move to a larger one. */
function write({ environment }: Server, value: StringValue, offset: number, bytes: Bytes): void {
  const { length, bytes: allocatedBefore } = value;
  value.write(offset, bytes);
  const moved = value.bytes !== allocatedBefore;
  if (moved) environment.meter.charge(Work.Allocation);
  environment.meter.charge(Work.CopiedByte, bytes.length + (moved ? length : 0));
}
