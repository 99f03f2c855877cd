import { type Bytes, lowerCase, upperCase } from "../../../common/bytes";
import { matchesGlobIgnoringCase } from "../../../common/glob";
import type { Reply } from "../../../common/resp/reply";
import type { Client } from "../../server/client";
import type { Command } from "../../server/command-table";
import type { Argv, CommandDefinition } from "../definition";
import { CommandError, enforceLimit, syntaxError } from "../errors";
import { helpSubcommand } from "../help";
import type { FoundKey } from "../key-specs";
import { documentCommands } from "./command-docs";
import { aclCategories, describeCommand, describeKeyFlags } from "./command-info";

const SHARED = { since: "2.8.13", flags: ["loading", "stale"], acl: ["connection"] } as const;
/** About what a command with subcommands takes. */
const ELEMENTS_PER_DESCRIPTION = 1000;
const IN_ANY_ORDER = ["nondeterministic_output_order"];

export const commandCommands: readonly CommandDefinition[] = [
  {
    ...SHARED,
    name: "COMMAND",
    summary: "Describe every command: its arity, flags and keys.",
    syntax: "",
    arity: -1,
    tips: IN_ANY_ORDER,
    run: ({ server }) => server.commands.topLevel.map(describeCommand),
  },
  {
    ...SHARED,
    name: "COMMAND COUNT",
    summary: "Count the commands.",
    syntax: "",
    arity: 2,
    run: ({ server }) => server.commands.topLevel.length,
  },
  {
    ...SHARED,
    name: "COMMAND INFO",
    summary: "Give the arity, flags and keys of these commands, or of all.",
    syntax: "[command-name [command-name ...]]",
    arity: -2,
    tips: IN_ANY_ORDER,
    run: (client, argv) =>
      namedOrAll(client, argv).map((command) => (command ? describeCommand(command) : null)),
  },
  {
    ...SHARED,
    name: "COMMAND DOCS",
    summary: "Give the summary and arguments of these commands, or of all.",
    since: "7.0.0",
    syntax: "[command-name [command-name ...]]",
    arity: -2,
    tips: IN_ANY_ORDER,
    run: (client, argv) => documentCommands(namedOrAll(client, argv).flatMap((one) => one ?? [])),
  },
  {
    ...SHARED,
    name: "COMMAND LIST",
    summary: "List the names of commands and subcommands.",
    since: "7.0.0",
    syntax: "[FILTERBY <MODULE module-name|ACLCAT category|PATTERN pattern>]",
    arity: -2,
    tips: IN_ANY_ORDER,
    run: ({ server }, argv) =>
      server.commands
        .all()
        .filter(parseListFilter(server, argv))
        .map(({ name }) => name),
  },
  {
    ...SHARED,
    name: "COMMAND GETKEYS",
    summary: "Pick out the keys of a command, without running it.",
    syntax: "command [arg [arg ...]]",
    arity: -4,
    run: (client, argv) => keysOf(client, argv.slice(2)).map(({ index }) => argv[2 + index]),
  },
  {
    ...SHARED,
    name: "COMMAND GETKEYSANDFLAGS",
    summary: "Pick out the keys of a command, and say what it would do to each.",
    since: "7.0.0",
    syntax: "command [arg [arg ...]]",
    arity: -4,
    run: (client, argv): Reply =>
      keysOf(client, argv.slice(2)).map((key) => [
        argv[2 + key.index],
        describeKeyFlags(key.flags),
      ]),
  },
  { ...helpSubcommand("COMMAND", "5.0.0"), acl: SHARED.acl },
];

function namedOrAll({ server }: Client, argv: Argv): (Command | undefined)[] {
  const { commands, limits } = server;
  if (argv.length === 2) return commands.topLevel;
  enforceLimit(limits, "generatedElements", (argv.length - 2) * ELEMENTS_PER_DESCRIPTION);
  return argv.slice(2).map((name) => commands.withFullName(name));
}

function parseListFilter({ modules }: Client["server"], argv: Argv): (command: Command) => boolean {
  if (argv.length === 2) return () => true;
  if (argv.length !== 5 || upperCase(argv[2]) !== "FILTERBY") throw syntaxError();
  const wanted: Bytes = lowerCase(argv[4]);
  switch (upperCase(argv[3])) {
    case "MODULE":
      return ({ definition }) =>
        modules.some(({ name, commands }) => name === argv[4] && commands.includes(definition));
    case "ACLCAT":
      return ({ definition }) => aclCategories(definition).includes(wanted);
    case "PATTERN":
      return ({ name }) => matchesGlobIgnoringCase(wanted, name);
    default:
      throw syntaxError();
  }
}

function keysOf({ server }: Client, argv: Argv): FoundKey[] {
  const command = server.commands.find(argv);
  if (!command) throw new CommandError("ERR Invalid command specified");
  if (command.keySpecs.length === 0) throw new CommandError("ERR The command has no key arguments");
  if (!command.accepts(argv.length)) {
    throw new CommandError("ERR Invalid number of arguments specified for command");
  }
  const keys = command.keysIn(argv);
  if (keys.length > 0 || command.flags.has("no_mandatory_keys")) return keys;
  throw new CommandError("ERR Invalid arguments specified for command");
}
