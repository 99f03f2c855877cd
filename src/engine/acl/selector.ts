import { type Bytes, lowerCase } from "../../common/bytes";
import { matchesGlob } from "../../common/glob";
import type { Argv } from "../commands/definition";
import type { Command } from "../server/command-table";
import { CommandRights } from "./command-rights";
import { badSyntax, hasSpaces, type RuleContext, RuleError } from "./rules";

const READ = 1;
const WRITE = 2;
const KEY_RULE_PREFIXES = ["", "%R~", "%W~", "~"];

/** `index` is the argument at fault, and 0 for the command itself. */
export interface Denial {
  readonly reason: "command" | "key" | "channel";
  readonly index: number;
}

/**
 * Commands, keys and channels that are allowed together. A command must pass one selector whole, so
 * that rights to read here and write there do not add up. Redis: aclSelector, acl.c.
 */
export class Selector {
  private commands = new CommandRights(false);
  /** Patterns with their access bits. Undefined allows every key, even the empty one. */
  private keys: Map<Bytes, number> | undefined = new Map();
  /** Undefined allows every channel. */
  private channels: Set<Bytes> | undefined;

  constructor(allChannels: boolean) {
    this.channels = allChannels ? undefined : new Set();
  }

  get allowsAll(): boolean {
    return this.commands.allowsAll && !this.keys && !this.channels;
  }

  get readsEveryKey(): boolean {
    return !this.keys || ((this.keys.get("*") ?? 0) & READ) !== 0;
  }

  copy(): Selector {
    const copy = new Selector(true);
    copy.commands = this.commands.copy();
    copy.keys = this.keys && new Map(this.keys);
    copy.channels = this.channels && new Set(this.channels);
    return copy;
  }

  /** Throws RuleError. */
  apply(rule: Bytes, context: RuleContext): void {
    const word = lowerCase(rule);
    if (word === "allkeys" || word === "~*") this.keys = undefined;
    else if (word === "resetkeys") this.keys = new Map();
    else if (word === "allchannels" || word === "&*") this.channels = undefined;
    else if (word === "resetchannels") this.channels = new Set();
    else if (word === "allcommands" || word === "+@all") this.commands = new CommandRights(true);
    else if (word === "nocommands" || word === "-@all") this.commands = new CommandRights(false);
    else if (/^[~%]/.test(rule)) this.addKeyPattern(rule);
    else if (rule.startsWith("&")) this.addChannelPattern(rule.slice(1));
    else if (/^[+-]/.test(rule)) this.commands.apply(rule, context);
    else throw badSyntax();
  }

  /** Redis: ACLSelectorCheckCmd. */
  findDenial(command: Command, argv: Argv): Denial | undefined {
    if (!this.commands.allows(command, argv)) return { reason: "command", index: 0 };
    if (this.keys) {
      for (const { index, flags } of command.keysIn(argv)) {
        if (!allowsKey(this.keys, argv[index], accessFor(flags))) return { reason: "key", index };
      }
    }
    const last = this.channels ? countChannels(command, argv) : 0;
    for (let index = 1; index <= last; index++) {
      const isPattern = command.name === "psubscribe";
      if (!this.allowsChannel(argv[index], isPattern)) return { reason: "channel", index };
    }
    return undefined;
  }

  /** A pattern could reach any channel, so it must be one of the allowed patterns to the letter. */
  allowsChannel(name: Bytes, isPattern: boolean): boolean {
    if (!this.channels) return true;
    if (isPattern) return this.channels.has(name);
    for (const pattern of this.channels) if (matchesGlob(pattern, name)) return true;
    return false;
  }

  describe(context: RuleContext): Record<"commands" | "keys" | "channels", Bytes[]> {
    const keys = this.keys ?? [["*", READ | WRITE] as const];
    return {
      commands: this.commands.describe(context),
      keys: Array.from(keys, ([pattern, access]) => KEY_RULE_PREFIXES[access] + pattern),
      channels: Array.from(this.channels ?? ["*"], (pattern) => `&${pattern}`),
    };
  }

  /** Rules that make this selector again, whatever `acl-pubsub-default` is by then. */
  toRules(context: RuleContext): Bytes[] {
    const { commands, keys, channels } = this.describe(context);
    // Written as `~*`, a pattern would become `allkeys`, which takes no other patterns after it.
    const star = this.keys && keys.length > 1 ? keys.indexOf("~*") : -1;
    if (star >= 0) keys[star] = "%RW~*";
    return [...keys, ...(this.channels ? ["resetchannels"] : []), ...channels, ...commands];
  }

  private addKeyPattern(rule: Bytes): void {
    if (!this.keys) throw patternAfterStar("keys", "patterns");
    const prefix = /^(?:~|%(?:rw|wr|r|w)(?:~|$))/i.exec(rule)?.[0];
    if (!prefix || hasSpaces(rule)) throw badSyntax();
    const pattern = rule.slice(prefix.length);
    const named = (/r/i.test(prefix) ? READ : 0) | (/w/i.test(prefix) ? WRITE : 0);
    this.keys.set(pattern, (this.keys.get(pattern) ?? 0) | (named || READ | WRITE));
  }

  private addChannelPattern(pattern: Bytes): void {
    if (!this.channels) throw patternAfterStar("channels", "channels");
    if (hasSpaces(pattern)) throw badSyntax();
    this.channels.add(pattern);
  }
}

/** What only looks at a key's size or type, as STRLEN does, is content with either right. */
function accessFor(keyFlags: string): number {
  const writes = /insert|delete|update/.test(keyFlags);
  return (keyFlags.includes("access") ? READ : 0) | (writes ? WRITE : 0);
}

function allowsKey(patterns: ReadonlyMap<Bytes, number>, key: Bytes, needed: number): boolean {
  for (const [pattern, granted] of patterns) {
    if ((granted & needed) === needed && matchesGlob(pattern, key)) return true;
  }
  return false;
}

/** Channels come first among the arguments. Leaving one is always allowed. */
function countChannels({ name }: Command, argv: Argv): number {
  if (name === "publish" || name === "spublish") return 1;
  const subscribes = name === "subscribe" || name === "psubscribe" || name === "ssubscribe";
  return subscribes ? argv.length - 1 : 0;
}

function patternAfterStar(what: string, list: string): RuleError {
  return new RuleError(
    `Adding a pattern after the * pattern (or the 'all${what}' flag) is not valid and does not ` +
      `have any effect. Try 'reset${what}' to start with an empty list of ${list}`,
  );
}
