import type { Terminal } from "@xterm/xterm";
import { type Appearance, type Line, linesOf, type Role } from "../client/spans";
import type { Entry, Transcript } from "../client/transcript";
import type { LiveLine } from "../editor/live-line";
import { COLOURS } from "../palette";
import { breakAtWords, layOutLiveLine, type LiveLayout, type Row } from "./layout";

export interface Picture {
  readonly transcript: Transcript;
  readonly appearance: Appearance;
  readonly live: LiveLine;
  readonly focused: boolean;
}

const CSI = "\x1b[";
const NEW_LINE = "\r\n";
const ERASE_BELOW = `\r${CSI}0m${CSI}J`;
/** The cursor is drawn as a marked cell, so that it covers a wide character whole. */
const ERASE_ALL = `${CSI}?25l${CSI}0m${CSI}H${CSI}J${CSI}3J`;

function style(role: Role, marked = false): string {
  const rgb = [1, 3, 5].map((at) => parseInt(COLOURS[role].slice(at, at + 2), 16));
  const inverse = marked || role === "chosen";
  return `${CSI}0;${inverse ? "7;" : ""}${role === "label" ? "1;" : ""}38;2;${rgb.join(";")}m`;
}

const STYLES = Object.fromEntries(Object.keys(COLOURS).map((role) => [role, style(role as Role)]));

/**
 * Keeps a terminal showing a transcript with the line being typed below it. Between paints, the
 * terminal's cursor rests where that line starts, so that erasing it never needs arithmetic.
 */
export class Screen {
  readonly #terminal: Pick<Terminal, "cols" | "rows" | "write">;
  /** What has to stay the same for the rows that are written to stay right. */
  #basis: readonly unknown[] = [];
  #lastId = -1;

  constructor(terminal: Pick<Terminal, "cols" | "rows" | "write">) {
    this.#terminal = terminal;
  }

  /** Resolves to the cursor's place in the line being typed, once the terminal has taken it all in. */
  paint({ transcript, appearance, live, focused }: Picture): Promise<LiveLayout["cursor"]> {
    const { cols, rows } = this.#terminal;
    const basis = [transcript, transcript.page, appearance, cols, rows];
    const afresh = basis.some((part, at) => part !== this.#basis[at]);
    this.#basis = basis;
    if (afresh) this.#lastId = -1;

    let output = afresh ? ERASE_ALL : ERASE_BELOW;
    const { entries } = transcript;
    for (const entry of entries.slice(entries.findLastIndex(({ id }) => id <= this.#lastId) + 1)) {
      output += this.#encodeEntry(entry, appearance);
      this.#lastId = entry.id;
    }
    const layout = layOutLiveLine(live, cols, rows);
    output += layout.rows.map((row) => encodeRow(row, focused)).join(NEW_LINE);
    output += `\r${layout.rows.length > 1 ? `${CSI}${layout.rows.length - 1}A` : ""}`;
    return new Promise((resolve) => this.#terminal.write(output, () => resolve(layout.cursor)));
  }

  /** Data is left to the terminal's own wrapping, so that a copy of it has no added line breaks. */
  #encodeEntry(entry: Entry, appearance: Appearance): string {
    const isProse = entry.kind === "note" || entry.kind === "usage";
    const encode = (line: Line): string[] =>
      isProse && line.length > 1
        ? breakAtWords(line, this.#terminal.cols).map((row) => encodeRow(row, false))
        : [line.map(({ role, text }) => STYLES[role] + text).join("")];
    return linesOf(entry, appearance)
      .flatMap(encode)
      .map((row) => row + NEW_LINE)
      .join("");
  }
}

function encodeRow(row: Row, showMarks: boolean): string {
  let output = "";
  let current = "";
  for (const { role, text, marked } of row) {
    const wanted = marked && showMarks ? style("text", true) : STYLES[role];
    output += wanted === current ? text : wanted + text;
    current = wanted;
  }
  return `${output}${CSI}0m`;
}
