import { asCString, type Bytes } from "../../common/bytes";
import type { Command, CommandIndex } from "../server/command-table";

/** What the meaning of a rule depends on. */
export interface RuleContext {
  /** By their original names, which `rename-command` does not change for rules. */
  readonly commands: CommandIndex;
  readonly categories: ReadonlyMap<string, readonly Command[]>;
  readonly allChannelsByDefault: boolean;
  warn(text: string): void;
}

/** Why a rule was not accepted, in Redis's words. */
export class RuleError extends Error {
  /** The rule at fault, once it is known. */
  rule: Bytes = "";
}

/** Its rule cannot be a mistyped password, so it may be quoted in a log. */
export class UnknownName extends RuleError {
  constructor() {
    super("Unknown command or category name in ACL");
  }
}

export function badSyntax(): RuleError {
  return new RuleError("Syntax error");
}

/** A name or a pattern must stay one word of an ACL file. */
export function hasSpaces(word: Bytes): boolean {
  return /[\0\t-\r ]/.test(word);
}

/** Makes one rule of the words from a `(` to its `)`. Redis: ACLMergeSelectorArguments, acl.c. */
export function joinSelectors(words: readonly Bytes[]): Bytes[] {
  const rules: Bytes[] = [];
  let open: Bytes[] = [];
  for (const word of words) {
    if (word.startsWith("(") && !word.endsWith(")")) open = [word];
    else if (open.length === 0) rules.push(word);
    else if (word.endsWith(")")) rules.push([...open.splice(0), word].join(" "));
    else open.push(word);
  }
  if (open.length === 0) return rules;
  throw new RuleError(`Unmatched parenthesis in acl selector starting at '${asCString(open[0])}'.`);
}
