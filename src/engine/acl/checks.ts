// Where rights are checked, and what each place answers. Every refusal goes into ACL LOG.
import type { Argv } from "../commands/definition";
import type { Client } from "../server/client";
import type { Command } from "../server/command-table";
import type { Server } from "../server/server";
import type { Incident } from "./denial-log";
import type { Denial } from "./selector";

const AT_EXEC = {
  command: "execute the command or subcommand",
  key: "touch the specified keys",
  channel: "access one of the channels used as arguments",
};
const IN_SCRIPT = {
  command: "run this command or subcommand",
  key: "access at least one of the keys mentioned in the command arguments",
  channel: "publish to the channel mentioned in the command",
};

/** As a command arrives. */
export function findAclRefusal(client: Client, command: Command, argv: Argv): string | undefined {
  const reason = check(client, command, argv, client.transaction ? "multi" : "toplevel");
  if (!reason) return undefined;
  return reason === "command"
    ? `NOPERM this user has no permissions to run the '${command.name}' command`
    : `NOPERM this user has no permissions to access one of the ${reason}s used as arguments`;
}

/** Again at EXEC, since the rules may have changed while the command was queued. */
export function findExecRefusal(client: Client, command: Command, argv: Argv): string | undefined {
  const reason = check(client, command, argv, "multi");
  return (
    reason &&
    "NOPERM ACLs rules changed between the moment the transaction was accumulated and the EXEC " +
      "call. This command is no longer allowed for the following reason: no permission to " +
      AT_EXEC[reason]
  );
}

/** For each command that a script calls. The text has no error code. Redis: scriptVerifyACL. */
export function findScriptRefusal(
  caller: Client,
  command: Command,
  argv: Argv,
): string | undefined {
  const reason = check(caller, command, argv, "lua");
  return reason && `The user executing the script can't ${IN_SCRIPT[reason]}`;
}

/** SORT's BY and GET reach keys that no argument names, so nothing less than all keys will do. */
export function mayReadAnyKey(server: Server, commandName: string, argv: Argv): boolean {
  const user = server.currentClient?.user;
  if (!user || user.unrestricted || server.loading) return true;
  const command = server.commands.original.named(commandName);
  return user.selectors.some(
    (selector) => command && selector.readsEveryKey && !selector.findDenial(command, argv),
  );
}

function check(
  client: Client,
  command: Command,
  argv: Argv,
  context: Incident["context"],
): Denial["reason"] | undefined {
  const { user, server } = client;
  const denial = user.findDenial(command, argv);
  if (!denial) return undefined;
  const { reason, index } = denial;
  const object = reason === "command" ? command.name : argv[index];
  server.acl.log.add(client, { reason, context, object, username: user.name });
  return reason;
}
