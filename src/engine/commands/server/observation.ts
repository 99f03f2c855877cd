import { type Reply, reply } from "../../../common/resp/reply";
import type { SlowEntry } from "../../server/slowlog";
import { integerBetween } from "../arguments";
import { type CommandDefinition, NO_REPLY } from "../definition";
import { CommandError } from "../errors";
import { container, helpSubcommand, subcommandSyntaxError } from "../help";

const SLOWLOG = { since: "2.2.12", flags: ["admin", "loading", "stale"] } as const;

export const observationCommands: readonly CommandDefinition[] = [
  {
    name: "MONITOR",
    summary: "Stream every command that the server runs.",
    since: "1.0.0",
    syntax: "",
    arity: 1,
    flags: ["admin", "noscript", "loading", "stale"],
    run(client) {
      const { monitors } = client.server;
      if (!client.mayBlock) {
        throw new CommandError("ERR MONITOR isn't allowed for DENY BLOCKING client");
      }
      if (monitors.has(client)) return NO_REPLY;
      monitors.add(client);
      return reply.ok;
    },
  },
  container("SLOWLOG", SLOWLOG.since, "Look at the commands that took longest to run."),
  {
    ...SLOWLOG,
    name: "SLOWLOG GET",
    summary: "List the latest slow commands: ten unless told, and all for -1.",
    syntax: "[count]",
    arity: -2,
    tips: ["request_policy:all_nodes", "nondeterministic_output"],
    run({ server }, argv) {
      if (argv.length > 3) throw subcommandSyntaxError(argv);
      const error = "ERR count should be greater than or equal to -1";
      const count = integerBetween(argv.at(2) ?? "10", -1, Infinity, error);
      return server.slowlog.entries.slice(0, count < 0 ? Infinity : count).map(describeSlow);
    },
  },
  {
    ...SLOWLOG,
    name: "SLOWLOG LEN",
    summary: "Count the entries of the slow log.",
    syntax: "",
    arity: 2,
    tips: ["request_policy:all_nodes", "response_policy:agg_sum", "nondeterministic_output"],
    run: ({ server }) => server.slowlog.entries.length,
  },
  {
    ...SLOWLOG,
    name: "SLOWLOG RESET",
    summary: "Empty the slow log.",
    syntax: "",
    arity: 2,
    tips: ["request_policy:all_nodes", "response_policy:all_succeeded"],
    run({ server }) {
      server.slowlog.entries.length = 0;
      return reply.ok;
    },
  },
  helpSubcommand("SLOWLOG", "6.2.0"),
];

function describeSlow({ id, unixSeconds, micros, argv, address, clientName }: SlowEntry): Reply {
  return [id, unixSeconds, micros, argv, address, clientName];
}
