import { type Bytes, lowerCase, upperCase } from "../../common/bytes";
import type { Nanos } from "../../common/time";
import type { Argv, CommandFlag, GroupedDefinition, Outcome } from "../commands/definition";
import { findKeys, type FoundKey, type KeySpec } from "../commands/key-specs";
import { type Directive, explainFailure } from "../config/directives";
import { ConfigError } from "../config/setting-types";
import type { LatencyHistogram } from "./latency-histogram";

/** A definition as one server has it, with its statistics. What dispatch needs is copied out. */
export class Command {
  /** Lower case, with a subcommand written as "config|get". */
  readonly name: string;
  readonly arity: number;
  run: GroupedDefinition["run"];
  readonly flags: ReadonlySet<CommandFlag>;
  readonly isProtected: boolean;
  /** EXEC and scripts. The commands inside are propagated, and not the command itself. */
  readonly runsOthers: boolean;
  /** Without those that find shard channels. */
  readonly keySpecs: readonly KeySpec[];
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
    this.runsOthers = this.name === "exec" || definition.scriptFlags !== undefined;
    this.keySpecs = definition.keys?.filter(({ flags }) => !flags.includes("not_key")) ?? [];
  }

  accepts(argumentCount: number): boolean {
    return this.arity < 0 ? argumentCount >= -this.arity : argumentCount === this.arity;
  }

  keysIn(argv: Argv): FoundKey[] {
    return this.definition.findKeys?.(argv) ?? findKeys(this.keySpecs, argv);
  }

  /** A renamed command is logged under its first name, so that the AOF outlives the renaming. */
  keepOriginalName(): void {
    const { run, name } = this.definition;
    for (const subcommand of this.subcommands.values()) subcommand.keepOriginalName();
    if (!run) return;
    this.run = (client, typed): Outcome => {
      const argv = [name.split(" ")[0], ...typed.slice(1)];
      const { dirty } = client.server;
      try {
        return run(client, argv);
      } finally {
        if (client.server.dirty > dirty && !this.runsOthers) client.propagateAs ??= argv;
      }
    };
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

/** Finds commands by name. */
export class CommandIndex {
  /** Without subcommands. */
  topLevel: Command[] = [];
  // Holds both cases, so that the usual spellings need no conversion.
  protected readonly byName = new Map<Bytes, Command>();

  add(name: Bytes, command: Command): void {
    this.topLevel.push(command);
    this.byName.set(lowerCase(name), command).set(upperCase(name), command);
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

/** The commands under the names that clients may use. */
export class CommandTable extends CommandIndex {
  /** As before any `rename-command`, for ACL rules and the AOF. */
  readonly original = new CommandIndex();

  /** A container comes before its subcommands. */
  constructor(definitions: readonly GroupedDefinition[]) {
    super();
    for (const definition of definitions) {
      const command = new Command(definition);
      const [name, subcommand] = command.name.split("|");
      if (subcommand) {
        this.byName.get(name)?.subcommands.set(subcommand, command);
      } else {
        this.add(name, command);
        this.original.add(name, command);
      }
    }
  }

  /** An empty new name removes the command. Throws ConfigError. */
  rename({ words: [from, to], place }: Directive): void {
    explainFailure(place, () => {
      const command = this.named(from);
      if (!command) throw new ConfigError("No such command in rename-command");
      this.topLevel = this.topLevel.filter((other) => other !== command);
      this.byName.delete(lowerCase(from));
      this.byName.delete(upperCase(from));
      if (this.named(to)) throw new ConfigError("Target command name already exists");
      if (to !== "") this.add(to, command);
      command.keepOriginalName();
    });
  }
}
