// The subcommands of ACL that leave the users as they are.
import { asCString, lowerCase } from "../../../common/bytes";
import { type Reply, reply } from "../../../common/resp/reply";
import type { Client } from "../../server/client";
import { integer } from "../arguments";
import type { Argv, CommandDefinition } from "../definition";
import { CommandError, wrongArity } from "../errors";
import { subcommandSyntaxError } from "../help";
import { record } from "../record";

const FOR_ALL = { since: "6.0.0", arity: -2, flags: ["noscript", "loading", "stale"] } as const;
const FOR_ADMINS = { ...FOR_ALL, flags: ["admin", ...FOR_ALL.flags] } as const;
const MAX_PASSWORD_BITS = 4096;

export const queryCommands: readonly CommandDefinition[] = [
  {
    ...FOR_ALL,
    name: "ACL WHOAMI",
    summary: "Name this connection's user.",
    syntax: "",
    arity: 2,
    run: ({ user }) => user.name,
  },
  {
    ...FOR_ALL,
    name: "ACL CAT",
    summary: "List the categories of commands, or the commands of one.",
    syntax: "[categoryname]",
    run({ server: { acl } }, argv) {
      if (argv.length > 3) throw subcommandSyntaxError(argv);
      if (argv.length === 2) return [...acl.categories.keys()];
      const members = acl.categories.get(lowerCase(argv[2]));
      if (!members) throw new CommandError(`ERR Unknown category '${asCString(argv[2], 128)}'`);
      return members.map(({ name }) => name);
    },
  },
  {
    ...FOR_ALL,
    name: "ACL GENPASS",
    summary: "Make up a password, of 256 bits unless told otherwise.",
    syntax: "[bits]",
    run({ server }, argv) {
      if (argv.length > 3) throw subcommandSyntaxError(argv);
      const bits = integer(argv.at(2) ?? "256");
      if (bits > 0 && bits <= MAX_PASSWORD_BITS) {
        return server.acl.generatePassword(Math.ceil(bits / 4));
      }
      throw new CommandError(
        "ERR ACL GENPASS argument must be the number of bits for the output password, a positive " +
          `number up to ${MAX_PASSWORD_BITS}`,
      );
    },
  },
  {
    ...FOR_ADMINS,
    name: "ACL LOG",
    summary: "List the latest refused commands and failed logins, or forget them.",
    syntax: "[count|RESET]",
    run: showLog,
  },
  {
    ...FOR_ADMINS,
    name: "ACL DRYRUN",
    summary: "Say whether a user may run a command, without running it.",
    since: "7.0.0",
    syntax: "username command [arg [arg ...]]",
    arity: -4,
    run: dryRun,
  },
];

function showLog({ server }: Client, argv: Argv): Reply {
  if (argv.length > 3) throw subcommandSyntaxError(argv);
  const { entries } = server.acl.log;
  const wanted = argv.at(2) ?? "10";
  if (lowerCase(wanted) === "reset") {
    entries.length = 0;
    return reply.ok;
  }
  return entries
    .slice(0, Math.max(0, integer(wanted)))
    .map(({ count, reason, context, object, username, timeMs, clientInfo }) =>
      record({
        ...{ count, reason, context, object, username },
        "age-seconds": reply.double((server.nowMs - timeMs) / 1000),
        "client-info": clientInfo,
      }),
    );
}

function dryRun({ server }: Client, [, , name, ...argv]: Argv): Reply {
  const user = server.acl.find(name);
  if (!user) throw new CommandError(`ERR User '${asCString(name)}' not found`);
  const command = server.commands.find(argv);
  if (!command) throw new CommandError(`ERR Command '${asCString(argv[0])}' not found`);
  if (!command.accepts(argv.length)) throw wrongArity(command.name);
  const denial = user.findDenial(command, argv);
  if (!denial) return reply.ok;
  const { reason, index } = denial;
  const what = index === 0 ? `run the '${command.name}'` : `access the '${asCString(argv[index])}'`;
  return `This user has no permissions to ${what} ${reason}`;
}
