import { asCString, type Bytes, upperCase } from "../../../common/bytes";
import { type Reply, reply } from "../../../common/resp/reply";
import type { Client } from "../../server/client";
import type { HyperLogLog } from "../../values/hyperloglog";
import { StringValue } from "../../values/string";
import type { Argv, CommandDefinition } from "../definition";
import { CommandError } from "../errors";
import { keyAt } from "../key-specs";
import { openHyperLogLog, reportingCorruption } from "./open";
import { selfTest } from "./self-test";

export const debugCommands: readonly CommandDefinition[] = [
  {
    name: "PFDEBUG",
    summary: "Look inside a HyperLogLog: ENCODING, DECODE, GETREG or TODENSE.",
    since: "2.8.9",
    syntax: "subcommand key",
    arity: 3,
    flags: ["write", "denyoom", "admin"],
    keys: [keyAt(2, "RW access")],
    run: reportingCorruption(debug),
  },
  {
    name: "PFSELFTEST",
    summary: "Check that both HyperLogLog encodings work and stay within their error.",
    since: "2.8.9",
    syntax: "",
    arity: 1,
    flags: ["admin"],
    run: selfTest,
  },
];

function debug(client: Client, [, subcommand, key]: Argv): Reply {
  const stored = client.db.lookupWrite(key, StringValue);
  if (!stored) throw new CommandError("ERR The specified key does not exist");
  const sketch = openHyperLogLog(client, stored);
  switch (upperCase(subcommand)) {
    case "ENCODING":
      return reply.status(sketch.isDense ? "dense" : "sparse");
    case "DECODE":
      return describeRuns(sketch, stored.length);
    case "TODENSE":
      return convert(client, sketch);
    case "GETREG":
      convert(client, sketch);
      return Array.from(sketch.registers());
    default:
      throw new CommandError(`ERR Unknown PFDEBUG subcommand '${asCString(subcommand)}'`);
  }
}

function convert({ server }: Client, sketch: HyperLogLog): number {
  if (sketch.isDense) return 0;
  sketch.makeDense();
  server.dirty++;
  return 1;
}

function describeRuns(sketch: HyperLogLog, end: number): Bytes {
  if (sketch.isDense) throw new CommandError("ERR HLL encoding is not sparse");
  const words: Bytes[] = [];
  for (const run = sketch.runs(); run.at < end; run.next()) {
    const { value, length, size } = run;
    words.push(value > 0 ? `v:${value},${length}` : `${size === 1 ? "z" : "Z"}:${length}`);
  }
  return words.join(" ");
}
