import { expect, test } from "vitest";
import { stillServer } from "../../../test/support/still-server";
import { toArray } from "../../common/bytes";
import { encodeCommand } from "../../common/resp/encode";
import { dumpOf } from "../../lab/sandbox/data-files";
import { needsBloomModule } from "./bloom-marks";

test("a snapshot needs the module only while it holds a filter", () => {
  const { run, server } = stillServer();
  ["SET BF.ADD MBbloom--", "BF.ADD f a"].forEach(run);
  expect(needsBloomModule(dumpOf(server))).toBe(true);
  run("DEL f");
  expect(needsBloomModule(dumpOf(server))).toBe(false);
});

test.each([
  ["bf.add f a", true],
  ["SET bf.add 1.5", false],
])("a log with %s: %s", (command, needs) => {
  expect(needsBloomModule(toArray(encodeCommand(command.split(" "))))).toBe(needs);
});
