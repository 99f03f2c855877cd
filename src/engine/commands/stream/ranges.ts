import { type Bytes, upperCase } from "../../../common/bytes";
import { type Reply, reply } from "../../../common/resp/reply";
import type { Client } from "../../server/client";
import { StreamValue } from "../../values/stream";
import { integer } from "../arguments";
import type { Argv, CommandDefinition } from "../definition";
import { syntaxError } from "../errors";
import { keyAt } from "../key-specs";
import { entryReply, readEntries } from "./entries";
import { parseEnd, parseStart } from "./ids";

const RANGE = {
  since: "5.0.0",
  arity: -4,
  flags: ["readonly"],
  keys: [keyAt(1, "RO access")],
} as const;

export const rangeCommands: readonly CommandDefinition[] = [
  {
    name: "XLEN",
    summary: "Count the entries in a stream.",
    since: "5.0.0",
    syntax: "key",
    arity: 2,
    flags: ["readonly", "fast"],
    keys: [keyAt(1, "RO")],
    run: ({ db }, argv) => db.lookupRead(argv[1], StreamValue)?.length ?? 0,
  },
  {
    ...RANGE,
    name: "XRANGE",
    summary: "Read a stream's entries between two ids, oldest first.",
    syntax: "key start end [COUNT count]",
    run: (client, argv) => range(client, argv, argv[2], argv[3], false),
  },
  {
    ...RANGE,
    name: "XREVRANGE",
    summary: "Read a stream's entries between two ids, newest first.",
    syntax: "key end start [COUNT count]",
    run: (client, argv) => range(client, argv, argv[3], argv[2], true),
  },
];

function range(client: Client, argv: Argv, from: Bytes, to: Bytes, reverse: boolean): Reply {
  const start = parseStart(from);
  const end = parseEnd(to);
  let count = Infinity;
  for (let at = 4; at < argv.length; at += 2) {
    if (upperCase(argv[at]) !== "COUNT" || at + 1 === argv.length) throw syntaxError();
    count = integer(argv[at + 1]);
  }
  const stream = client.db.lookupRead(argv[1], StreamValue);
  if (!stream) return [];
  if (count <= 0) return reply.nullArray;
  return readEntries(client, stream, start, end, count, reverse).map(entryReply);
}
