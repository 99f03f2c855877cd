// Breaks lines into the terminal's rows.
import { revealUnseen } from "../../../common/display";
import type { Line, Role } from "../client/spans";
import type { LiveLine } from "../editor/live-line";
import { type Cell, cellsOf } from "./cells";

export interface StyledCell extends Cell {
  readonly role: Role;
  /** Under the cursor, or selected. */
  marked?: boolean;
}

export type Row = StyledCell[];

export interface LiveLayout {
  readonly rows: readonly Row[];
  readonly cursor: { readonly row: number; readonly column: number };
}

const LINE_BREAK = "\n";
/** Closing punctuation may not start a row. */
const NO_BREAK_BEFORE = /[ ，。：；、？！）]/;

function styled(line: Line): StyledCell[] {
  return line.flatMap(({ role, text }) => cellsOf(text).map((cell) => ({ ...cell, role })));
}

function widthOf(cells: readonly Cell[]): number {
  return cells.reduce((sum, { width }) => sum + width, 0);
}

/** A wide character that does not fit moves down whole, as in xterm's own wrapping. */
function breakAnywhere(cells: readonly StyledCell[], columns: number): Row[] {
  const rows: Row[] = [[]];
  let used = 0;
  for (const cell of cells) {
    if (used + cell.width > columns) {
      rows.push([]);
      used = 0;
    }
    rows[rows.length - 1].push(cell);
    used += cell.width;
    if (cell.text === LINE_BREAK) {
      cell.text = " ";
      used = columns;
    }
  }
  return rows;
}

/** For prose: breaks between words or Chinese characters, and hangs under the first span. */
export function breakAtWords([label, ...rest]: Line, columns: number): Row[] {
  const lead = styled([label]);
  const indent = Math.min(widthOf(lead), columns >> 1);
  const rows: Row[] = [lead];
  const words: Row[] = [];
  styled(rest).forEach((cell, at, cells) => {
    const mayBreak = at === 0 || cells[at - 1].text === " " || cells[at - 1].width + cell.width > 2;
    if (at === 0 || (mayBreak && !NO_BREAK_BEFORE.test(cell.text))) words.push([]);
    words[words.length - 1].push(cell);
  });
  for (const word of words) {
    const row = rows[rows.length - 1];
    if (widthOf(row) > indent && widthOf(row) + widthOf(word) > columns) {
      rows.push([...styled([{ role: "text", text: " ".repeat(indent) }]), ...word]);
    } else {
      row.push(...word);
    }
  }
  return rows;
}

/** The rows of the line being typed. A text taller than the screen shows the part round the cursor. */
export function layOutLiveLine(live: LiveLine, columns: number, height: number): LiveLayout {
  const { text, start, end } = live.draft;
  const reach = columns * height * 2;
  const from = Math.max(0, end - reach);
  const cells = styled([{ role: "prompt", text: from === 0 ? live.prompt : "" }]);
  const after = styled(live.after);
  let at = from;
  let cursor: StyledCell | undefined;
  for (const cell of cellsOf(text.slice(from, end + reach))) {
    const drawn = drawTyped(cell);
    if (at >= Math.min(start, end) && at < Math.max(start, end)) {
      for (const part of drawn) part.marked = true;
    }
    at += cell.text.length;
    if (at > end) cursor ??= drawn[0];
    cells.push(...drawn);
  }
  if (after.length === 0) after.push({ text: " ", width: 1, role: "typed" });
  cursor ??= after[0];
  if (start === end) cursor.marked = true;

  const rows = breakAnywhere([...cells, ...after], columns);
  if (live.choices.length > 0) rows.push(...breakAnywhere(styled(live.choices), columns));
  const row = rows.findIndex((cellsOfRow) => cellsOfRow.includes(cursor));
  const column = widthOf(rows[row].slice(0, rows[row].indexOf(cursor)));
  const top = Math.max(0, Math.min(rows.length - height, row - (height >> 1)));
  return { rows: rows.slice(top, top + height), cursor: { row: row - top, column } };
}

function drawTyped(cell: Cell): StyledCell[] {
  if (cell.text === LINE_BREAK) return [{ ...cell, role: "typed" }];
  const text = cell.text === "\t" ? " " : revealUnseen(cell.text);
  return styled([{ role: "typed", text }]);
}
