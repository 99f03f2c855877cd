import { type Bytes, upperCase } from "../../../common/bytes";
import { parseCommandLine } from "../input/command-line";
import { notesOnTyping } from "../input/lookalikes";
import type { CommandIndex } from "../reference/command-index";
import { helpOn } from "../reference/help";
import type { Note, Output } from "./transcript";

export type Request =
  | { readonly type: "command"; readonly argv: readonly Bytes[] }
  | { readonly type: "connect"; readonly target: string }
  | { readonly type: "interrupt" | "more" | "disconnect" };

export interface Job {
  readonly request: Request;
  /** Shown after its reply. */
  readonly notes?: readonly Note[];
  readonly repeat?: number;
}

/** What a line asks for: something of the lab, an answer that the console has itself, or CLEAR. */
export type Meaning = Job | Output[] | "clear";

interface Situation {
  readonly index: CommandIndex;
  readonly hasMore: boolean;
  readonly monitoring: boolean;
}

export function interpret(line: string, { index, hasMore, monitoring }: Situation): Meaning {
  const parsed = parseCommandLine(line);
  if ("problem" in parsed) {
    if (parsed.problem === "bad-repeat") {
      return [complaint("Invalid redis-cli repeat command option value.")];
    }
    const key = parsed.problem === "unclosed-quote" ? "unclosedQuote" : "textAfterQuote";
    return [complaint("Invalid argument(s)"), ...asOutput({ key }, ...notesOnTyping(line, ""))];
  }
  const { argv, repeat } = parsed;
  if (argv.length === 0) return [];

  const name = upperCase(argv[0]);
  if (name === "HELP" || name === "?") return [helpOn(argv.slice(1), index)];
  if (name === "CLEAR" && argv.length === 1) return "clear";
  if (name === "QUIT" || name === "EXIT") {
    return { request: { type: "disconnect" }, notes: [{ key: "quit" }] };
  }
  if (name === "CONNECT") {
    return { request: { type: "connect", target: argv.slice(1).join(":") } };
  }
  if (name === "MORE" && argv.length === 1) {
    return hasMore ? { request: { type: "more" } } : asOutput({ key: "nothingMore" });
  }
  if (monitoring) return asOutput({ key: "onlyStreams" });
  return { request: { type: "command", argv }, notes: notesOnTyping(line, name), repeat };
}

/** In redis-cli's words. */
function complaint(bytes: Bytes): Output {
  return { kind: "reply", lines: [[{ role: "error", bytes }]] };
}

function asOutput(...notes: Note[]): Output[] {
  return notes.map((note) => ({ kind: "note", note }));
}
