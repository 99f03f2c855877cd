import { expect } from "vitest";
import { allCommands } from "../../src/engine/commands";
import { whereElse } from "../../src/ui/console/reference/other-commands";
import { compareTest } from "../support/compare";

compareTest("the console can explain every real command that the engine lacks", async (pair) => {
  const client = await pair.connect();
  const { real } = await client.ask(["COMMAND", "LIST"]);
  const defined = new Set(allCommands.map(({ name }) => name));
  const lacking = (real as string[])
    .map((name) => name.toUpperCase().split("|"))
    .filter((words) => !defined.has(words.join(" ")));
  expect(lacking.length).toBeGreaterThan(0);
  expect(lacking.filter((words) => whereElse(words)?.key !== "absent")).toEqual([]);
});
