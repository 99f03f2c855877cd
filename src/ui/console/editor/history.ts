import { holdsSecret } from "../input/command-line";
import { load, save } from "../saved";

const KEPT_LINES = 500;
/** Longer lines can be recalled until the page is closed, but would crowd storage. */
const LONGEST_SAVED_LINE = 4000;

/** Earlier commands, oldest first. All clients share them, as redis-cli's share one file. */
export class History {
  lines: readonly string[] = load("history") ?? [];

  add(commands: readonly string[]): void {
    const harmless = commands.slice(-KEPT_LINES).filter((line) => !holdsSecret(line));
    if (harmless.length === 0) return;
    this.lines = appended(this.lines, harmless);
    // Read again, because another browser tab may have added lines of its own.
    const short = harmless.filter((line) => line.length <= LONGEST_SAVED_LINE);
    save("history", appended(load("history") ?? [], short));
  }

  /** The place of the newest line that is older than `before` and holds the text, or -1. */
  search(text: string, before: number): number {
    const wanted = text.toLowerCase();
    return this.lines.findLastIndex(
      (line, at) => at < before && line.toLowerCase().includes(wanted),
    );
  }
}

function appended(lines: readonly string[], added: readonly string[]): string[] {
  return [...lines, ...added].filter((line, at, all) => line !== all[at - 1]).slice(-KEPT_LINES);
}
