import { expect, test } from "vitest";
import { stillServer } from "../../../test/support/still-server";
import { TAB_LIMITS } from "../limits";

function start() {
  const still = stillServer({ limits: { ...TAB_LIMITS, replyBytes: 4, generatedElements: 4 } });
  for (const line of [
    "SET b 12345",
    "SADD s 1 2 3 4 5",
    "SADD t 1",
    "ZADD z 1 a 1 b 1 c 1 d 1 e",
  ]) {
    still.run(line);
  }
  return still;
}

test.each([
  ["BITOP OR d b b", "BITOP OR d b b b"],
  ["SUNIONSTORE d s s t", "SUNIONSTORE d s s s"],
  ["SDIFFSTORE d t s s", "SDIFFSTORE d t s s s"],
  ["ZUNIONSTORE d 3 z s z", "ZUNIONSTORE d 3 z z z"],
  ["ZINTERSTORE d 2 z z", "ZINTERSTORE d 3 s s s"],
])("%s may double its work, and %s is refused", (allowed, refused) => {
  const { run } = start();
  run("SET d kept");
  expect(run(refused)).toMatch(/^ERR Redis Lab limit: a command that repeats a key .* 4 /);
  expect(run("GET d")).toBe("kept");
  expect(run(allowed)).toBeTypeOf("number");
});

test("XREAD may name a stream twice, but not again and again", () => {
  const { run } = start();
  for (let entry = 0; entry < 5; entry++) run("XADD x * f v");
  expect(run("XREAD STREAMS x x $ $")).toEqual({ kind: "nullArray" });
  expect(run("XREAD STREAMS x x x 0 0 0")).toContain("a command that repeats a key");
});

test.each(["INFO", "DOCS"])("COMMAND %s describes at most 2,000 names", (subcommand) => {
  const { run } = stillServer();
  const ask = (count) => run(["COMMAND", subcommand, ...Array(count).fill("ping")]);
  expect(ask(2000)).toBeTypeOf("object");
  expect(ask(2001)).toContain("may generate at most 2000000 elements");
});
