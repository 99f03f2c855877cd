// Finds the commands in text from documentation, a blog or a terminal, whether pasted or in a file.
import { closingQuote, splitArguments } from "./quoting";

/** `redis>`, `127.0.0.1:6379[2](TX)>`, `redis 127.0.0.1:6379>`, `not connected>` and the like. */
const NAMED_PROMPT =
  /^(?:(?:redis |valkey )?(?:[\w.-]+|\[[\da-f:]+\]):\d+|redis(?: \/\S+?|-cli)?|valkey|not connected)(?:\[\d+\])?(?:\([\w ]+\))*>\s*/i;
const BARE_PROMPT = /^>(?:\s+|$|(?=[a-z]))/i;
const SHELL_CALL =
  /^(?:(?:\S{0,200}[$#%]|\[[^\]]*\][$#])\s*)?(?:\S{0,200}\/)?redis-cli(?:\.exe)?(?:\s+|$)/;
const OPTION_WITH_VALUE = /^(?:-[hpansu]|--user|--pass)$/;
const COMMENT_OR_FENCE = /^(?:#|\/\/|--\s|```|~~~)/;
const REPLY =
  /^(?:(?:OK|QUEUED|PONG|\.\.\.|…|"")\s*(?:$|#|\/\/)|\(|\d+[)#~](?:\s|$)|Reading messages)/;
const ERROR_REPLY = /^[\s\d)]*(?:\(error\)|Invalid argument\(s\))/;
const CONTINUES = /[ \t]\\[ \t]*$/;
/** Web pages indent with no-break spaces, and files start with a byte order mark. */
const INDENT = /^[\s\u200b]+/;
const QUOTATION_MARK = /["']/;

export interface Passage {
  readonly text: string;
  /** Where it starts, counting from 1. */
  readonly line: number;
  /** Empty if there is none. */
  readonly prompt: string;
  /** Whether the reply that is shown under it has an error. */
  readonly failed: boolean;
}

export interface JudgedPassage extends Passage {
  /** False for what is probably output or prose, although nothing marks it so. */
  readonly isCommand: boolean;
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

/**
 * Leaves out blank lines, replies and comments. Only what surrounds a command is removed, never
 * anything within it. Where there are prompts, a line without one is output or prose.
 */
export function* findCommands(lines: readonly string[]): Generator<JudgedPassage> {
  const prompts = hasPrompts(lines);
  // A selection often starts just after the first prompt.
  let mayBeBare = !prompts || isReply(unindent(lines.at(1) ?? ""));
  for (const { text, line, prompt, failed } of passagesOf(lines)) {
    const isCommand = prompt !== "" || (mayBeBare && !SHELL_CALL.test(text));
    mayBeBare = !prompts;
    if (text !== "" && !COMMENT_OR_FENCE.test(text))
      yield { text, line, prompt, failed, isCommand };
  }
}

export function withoutPrompt(line: string): string {
  const bare = unindent(line);
  return bare.slice(promptOf(bare).length);
}

function isReply(line: string): boolean {
  // What a string holds is left out: matching a long one would use up the stack.
  const closing = line.startsWith('"') ? closingQuote(line, 0) : -1;
  return REPLY.test(closing < 0 ? line : `"${line.slice(closing)}`);
}

function unindent(line: string): string {
  return line.replace(INDENT, "");
}

/** What looks like a prompt may lie inside a quoted value. */
function hasPrompts(lines: readonly string[]): boolean {
  if (!lines.some((line) => promptOf(unindent(line)))) return false;
  for (const { prompt } of passagesOf(lines)) if (prompt) return true;
  return false;
}

function* passagesOf(lines: readonly string[]): Generator<Passage> {
  for (let at = 0; at < lines.length; at++) {
    const line = unindent(lines[at]);
    const prompt = promptOf(line);
    const marked = isReply(line) || COMMENT_OR_FENCE.test(line) || opensRedisCli(line);
    if (!prompt && (line === "" || marked)) continue;
    const { text, last } = readWhole(line.slice(prompt.length), lines, at);
    yield { text, line: at + 1, prompt, failed: showsError(lines, last + 1) };
    at = last;
  }
}

function showsError(lines: readonly string[], from: number): boolean {
  for (let at = from; at < lines.length; at++) {
    if (ERROR_REPLY.test(lines[at])) return true;
    if (!isReply(unindent(lines[at]))) break;
  }
  return false;
}

/** With connection options at most, and no command. */
function opensRedisCli(line: string): boolean {
  const call = SHELL_CALL.exec(line)?.[0];
  if (call === undefined) return false;
  const words = line.slice(call.length).match(/\S+/g) ?? [];
  for (let at = 0; at < words.length; at++) {
    if (OPTION_WITH_VALUE.test(words[at])) at++;
    else if (!/^-[-\w]+$/.test(words[at])) return false;
  }
  return true;
}

function promptOf(line: string): string {
  const prompt = NAMED_PROMPT.exec(line) ?? BARE_PROMPT.exec(line);
  if (prompt) return prompt[0];
  // With options, or anything that a shell would act on, the line does not mean the same here.
  const call = SHELL_CALL.exec(line)?.[0];
  const rest = call && line.slice(call.length);
  return rest && !/^-|[|<>$`\\;&]/.test(rest) ? call : "";
}

/** Takes in the lines that an open quote, or a backslash at the end, carries the command on to. */
function readWhole(
  first: string,
  lines: readonly string[],
  start: number,
): { text: string; last: number } {
  let before = "";
  let latest = first;
  let last = start;
  let mark = openQuote(first);
  while (last + 1 < lines.length && (mark || CONTINUES.test(lines[last]))) {
    if (NAMED_PROMPT.test(unindent(lines[last + 1]))) break;
    before += mark ? `${latest}\n` : `${latest.replace(CONTINUES, "")} `;
    latest = mark ? lines[++last] : unindent(lines[++last]);
    mark = openQuote((mark ?? "") + latest);
  }
  const text = before + latest;
  // A stray apostrophe must not swallow the commands after it.
  return last === start || splitArguments(text).ok ? { text, last } : { text: first, last: start };
}

/** The quotation mark that would close the text, if it ends inside quotes. */
export function openQuote(text: string): string | undefined {
  if (!QUOTATION_MARK.test(text)) return undefined;
  const split = splitArguments(text);
  if (split.ok || split.problem !== "unclosed-quote") return undefined;
  return splitArguments(`${text} "`).ok ? '"' : "'";
}
