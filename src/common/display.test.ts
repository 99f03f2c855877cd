import fc from "fast-check";
import { expect, test } from "vitest";
import { fromArray, toBytes } from "./bytes";
import { displayBytes, displayMessage, displayQuoted } from "./display";
import { quote, splitArguments } from "./quoting";

const anyBytes = fc
  .array(
    fc.oneof(
      fc.uint8Array().map((array) => fromArray(array)),
      fc.string({ unit: "binary" }).map(toBytes),
    ),
  )
  .map((parts) => parts.join(""));

test.each([
  ["text and joined emoji", toBytes('你好 "é" 👨‍👩‍👧'), '你好 "é" 👨‍👩‍👧'],
  ["controls", "\x1b[2J\r\n\0\x7f\\", "\\x1b[2J\\r\\n\\x00\\x7f\\\\"],
  ["an eight-bit control sequence introducer", toBytes("\u009b"), "\\xc2\\x9b"],
  ["a right-to-left override", toBytes("a\u202eb"), "a\\xe2\\x80\\xaeb"],
  ["a character cut short", toBytes("你好").slice(0, 5), "你\\xe5\\xa5"],
  ["an overlong form and a surrogate", "\xc0\xaf\xed\xa0\x80", "\\xc0\\xaf\\xed\\xa0\\x80"],
])("shows %s", (_, bytes, shown) => {
  expect(displayBytes(bytes, false)).toBe(shown);
});

test("a server's own backslashes are left alone", () => {
  expect(displayMessage('"SET" "a\\n"\x1b', false)).toBe('"SET" "a\\n"\\x1b');
});

test("what is shown has no controls, and typed back gives the same bytes", () => {
  fc.assert(
    fc.property(anyBytes, (bytes) => {
      const shown = displayQuoted(bytes, false);
      expect(shown).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
      expect(splitArguments(toBytes(shown))).toEqual({ ok: true, argv: [bytes] });
      expect(displayQuoted(bytes, true)).toBe(quote(bytes));
    }),
  );
});
