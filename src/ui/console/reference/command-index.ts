import type { CommandDoc, Reference } from "../../../lab/protocol";

/** The engine's commands and settings, arranged for look-up by what a learner has typed. */
export class CommandIndex {
  /** In alphabetical order. */
  readonly commands: readonly CommandDoc[];
  readonly groups: readonly string[];
  readonly settings: Reference["settings"];
  readonly #byName: ReadonlyMap<string, CommandDoc>;

  constructor({ commands, settings }: Reference) {
    this.commands = commands.toSorted((a, b) => (a.name < b.name ? -1 : 1));
    this.groups = [...new Set(commands.map(({ group }) => group))].sort();
    this.settings = settings;
    this.#byName = new Map(commands.map((command) => [command.name, command]));
  }

  /** The command that these words start with, and the words that are its arguments. */
  find(words: readonly string[]): { command: CommandDoc; rest: readonly string[] } | undefined {
    for (const length of [2, 1]) {
      const command = this.#byName.get(words.slice(0, length).join(" ").toUpperCase());
      if (command) return { command, rest: words.slice(command.name.split(" ").length) };
    }
    return undefined;
  }

  /** The names of the commands or, given a container such as CONFIG, of its subcommands. */
  names(container?: string): string[] {
    const prefix = container === undefined ? "" : `${container.toUpperCase()} `;
    return this.commands
      .filter(({ name }) => name.startsWith(prefix) && !name.includes(" ", prefix.length))
      .map(({ name }) => name.slice(prefix.length));
  }
}
