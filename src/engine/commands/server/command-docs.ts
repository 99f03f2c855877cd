// What redis-cli builds its hints and its HELP from. Redis: addReplyCommandDocs, server.c.
import { toBytes } from "../../../common/bytes";
import { type Argument, parseSyntax } from "../../../common/command-syntax";
import { type Reply, reply } from "../../../common/resp/reply";
import { BUILT_IN_MODULES } from "../../modules";
import type { Command } from "../../server/command-table";
import type { CommandDefinition } from "../definition";
import { record } from "../record";
import { statusSet } from "./command-info";
import { argumentName } from "./docs/argument-names";
import { placeholderType } from "./docs/argument-types";
import { complexityOf } from "./docs/complexity";
import { type Change, historyOf } from "./docs/history";

/** Meant for Redis's own use and its tests. */
const SYSTEM_COMMANDS = ["DEBUG", "PFDEBUG", "PFSELFTEST", "REPLCONF", "RESTORE-ASKING"];

export function documentCommands(commands: readonly Command[]): Reply {
  return reply.map(commands.flatMap((command) => [command.name, documentCommand(command)]));
}

function documentCommand({ definition, subcommands }: Command): Reply {
  const { name, summary, since, group, deprecated } = definition;
  const module = BUILT_IN_MODULES.find(({ commands }) => commands.includes(definition));
  const history = historyOf(name);
  return record({
    summary: toBytes(summary),
    since,
    group,
    complexity: module ? undefined : complexityOf(definition),
    module: module?.name,
    doc_flags: flagSet({ deprecated, syscmd: SYSTEM_COMMANDS.includes(name) }),
    deprecated_since: deprecated?.since,
    replaced_by: deprecated?.replacedBy,
    history:
      history.length > 0
        ? reply.set(history.map(({ version, text }) => [version, text]))
        : undefined,
    arguments: documentArguments(definition, history),
    subcommands: subcommands.size > 0 ? documentCommands([...subcommands.values()]) : undefined,
  });
}

function documentArguments(
  definition: CommandDefinition,
  history: readonly Change[],
): Reply | undefined {
  let keysSeen = 0;

  /** Each key has the next spec, and those left over share the last. SORT's patterns name keys too. */
  function keySpecOf(type: string): number | undefined {
    const specs = definition.keys?.length ?? 1;
    if (type === "key") return Math.min(keysSeen++, specs - 1);
    if (type !== "pattern" || specs === 1) return undefined;
    keysSeen = 2;
    return 1;
  }

  /** Choices that all came at once are dated as one. */
  function addedIn({ token, name, type, arguments: parts }: Argument): string | undefined {
    const own = history.find(({ added }) => added.includes(token ?? name))?.version;
    const ofChoices = new Set(type === "oneof" ? parts.map(addedIn) : []);
    return own ?? (ofChoices.size === 1 ? [...ofChoices][0] : undefined);
  }

  function document(args: readonly Argument[], parentSince?: string): Reply | undefined {
    if (args.length === 0) return undefined;
    return args.map((argument) => {
      const { name, token, optional, multiple, multipleToken } = argument;
      const type = argument.type === "value" ? placeholderType(definition, name) : argument.type;
      const since = addedIn(argument) ?? parentSince;
      return record({
        name: argumentName(definition.name, argument, args),
        type,
        key_spec_index: keySpecOf(type),
        token: token === '""' ? undefined : token,
        since: since === parentSince ? undefined : since,
        flags: flagSet({ optional, multiple, multiple_token: multipleToken }),
        arguments: document(argument.arguments, since),
      });
    });
  }
  return document(parseSyntax(definition.syntax));
}

/** The names whose values are truthy, unless there are none. */
function flagSet(flags: Readonly<Record<string, unknown>>): Reply | undefined {
  const names = Object.keys(flags).filter((name) => flags[name]);
  return names.length > 0 ? statusSet(names) : undefined;
}
