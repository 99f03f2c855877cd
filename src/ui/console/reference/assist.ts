// Hints and completions for a line that is still being typed.
import { type Argument, parseSyntax } from "../../../common/command-syntax";
import { splitArguments } from "../../../common/quoting";
import { openQuote } from "../../../common/command-text";
import type { CommandIndex } from "./command-index";
import { describe, nextKeywords, remainingAfter } from "./remaining-arguments";

/** Hints are worked out again on every key, and help nobody on a line longer than this. */
const LONGEST_ASSISTED_LINE = 2000;
const CONSOLE_COMMANDS = ["CLEAR", "HELP", "MORE"];

export interface Completions {
  /** Where the word that they replace starts. */
  readonly start: number;
  readonly candidates: readonly string[];
}

/** The grey text after the line: the arguments that have not been typed yet. */
export function hintFor(line: string, index: CommandIndex): string {
  if (line.length > LONGEST_ASSISTED_LINE) return "";
  const closed = line + (openQuote(line) ?? "");
  const words = wordsOf(closed);
  const inWord = /\S$/.test(closed);
  const hint = hintAfter(words, index) ?? (inWord && hintAfter(words.slice(0, -1), index));
  return hint ? (inWord ? " " : "") + hint : "";
}

function hintAfter(words: readonly string[], index: CommandIndex): string | undefined {
  const subcommands = words.length === 1 ? index.names(words[0]) : [];
  if (subcommands.length > 0) return subcommands.join("|");
  const likeliest = waysOn(words, index).at(0);
  return likeliest && describe(likeliest);
}

/** What the last word of `typed`, which may be empty, could become. */
export function completionsFor(typed: string, index: CommandIndex): Completions {
  if (typed.length > LONGEST_ASSISTED_LINE || openQuote(typed)) return { start: 0, candidates: [] };
  const start = typed.search(/\S*$/);
  const prefix = typed.slice(start).toUpperCase();
  const possible = new Set(wordsAfter(wordsOf(typed.slice(0, start)), index));
  const candidates = [...possible].filter((word) => word.toUpperCase().startsWith(prefix));
  return { start, candidates };
}

function wordsAfter(words: readonly string[], index: CommandIndex): string[] {
  const [first, second] = words.map((word) => word.toUpperCase());
  if (words.length === 0) return [...index.names(), ...CONSOLE_COMMANDS].sort();
  if (first === "HELP") {
    if (words.length > 1) return words.length === 2 ? index.names(second) : [];
    return [...index.groups.map((group) => `@${group}`), ...index.names()];
  }
  if (first === "CONFIG" && (second === "GET" || (second === "SET" && words.length % 2 === 0))) {
    return index.settings.map(({ name }) => name).sort();
  }
  const subcommands = words.length === 1 ? index.names(first) : [];
  return [...subcommands, ...waysOn(words, index).flatMap(nextKeywords)];
}

function waysOn(words: readonly string[], index: CommandIndex): (readonly Argument[])[] {
  const found = index.find(words);
  return found ? remainingAfter(parseSyntax(found.command.syntax), found.rest) : [];
}

/** Without a repeat count. */
function wordsOf(text: string): string[] {
  const split = splitArguments(text);
  return split.ok ? split.argv.slice(/^\d+$/.test(split.argv[0]) ? 1 : 0) : [];
}
