// What redis-cli builds its hints and its HELP from. Redis: addReplyCommandDocs, server.c.
import { toBytes } from "../../../common/bytes";
import { type Argument, parseSyntax } from "../../../common/command-syntax";
import { type Reply, reply } from "../../../common/resp/reply";
import { BUILT_IN_MODULES } from "../../modules";
import type { Command } from "../../server/command-table";
import { record } from "../record";
import { statusSet } from "./command-info";

const KEY_PLACEHOLDER = /^(key\d?|newkey|source|destination|src|dst)$/;

export function documentCommands(commands: readonly Command[]): Reply {
  return reply.map(commands.flatMap((command) => [command.name, documentCommand(command)]));
}

function documentCommand({ definition, subcommands }: Command): Reply {
  const { summary, since, group, deprecated, syntax, keys = [] } = definition;
  let keysSeen = 0;
  // The first key has the first spec, and no command has more than one other spec for a key.
  const nextKeySpec = (): number => (keysSeen++ === 0 ? 0 : keys.length - 1);
  return record({
    summary: toBytes(summary),
    since,
    group,
    module: BUILT_IN_MODULES.find(({ commands }) => commands.includes(definition))?.name,
    doc_flags: deprecated && statusSet(["deprecated"]),
    deprecated_since: deprecated?.since,
    replaced_by: deprecated?.replacedBy,
    arguments: documentArguments(parseSyntax(syntax), nextKeySpec),
    subcommands: subcommands.size > 0 ? documentCommands([...subcommands.values()]) : undefined,
  });
}

function documentArguments(
  args: readonly Argument[],
  nextKeySpec: () => number,
): Reply | undefined {
  if (args.length === 0) return undefined;
  return args.map((argument) => {
    const { name, type, token } = argument;
    const isKey = type === "value" && KEY_PLACEHOLDER.test(name);
    const flags = [
      ...(argument.optional ? ["optional"] : []),
      ...(argument.multiple ? ["multiple"] : []),
      ...(argument.multipleToken ? ["multiple_token"] : []),
    ];
    return record({
      name,
      type: isKey ? "key" : type === "value" ? "string" : type,
      key_spec_index: isKey ? nextKeySpec() : undefined,
      token,
      flags: flags.length > 0 ? statusSet(flags) : undefined,
      arguments: documentArguments(argument.arguments, nextKeySpec),
    });
  });
}
