import { type Bytes, lowerCase } from "../../../common/bytes";
import { reply } from "../../../common/resp/reply";
import type { Server } from "../../server/server";
import type { Argv, CommandDefinition } from "../definition";
import { INFO_SECTIONS } from "./info-sections";

const ONLY_ON_REQUEST = ["Commandstats", "Latencystats"];

export const infoCommand: CommandDefinition = {
  name: "INFO",
  summary: "Report the server's state and counters, by section.",
  since: "1.0.0",
  syntax: "[section [section ...]]",
  arity: -1,
  flags: ["loading", "stale"],
  acl: ["dangerous"],
  tips: ["nondeterministic_output", "request_policy:all_shards", "response_policy:special"],
  run: ({ server }, argv) => reply.verbatim(formatInfo(server, INFO_SECTIONS, argv)),
};

export function formatInfo(server: Server, available: typeof INFO_SECTIONS, argv: Argv): Bytes {
  const wanted = new Set(argv.length === 1 ? ["default"] : argv.slice(1).map(lowerCase));
  const isWanted = (title: string): boolean =>
    [lowerCase(title), "all", "everything"].some((name) => wanted.has(name)) ||
    (wanted.has("default") && !ONLY_ON_REQUEST.includes(title));
  const sections = Object.entries(available)
    .filter(([title]) => isWanted(title))
    .map(([title, fieldsOf]) => {
      const lines = Object.entries(fieldsOf(server)).map(([name, value]) => `${name}:${value}\r\n`);
      return `# ${title}\r\n${lines.join("")}`;
    });
  return sections.join("\r\n");
}
