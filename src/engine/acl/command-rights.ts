import { type Bytes, lowerCase } from "../../common/bytes";
import type { Argv } from "../commands/definition";
import type { Command } from "../server/command-table";
import { badSyntax, hasSpaces, type RuleContext, RuleError, UnknownName } from "./rules";

/**
 * Which commands a selector allows: all or none, and the exceptions. Only the outcome of the rules is
 * kept, as in Redis 7.0's bitmap, so a description has to work out rules that give it.
 */
export class CommandRights {
  constructor(
    private readonly byDefault: boolean,
    private readonly exceptions = new Set<Command>(),
    /** As in `+select|0`: first arguments, by their lower case, that let a forbidden command run. */
    private readonly firstArguments = new Map<Command, Map<Bytes, Bytes>>(),
  ) {}

  get allowsAll(): boolean {
    return this.byDefault && this.exceptions.size === 0;
  }

  copy(): CommandRights {
    const { byDefault, exceptions, firstArguments } = this;
    const copies = Array.from(
      firstArguments,
      ([command, words]) => [command, new Map(words)] as const,
    );
    return new CommandRights(byDefault, new Set(exceptions), new Map(copies));
  }

  allows(command: Command, argv: Argv): boolean {
    if (this.includes(command) || command.flags.has("no_auth")) return true;
    return argv.length > 1 && this.firstArguments.get(command)?.has(lowerCase(argv[1])) === true;
  }

  /** Takes `+get`, `-config|set`, `+@read` or `+select|0`. */
  apply(rule: Bytes, context: RuleContext): void {
    const allowed = rule.startsWith("+");
    const name = rule.slice(1);
    const command = context.commands.withFullName(name);
    const named = name.startsWith("@")
      ? context.categories.get(lowerCase(name.slice(1)))
      : command && [command];
    if (named) this.set(named, allowed);
    else if (allowed && name.includes("|")) this.allowFirstArgument(name, context);
    else throw new UnknownName();
  }

  /** Whole categories first, then the commands that they get wrong. Redis: ACLDescribeSelectorCommandRules. */
  describe({ commands, categories }: RuleContext): Bytes[] {
    const { byDefault } = this;
    const rules = [byDefault ? "+@all" : "-@all"];
    if (this.exceptions.size + this.firstArguments.size === 0) return rules;
    const described = new CommandRights(byDefault);
    const undescribed = this.copy();
    for (;;) {
      const best = undescribed.bestCategory(categories);
      if (!best) break;
      rules.push(`${byDefault ? "-" : "+"}@${best.name}`);
      described.set(best.members, !byDefault);
      undescribed.set(best.members, byDefault);
    }
    for (const command of commands.all()) {
      const allowed = this.includes(command);
      if (allowed !== described.includes(command)) {
        rules.push((allowed ? "+" : "-") + command.name);
        described.set([command], allowed);
      }
      const words = allowed ? [] : (this.firstArguments.get(command)?.values() ?? []);
      for (const word of words) rules.push(`+${command.name}|${word}`);
    }
    return rules;
  }

  private includes(command: Command): boolean {
    return this.byDefault !== this.exceptions.has(command);
  }

  /** A container takes its subcommands along. */
  private set(commands: Iterable<Command>, allowed: boolean): void {
    for (const command of commands) {
      if (allowed === this.byDefault) this.exceptions.delete(command);
      else this.exceptions.add(command);
      this.firstArguments.delete(command);
      if (command.subcommands.size > 0) this.set(command.subcommands.values(), allowed);
    }
  }

  private allowFirstArgument(name: Bytes, context: RuleContext): void {
    const bar = name.lastIndexOf("|");
    const command = context.commands.withFullName(name.slice(0, bar));
    const word = name.slice(bar + 1);
    if (!command) throw new UnknownName();
    if (command.name.includes("|")) {
      throw new RuleError("Allowing first-arg of a subcommand is not supported");
    }
    if (word === "" || hasSpaces(word)) throw badSyntax();
    if (command.subcommands.size > 0) throw new UnknownName();
    context.warn(`Deprecation warning: +${name} allows a blocked command by its first argument`);
    const words = this.firstArguments.get(command) ?? new Map<Bytes, Bytes>();
    if (!words.has(lowerCase(word))) words.set(lowerCase(word), word);
    this.firstArguments.set(command, words);
  }

  /** Of the categories that are mostly exceptions, the one with the fewest members that are not. */
  private bestCategory(
    categories: RuleContext["categories"],
  ): { name: string; members: readonly Command[] } | undefined {
    return [...categories]
      .map(([name, members]) => {
        const fitting = members.filter((command) => this.exceptions.has(command)).length;
        return { name, members, fitting, misfits: members.length - fitting };
      })
      .filter(({ fitting, misfits }) => fitting > misfits)
      .sort((a, b) => a.misfits - b.misfits || b.fitting - a.fitting)
      .at(0);
  }
}
