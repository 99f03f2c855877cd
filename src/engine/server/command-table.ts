import { type Bytes, lowerCase } from "../../common/bytes";
import type { Nanos } from "../../common/time";
import type { Argv, CommandFlag, GroupedDefinition } from "../commands/definition";
import type { LatencyHistogram } from "./latency-histogram";

/** A definition as one server has it, with its statistics. What dispatch needs is copied out. */
export class Command {
  /** Lower case, with a subcommand written as "config|get". */
  readonly name: string;
  readonly arity: number;
  readonly run: GroupedDefinition["run"];
  readonly flags: ReadonlySet<CommandFlag>;
  readonly isProtected: boolean;
  readonly subcommands = new Map<Bytes, Command>();

  calls = 0;
  nanos: Nanos = 0;
  rejectedCalls = 0;
  failedCalls = 0;
  histogram: LatencyHistogram | undefined = undefined;

  constructor(readonly definition: GroupedDefinition) {
    this.name = definition.name.toLowerCase().replace(" ", "|");
    this.arity = definition.arity;
    this.run = definition.run;
    this.flags = new Set(definition.flags);
    this.isProtected = this.flags.has("protected");
  }

  accepts(argumentCount: number): boolean {
    return this.arity < 0 ? argumentCount >= -this.arity : argumentCount === this.arity;
  }

  /** The arguments as MONITOR and the slow log may show them. */
  redact(argv: Argv): Argv {
    const { isSecret } = this.definition;
    return isSecret ? argv.map((word, at) => (isSecret(argv, at) ? "(redacted)" : word)) : argv;
  }

  resetStats(): void {
    this.calls = this.nanos = this.rejectedCalls = this.failedCalls = 0;
    this.histogram = undefined;
  }
}

export class CommandTable {
  /** Without subcommands. */
  readonly topLevel: Command[] = [];
  // Holds both cases, so that the usual spellings need no conversion.
  private readonly byName = new Map<Bytes, Command>();

  /** A container comes before its subcommands. */
  constructor(definitions: readonly GroupedDefinition[]) {
    for (const definition of definitions) {
      const command = new Command(definition);
      const [name, subcommand] = command.name.split("|");
      if (subcommand) {
        this.byName.get(name)?.subcommands.set(subcommand, command);
      } else {
        this.topLevel.push(command);
        this.byName.set(name, command).set(definition.name, command);
      }
    }
  }

  /** Every command, each container followed by its subcommands. */
  all(): Command[] {
    return this.topLevel.flatMap((command) => [command, ...command.subcommands.values()]);
  }

  named(name: Bytes): Command | undefined {
    return this.byName.get(name) ?? this.byName.get(lowerCase(name));
  }

  /** Takes "get" or "config|get". */
  withFullName(name: Bytes): Command | undefined {
    const [container, ...rest] = name.split("|");
    if (rest.length === 0) return this.named(container);
    return this.named(container)?.subcommands.get(lowerCase(rest.join("|")));
  }

  find(argv: Argv): Command | undefined {
    const command = this.named(argv[0]);
    if (!command || command.subcommands.size === 0 || argv.length === 1) return command;
    return command.subcommands.get(lowerCase(argv[1]));
  }
}
