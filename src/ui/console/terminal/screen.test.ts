import xterm from "@xterm/headless";
import fc from "fast-check";
import { expect, test } from "vitest";
import { t } from "../../../../test/support/console-driver";
import { toBytes } from "../../../common/bytes";
import { Transcript } from "../client/transcript";
import { draftOf } from "../editor/readline";
import { cellsOf, cellWidths } from "./cells";
import { Screen } from "./screen";

const GRAPHEMES = ["a", "Z", "好", "，", "e\u0301", "😀", "🫠", "❤️", "👍🏽", "👨‍👩‍👧", "🇨🇳", "1️⃣"];
const appearance = { t, escapeBytes: false };

function setUp(cols: number, rows: number) {
  const terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  terminal.unicode.register(cellWidths);
  terminal.unicode.activeVersion = cellWidths.version;
  const screen = new Screen(terminal);
  const transcript = new Transcript();
  const buffer = terminal.buffer.active;
  return {
    terminal,
    transcript,
    paint: (text: string, cursor?: number) => {
      const live = { prompt: "> ", draft: draftOf(text, cursor), after: [], choices: [] };
      return screen.paint({ transcript, appearance, live, focused: true });
    },
    rows: () =>
      Array.from({ length: buffer.length }, (_, y) => buffer.getLine(y)?.translateToString(true))
        .join("\n")
        .trimEnd()
        .split("\n"),
    cellAt: ({ row, column }: { row: number; column: number }) =>
      buffer.getLine(buffer.baseY + buffer.cursorY + row)?.getCell(column),
  };
}

test("each grapheme is one cell, of one or two columns", () => {
  const cells = cellsOf(GRAPHEMES.join(""));
  expect(cells.map(({ text }) => text)).toEqual(GRAPHEMES);
  expect(cells.map(({ width }) => width)).toEqual([1, 1, 2, 2, 1, 2, 2, 2, 2, 2, 2, 2]);
});

test("through any edits and resizes, the screen holds the line once, with the cursor on its character", async () => {
  const step = fc.record({
    graphemes: fc.array(fc.constantFrom(...GRAPHEMES), { maxLength: 24, size: "max" }),
    place: fc.nat(),
    columns: fc.option(fc.integer({ min: 11, max: 30 }), { freq: 2 }),
    reply: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 2, maxLength: 8 }), async (steps) => {
      const { terminal, transcript, paint, rows, cellAt } = setUp(13, 6);
      let above = "";
      for (const { graphemes, place, columns, reply } of steps) {
        if (columns) terminal.resize(columns, 6);
        const text = graphemes.join("");
        if (reply)
          transcript.add({ kind: "reply", lines: [[{ role: "bulk", bytes: toBytes(text) }]] });
        if (reply) above += `"${text}"`;
        const at = place % (graphemes.length + 1);
        const cursor = await paint(text, graphemes.slice(0, at).join("").length);
        expect(rows().join("").replaceAll(" ", "")).toBe(`${above}>${text}`);
        expect(cellAt(cursor)?.getChars()).toBe(graphemes[at] ?? " ");
        expect(cellAt(cursor)?.isInverse()).toBeTruthy();
      }
    }),
    { numRuns: 60 },
  );
});

test("a line taller than the screen shows the part round the cursor, and leaves nothing behind", async () => {
  const { paint, rows, cellAt } = setUp(10, 4);
  const text = `${"a".repeat(500)}X${"b".repeat(500)}`;
  expect(cellAt(await paint(text, 500))?.getChars()).toBe("X");
  expect(rows()).toHaveLength(4);
  await paint("one\ntwo");
  expect(rows().map((row) => row.trimEnd())).toEqual(["> one", "two"]);
});

test("control bytes in replies, notes and typed text never act on the terminal", async () => {
  const { terminal, transcript, paint, rows } = setUp(200, 10);
  const titles: string[] = [];
  terminal.onTitleChange((title) => titles.push(title));
  const attack = "\x1b[2J\x1b]0;x\x07\u009b2J";
  for (const role of ["bulk", "status", "error", "text"] as const) {
    transcript.add({ kind: "reply", lines: [[{ role, bytes: toBytes(attack) }]] });
  }
  transcript.add({ kind: "note", note: { key: "noHelp", values: { name: attack } } });
  transcript.add({ kind: "input", prompt: "> ", text: attack });
  await paint(attack);
  expect(titles).toEqual([]);
  expect(rows().filter((row) => row.includes("\\x1b[2J\\x1b]0;x\\a\\xc2\\x9b2J"))).toHaveLength(7);
});

test("a note wraps between words, under its label", async () => {
  const { transcript, paint, rows } = setUp(30, 10);
  transcript.add({ kind: "note", note: { key: "quit" } });
  await paint("");
  expect(rows().map((row) => row.trimEnd())).toEqual([
    "[lab] Connection closed. The",
    "      next command reconnects.",
    ">",
  ]);
});
