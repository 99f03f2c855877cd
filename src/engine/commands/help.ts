import { asCString, toBytes, upperCase } from "../../common/bytes";
import { type Reply, reply } from "../../common/resp/reply";
import type { Client } from "../server/client";
import type { Argv, CommandDefinition } from "./definition";
import { CommandError } from "./errors";

export type HelpTopic = Pick<CommandDefinition, "name" | "syntax" | "summary">;

/** Runs the HELP subcommand of any container, from the definitions of its subcommands. */
export function helpReply({ server }: Client, argv: Argv): Reply {
  const subcommands = server.commands.original.named(argv[0])?.subcommands.values() ?? [];
  const topics = [...subcommands]
    .map(({ definition }) => ({ ...definition, name: definition.name.split(" ")[1] }))
    .filter(({ name }) => name !== "HELP");
  return layOutHelp(upperCase(argv[0]), topics);
}

/** Redis: addReplyHelp, networking.c. */
export function layOutHelp(container: string, topics: readonly HelpTopic[]): Reply {
  const lines = [
    `${container} <subcommand> [<arg> [value] [opt] ...]. Subcommands are:`,
    ...topics.flatMap(({ name, syntax, summary }) => [
      `${name} ${syntax}`.trimEnd(),
      `    ${summary}`,
    ]),
    "HELP",
    "    List these subcommands.",
  ];
  return lines.map((line) => reply.status(toBytes(line)));
}

export function helpSubcommand(container: string, since: string): CommandDefinition {
  return {
    name: `${container} HELP`,
    summary: `List the subcommands of ${container}.`,
    since,
    syntax: "",
    arity: 2,
    flags: ["loading", "stale"],
    run: helpReply,
  };
}

/** A command that only groups the subcommands defined after it. */
export function container(name: string, since: string, summary: string): CommandDefinition {
  return { name, summary, since, syntax: "", arity: -2, flags: [] };
}

export function subcommandSyntaxError(argv: Argv): CommandError {
  return new CommandError(
    `ERR unknown subcommand or wrong number of arguments for '${asCString(argv[1], 128)}'. ` +
      `Try ${upperCase(argv[0])} HELP.`,
  );
}
