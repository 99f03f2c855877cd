import type { Bytes } from "../../common/bytes";
import { ProtocolError, RequestParser } from "../../common/resp/request-parser";
import type { Backlog } from "../../engine/replication/backlog";

const TAIL_BYTES = 24 * 1024;
const STARTS_TRIED = 8;
const WORDS = 6;
const WORD_BYTES = 24;

export interface StreamedCommand {
  /** The offset once it has been applied. */
  readonly end: number;
  readonly words: readonly Bytes[];
}

/** The last commands in a backlog, newest first. It holds only bytes, so a first one is searched for. */
export function latestCommands(backlog: Backlog, count: number): StreamedCommand[] {
  const from = Math.max(backlog.start, backlog.end - TAIL_BYTES);
  let tail = "";
  while (from + tail.length < backlog.end) tail += backlog.read(from + tail.length);
  const start = /\*\d+\r\n\$\d+\r\n/g;
  for (let tries = 0, found; tries < STARTS_TRIED && (found = start.exec(tail)); tries++) {
    const commands = parseWhole(tail.slice(found.index), backlog.end);
    if (commands) return commands.slice(-count).reverse();
  }
  return [];
}

/** Undefined if the bytes began inside a value that only looks like a command. */
function parseWhole(bytes: Bytes, end: number): StreamedCommand[] | undefined {
  const parser = new RequestParser();
  const commands: StreamedCommand[] = [];
  parser.feed(bytes);
  try {
    for (let argv; parser.peek(1) === "*" && (argv = parser.next(Infinity));) {
      const words = argv.slice(0, WORDS).map((word) => word.slice(0, WORD_BYTES));
      commands.push({ end: end - parser.buffered, words });
    }
  } catch (thrown) {
    if (!(thrown instanceof ProtocolError)) throw thrown;
  }
  return commands.at(-1)?.end === end ? commands : undefined;
}
