import { asCString, type Bytes, lowerCase, toText, upperCase } from "../../../common/bytes";
import { parseDoubleLeniently } from "../../../common/numbers";
import { type Reply, reply } from "../../../common/resp/reply";
import { SECOND } from "../../../common/time";
import type { Client } from "../../server/client";
import type { Argv, CommandDefinition, Outcome } from "../definition";
import { CommandError } from "../errors";
import { type HelpTopic, layOutHelp, subcommandSyntaxError } from "../help";
import { reloadAof, reloadSnapshot } from "./debug-reload";
import { digestAll, digestValues } from "./debug-digest";
import { describeObject, describeTables, describeValueTable, populate } from "./debug-keyspace";
import { ABSENT_ACTIONS, processActions } from "./debug-process";
import { structureActions } from "./debug-structures";
import { setPackedThreshold } from "./plain-nodes";

const MAX_SLEEP_SECONDS = 3600;

export interface DebugAction extends HelpTopic {
  /** The fewest and the most arguments after the action's name. */
  readonly takes: readonly [number, number];
  readonly run: (client: Client, args: Argv) => Outcome;
}

/** Redis does not list these as subcommands, so COMMAND knows nothing of them. */
const ACTIONS: readonly DebugAction[] = [
  {
    name: "POPULATE",
    syntax: "count [prefix] [size]",
    summary: "Add the string keys prefix:0, prefix:1 and so on, leaving those that exist.",
    takes: [1, 3],
    run: populate,
  },
  {
    name: "RELOAD",
    syntax: "[MERGE] [NOFLUSH] [NOSAVE]",
    summary: "Save a snapshot, and replace the data with what it holds.",
    takes: [0, 3],
    run: reloadSnapshot,
  },
  {
    name: "LOADAOF",
    syntax: "",
    summary: "Replace the data with what the append-only file holds.",
    takes: [0, 0],
    run: reloadAof,
  },
  {
    name: "DIGEST",
    syntax: "",
    summary: "Give a fingerprint of all the data, the same on any server that holds the same.",
    takes: [0, 0],
    run: digestAll,
  },
  {
    name: "DIGEST-VALUE",
    syntax: "[key ...]",
    summary: "Give a fingerprint of each key's value.",
    takes: [0, Infinity],
    run: digestValues,
  },
  {
    name: "SLEEP",
    syntax: "seconds",
    summary: "Hold up the main thread, and so every client.",
    takes: [1, 1],
    run: sleep,
  },
  {
    name: "OBJECT",
    syntax: "key",
    summary: "Show a value's header, and the nodes of a list.",
    takes: [1, 1],
    run: describeObject,
  },
  {
    name: "HTSTATS",
    syntax: "dbid",
    summary: "Show how keys are spread over the buckets of a database's two tables.",
    takes: [1, 1],
    run: describeTables,
  },
  {
    name: "HTSTATS-KEY",
    syntax: "key",
    summary: "Show how elements are spread over the buckets of a value's table.",
    takes: [1, 1],
    run: describeValueTable,
  },
  {
    name: "QUICKLIST-PACKED-THRESHOLD",
    syntax: "size",
    summary: "Give each list element of this size a node to itself. 0 restores 1 GB.",
    takes: [1, 1],
    run: setPackedThreshold,
  },
  {
    name: "PROTOCOL",
    syntax: "type",
    summary: "Send a sample of one kind of reply.",
    takes: [1, 1],
    run: (client, [type]) => sampleReply(client, lowerCase(type)),
  },
  {
    name: "ERROR",
    syntax: "text",
    summary: "Send the text back as an error.",
    takes: [1, 1],
    run: (_client, [text]) => reply.error(text),
  },
  {
    name: "LOG",
    syntax: "message",
    summary: "Write a line to the server's log.",
    takes: [1, 1],
    run({ server }, [message]) {
      server.log("warning", `DEBUG LOG: ${toText(asCString(message)).replace(/\p{Cc}/gu, " ")}`);
      return reply.ok;
    },
  },
  ...structureActions,
  ...processActions,
];

export const debugCommand: CommandDefinition = {
  name: "DEBUG",
  summary: "Reach inside the server, for tests and teaching. DEBUG HELP lists the ways.",
  since: "1.0.0",
  syntax: "subcommand [arg [arg ...]]",
  arity: -2,
  flags: ["admin", "noscript", "loading", "stale", "protected"],
  run(client, argv) {
    const name = upperCase(argv[1]);
    const args = argv.slice(2);
    if (name === "HELP" && args.length === 0) return layOutHelp("DEBUG", ACTIONS);
    const reason = ABSENT_ACTIONS.get(name);
    if (reason) throw new CommandError(`ERR Redis Lab has no DEBUG ${name}, since ${reason}`);
    const action = ACTIONS.find((candidate) => candidate.name === name);
    if (!action || args.length < action.takes[0] || args.length > action.takes[1]) {
      throw subcommandSyntaxError(argv);
    }
    return action.run(client, args);
  },
};

function sleep({ server: { host } }: Client, [argument]: Argv): Reply {
  const seconds = Math.max(0, parseDoubleLeniently(argument) ?? (parseFloat(argument) || 0));
  if (seconds > MAX_SLEEP_SECONDS) {
    throw new CommandError(
      `ERR Redis Lab limit: a sleep is limited to ${MAX_SLEEP_SECONDS} seconds`,
    );
  }
  const duration = Math.round(seconds * SECOND);
  host.meter.time += duration;
  host.sleep?.(duration);
  return reply.ok;
}

/** Client libraries test their parsers against these exact samples. */
function sampleReply(client: Client, type: Bytes): Reply {
  const boolean = (value: boolean): Reply => ({ kind: "boolean", value });
  if (type === "push") {
    if (client.protocol === 2) throw new CommandError("ERR RESP2 is not supported by this command");
    client.push(reply.push(["server-cpu-usage", 42]));
  }
  if (type === "attrib" && client.connection) {
    client.send({ kind: "attribute", items: ["key-popularity", ["key:123", 90]] });
  }
  const samples = new Map<Bytes, Reply>([
    ["string", "Hello World"],
    ["integer", 12345],
    ["double", reply.double(3.141)],
    ["bignum", { kind: "bigNumber", text: "1234567999999999999999999999999999999" }],
    ["null", null],
    ["array", [0, 1, 2]],
    ["set", reply.set([0, 1, 2])],
    ["map", reply.map([0, 1, 2].flatMap((n) => [n, boolean(n === 1)]))],
    ["attrib", "Some real reply following the attribute"],
    ["push", "Some real reply following the push reply"],
    ["verbatim", reply.verbatim("This is a verbatim\nstring")],
    ["true", boolean(true)],
    ["false", boolean(false)],
  ]);
  const sample = samples.get(type);
  if (sample !== undefined) return sample;
  throw new CommandError(
    `ERR Wrong protocol type name. Please use one of the following: ${[...samples.keys()].join("|")}`,
  );
}
