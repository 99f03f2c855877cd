import type { Bytes } from "../../../common/bytes";
import type { Output } from "../client/transcript";
import { explainUnknown, namesIn } from "./advice";
import type { CommandIndex } from "./command-index";

/** Answers HELP, HELP command and HELP @group without asking the server, as redis-cli does. */
export function helpOn(topic: readonly Bytes[], index: CommandIndex): Output {
  if (topic.length === 0) return { kind: "usage", groups: index.groups };
  const words = namesIn(topic);
  const name = words.join(" ");
  const byGroup = name.startsWith("@");
  const commands = index.commands.filter((command) =>
    byGroup
      ? `@${command.group.toUpperCase()}` === name.replace("_", "-")
      : `${command.name} `.startsWith(`${name} `),
  );
  if (commands.length > 0) return { kind: "help", commands, showGroup: !byGroup };
  const known = index.find(words) !== undefined && index.names(words[0]).length === 0;
  if (known) return helpOn(topic.slice(0, 1), index);
  const explanation = byGroup ? undefined : explainUnknown(topic, index);
  return { kind: "note", note: explanation ?? { key: "noHelp", values: { name } } };
}
