import { countReplyLines, layOutReply, type ReplyLine } from "../common/resp/layout";
import type { Reply } from "../common/resp/reply";

/** Enough for INFO and CONFIG GET * to come whole. */
const LINES_PER_WINDOW = 500;
const BYTES_PER_WINDOW = 128 * 1024;
const BYTES_PER_VALUE = 16 * 1024;

export interface Window {
  readonly lines: readonly ReplyLine[];
  readonly remainingLines: number;
  readonly omittedBytes: number;
}

/** Hands out a reply a screenful at a time, so that a million lines never cross to the page at once. */
export class ReplyWindows {
  private readonly lines: Iterator<ReplyLine, unknown>;
  private remainingLines: number;

  constructor(value: Reply) {
    this.lines = layOutReply(value);
    this.remainingLines = countReplyLines(value);
  }

  next(): Window {
    const lines: ReplyLine[] = [];
    let bytes = 0;
    let omittedBytes = 0;
    while (lines.length < LINES_PER_WINDOW && bytes < BYTES_PER_WINDOW) {
      const next = this.lines.next();
      if (next.done) return { lines, remainingLines: 0, omittedBytes };
      const line = next.value.map((span) => {
        const shown = span.bytes.slice(0, BYTES_PER_VALUE);
        bytes += shown.length;
        omittedBytes += span.bytes.length - shown.length;
        return { ...span, bytes: shown };
      });
      lines.push(line);
    }
    this.remainingLines -= lines.length;
    return { lines, remainingLines: this.remainingLines, omittedBytes };
  }
}
