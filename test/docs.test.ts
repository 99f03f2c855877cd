import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { commandReference, REFERENCE_FILE } from "../scripts/command-reference";

test("docs/commands.md is what `npm run docs:commands` writes", () => {
  expect(readFileSync(REFERENCE_FILE, "utf8").split(/\r?\n/)).toEqual(
    commandReference().split("\n"),
  );
});
