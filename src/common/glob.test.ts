import fc from "fast-check";
import { expect, test } from "vitest";
import { matchesGlob, matchesGlobIgnoringCase } from "./glob";

const AS_REGEXP = {
  a: "a",
  b: "b",
  "*": ".*",
  "?": ".",
  "\\*": "\\*",
  "[a-b]": "[ab]",
  "[^a]": "[^a]",
};

test("a pattern matches what the same regular expression does", () => {
  const subjects = fc.string({ unit: fc.constantFrom("a", "b", "*"), minLength: 1, maxLength: 8 });
  const patterns = fc.array(fc.constantFrom(...Object.entries(AS_REGEXP)), { maxLength: 6 });
  fc.assert(
    fc.property(patterns, subjects, (parts, subject) => {
      const model = new RegExp(`^${parts.map(([, regexp]) => regexp).join("")}$`);
      expect(matchesGlob(parts.map(([glob]) => glob).join(""), subject)).toBe(model.test(subject));
    }),
    { numRuns: 2000 },
  );
});

test("many stars neither backtrack without end nor use up the stack", () => {
  expect(matchesGlob("a*".repeat(50) + "b", "a".repeat(1000))).toBe(false);
  expect(matchesGlob("*?".repeat(50_000), "a".repeat(50_000))).toBe(true);
});

test("only ASCII letters have a case", () => {
  expect(matchesGlobIgnoringCase("MAX*-[O-Q]olicy", "maxmemory-policy")).toBe(true);
  expect(matchesGlobIgnoringCase("\xc9", "\xe9")).toBe(false);
});
