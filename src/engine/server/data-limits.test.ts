import { expect, test } from "vitest";
import { stillServer } from "../../../test/support/still-server";
import { TAB_LIMITS } from "../limits";

const config = { "enable-debug-command": "yes" } as const;
const serverWith = (limits) => stillServer({ config, limits: { ...TAB_LIMITS, ...limits } });

test("keys are counted in all databases, and deleting some makes room", () => {
  const { run } = serverWith({ keys: 100 });
  const refusal = "ERR Redis Lab limit: the data is limited to 100 keys; delete some keys first";
  expect(run("DEBUG POPULATE 101")).toBe(refusal);
  ["DEBUG POPULATE 100", "SET key:1 again", "RENAME key:2 two", "SELECT 1"].forEach(run);
  expect([run("ZADD z 1 a"), run("ZADD y 1 a"), run("DBSIZE")]).toEqual([1, refusal, 1]);
  expect([run("DEBUG RELOAD"), run("SET k v")]).toEqual(["OK", refusal]);
  expect([run("FLUSHALL ASYNC"), run("DEBUG POPULATE 100")]).toEqual(["OK", "OK"]);
});

test("a copy of a large set is refused before it makes a data set that would not load", () => {
  const { run } = serverWith({ dataBytes: 1 << 20 });
  for (let i = 0; i < 8; i++) run(["SADD", "set", String(i).repeat(100_000)]);
  expect(run("SUNIONSTORE copy set")).toMatch("the data is limited to 1 MB");
  expect([run("DEBUG RELOAD"), run("DBSIZE"), run("SCARD set")]).toEqual(["OK", 1, 8]);
});

test("pending entries count, so groups cannot grow a stream past what would load", () => {
  const { run } = serverWith({ dataBytes: 1 << 20 });
  for (let i = 1; i <= 300; i++) run(`XADD s ${i} a b`);
  const groups = Array.from({ length: 12 }, (_, index) => `g${index}`);
  for (const group of groups) run(`XGROUP CREATE s ${group} 0`);
  const replies = groups.map((group) => run(`XREADGROUP GROUP ${group} c STREAMS s >`));
  expect(replies[0][0][1]).toHaveLength(300);
  expect(replies[11]).toMatch("the data is limited to 1 MB");
  expect([run("DEBUG RELOAD"), run("XPENDING s g11")[0]]).toEqual(["OK", 0]);
});

test("a STORE is not charged for the value that it replaces", () => {
  const { run } = serverWith({ dataBytes: 1 << 20 });
  for (let i = 0; i < 8; i++) run(["SADD", "set", String(i).repeat(100_000)]);
  expect(run("SUNIONSTORE set set")).toBe(8);
});

test("a full server's streams can be drained, and no delivered entry goes unanswered", () => {
  const { run } = serverWith({ dataBytes: 1 << 20 });
  for (const stream of ["short", "long"]) run(`XGROUP CREATE ${stream} g 0 MKSTREAM`);
  run("XADD short 1 a b");
  let id = 1;
  while (run(`XADD long ${id} a b`) === `${id}-0`) id++;
  expect(run("XREADGROUP GROUP g c STREAMS short long > >")).toEqual([
    ["short", [["1-0", ["a", "b"]]]],
  ]);
  expect(run("XREADGROUP GROUP g c STREAMS long >")).toMatch("the data is limited to 1 MB");
  expect(run("XREADGROUP GROUP g c COUNT 1 STREAMS long >")).toEqual([
    ["long", [["1-0", ["a", "b"]]]],
  ]);
});
