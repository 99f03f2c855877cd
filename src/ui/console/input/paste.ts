import { splitArguments } from "../../../common/quoting";

/** `redis>`, `127.0.0.1:6379[2](TX)>`, `redis 127.0.0.1:6379>`, `not connected>` and the like. */
const NAMED_PROMPT =
  /^(?:(?:redis |valkey )?(?:[\w.-]+|\[[\da-f:]+\]):\d+|redis(?: \/\S+?|-cli)?|valkey|not connected)(?:\[\d+\])?(?:\([\w ]+\))*>\s*/i;
const BARE_PROMPT = /^>(?:\s+|$|(?=[a-z]))/i;
const SHELL_CALL = /^(?:(?:\S*[$#%]|\[[^\]]*\][$#])\s*)?(?:\S*\/)?redis-cli(?:\.exe)?(?:\s+|$)/;
const COMMENT_OR_FENCE = /^(?:#|\/\/|--\s|```|~~~)/;
const REPLY =
  /^(?:(?:OK|QUEUED|PONG|\.\.\.|…|"(?:[^"\\]|\\.)*")\s*(?:$|#|\/\/)|\(|\d+[)#~](?:\s|$)|Reading messages)/;
const CONTINUES = /[ \t]\\[ \t]*$/;
/** Web pages indent with no-break spaces, and files start with a byte order mark. */
const INDENT = /^[\s\u200b]+/;

export interface Block {
  readonly commands: string[];
  /** Lines that were left out although nothing marks them as a reply or a comment. */
  readonly doubtful: string[];
}

interface Candidate {
  readonly text: string;
  readonly prompted: boolean;
}

/**
 * Finds the commands in text copied from documentation, a blog or a terminal. Only what surrounds a
 * command is removed, never anything within it.
 */
export function splitBlock(block: string): Block {
  const lines = block.split(/\r\n?|\n/);
  if (lines.length === 1) {
    const line = block.replace(INDENT, "");
    return { commands: [afterPrompt(line) ?? line].filter(Boolean), doubtful: [] };
  }

  const candidates: Candidate[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at].replace(INDENT, "");
    const command = afterPrompt(line);
    const marked = REPLY.test(line) || COMMENT_OR_FENCE.test(line) || opensRedisCli(line);
    if (command === undefined && (line === "" || marked)) continue;
    const whole = readWhole(command ?? line, lines, at);
    candidates.push({ text: whole.text, prompted: command !== undefined });
    at = whole.last;
  }
  return chooseCommands(candidates, REPLY.test(lines[1].replace(INDENT, "")));
}

/** Where there are prompts, a line without one is output or prose. */
function chooseCommands(candidates: readonly Candidate[], firstIsAnswered: boolean): Block {
  const hasPrompts = candidates.some(({ prompted }) => prompted);
  const block: Block = { commands: [], doubtful: [] };
  candidates.forEach(({ text, prompted }, at) => {
    if (text === "" || COMMENT_OR_FENCE.test(text)) return;
    // A selection often starts just after the first prompt.
    const mayBeBare = !hasPrompts || (at === 0 && firstIsAnswered);
    const isCommand = prompted || (mayBeBare && !SHELL_CALL.test(text));
    (isCommand ? block.commands : block.doubtful).push(text);
  });
  return block;
}

/** With connection options at most, and no command. */
function opensRedisCli(line: string): boolean {
  const options = /^(?:(?:-[hpansu]|--user|--pass)\s+\S+\s*|-[-\w]+(?:\s+|$))*$/;
  return SHELL_CALL.test(line) && options.test(line.replace(SHELL_CALL, ""));
}

function afterPrompt(line: string): string | undefined {
  const prompt = NAMED_PROMPT.exec(line) ?? BARE_PROMPT.exec(line);
  if (prompt) return line.slice(prompt[0].length);
  // With options, or anything that a shell would act on, the line does not mean the same here.
  const call = SHELL_CALL.exec(line);
  const rest = call && line.slice(call[0].length);
  return rest && !/^-|[|<>$`\\;&]/.test(rest) ? rest : undefined;
}

/** Takes in the lines that an open quote, or a backslash at the end, carries the command on to. */
function readWhole(
  first: string,
  lines: readonly string[],
  start: number,
): { text: string; last: number } {
  let text = first;
  let last = start;
  let mark = openQuote(text);
  while (last + 1 < lines.length && !NAMED_PROMPT.test(lines[last + 1].replace(INDENT, ""))) {
    if (!mark && !CONTINUES.test(lines[last])) break;
    const next = lines[++last];
    text = mark ? `${text}\n${next}` : `${text.replace(CONTINUES, "")} ${next.replace(INDENT, "")}`;
    if (next.includes(mark ?? "")) mark = openQuote(text);
  }
  // A stray apostrophe must not swallow the commands after it.
  return last === start || splitArguments(text).ok ? { text, last } : { text: first, last: start };
}

/** The quotation mark that would close the text, if it ends inside quotes. */
export function openQuote(text: string): string | undefined {
  const split = splitArguments(text);
  if (split.ok || split.problem !== "unclosed-quote") return undefined;
  return splitArguments(`${text} "`).ok ? '"' : "'";
}
