import { allCommands } from "../src/engine/commands";
import type { GroupedDefinition } from "../src/engine/commands/definition";
import { complexityOf } from "../src/engine/commands/server/docs/complexity";
import { BUILT_IN_MODULES } from "../src/engine/modules";

export const REFERENCE_FILE = new URL("../docs/commands.md", import.meta.url);

/** The text of docs/commands.md. */
export function commandReference(): string {
  const subcommands = allCommands.filter(({ name }) => name.includes(" ")).length;
  const groups = [...new Set(allCommands.map(({ group }) => group))];
  const sections = [
    ...groups.map((title) => ({
      title,
      rows: allCommands
        .filter(({ group }) => group === title)
        .map((command) => row(command, complexityOf(command))),
    })),
    ...BUILT_IN_MODULES.map(({ name, commands }) => ({
      title: `module ${name}`,
      rows: commands.map((command) => row(command)),
    })),
  ];
  return `# Commands

The ${allCommands.length - subcommands} commands and ${subcommands} subcommands of Redis 7.0.15, and those of the built-in module.
\`npm run docs:commands\` writes this page from their definitions. [Compatibility](compatibility.md) lists
where the lab differs, and which commands only answer as a server without replicas or a cluster does.

${sections.map(({ title }) => `[${title}](#${title.replace(" ", "-")})`).join(", ")}
${sections.map(({ title, rows }) => `\n## ${title}\n\n${table(rows)}`).join("")}`;
}

function row({ name, syntax, summary, since, deprecated }: GroupedDefinition, cost = ""): string[] {
  const usage = `${name} ${syntax}`.trimEnd();
  const warning = deprecated ? ` Deprecated in ${deprecated.since}.` : "";
  const escape = (prose: string): string => prose.replace(/[*<]/g, "\\$&");
  return [`\`${usage}\``, escape(summary + warning), escape(cost), since];
}

function table(rows: readonly string[][]): string {
  const sorted = rows.toSorted(([a], [b]) => (a.slice(0, -1) < b.slice(0, -1) ? -1 : 1));
  return [["Command", "What it does", "Time", "Since"], Array<string>(4).fill("---"), ...sorted]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |\n`)
    .join("");
}
