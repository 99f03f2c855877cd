import { expect, test } from "vitest";
import { stillServer } from "../../../../test/support/still-server";
import { TAB_LIMITS } from "../../limits";

const MEGABYTE = 1024 * 1024;
const SMALL_LIMITS = { ...TAB_LIMITS, valueBytes: MEGABYTE, dataBytes: 3 * MEGABYTE };

test("a 512 MB string is refused by the limit's name", () => {
  const { run } = stillServer();
  expect(run("SETRANGE k 536870911 x")).toBe("ERR Redis Lab limit: a value is limited to 64 MB");
  expect(run("SETRANGE k 536870912 x")).toContain("proto-max-bulk-len");
  expect(run("EXISTS k")).toBe(0);
});

test("a write past the limit changes nothing", () => {
  const { run, propagated } = stillServer({ limits: SMALL_LIMITS });
  const tooLong = "x".repeat(MEGABYTE + 1);
  run(["SETRANGE", "k", MEGABYTE - 1, "x"]);
  for (const command of ["APPEND k x", ["SET", "k", tooLong], ["MSET", "a", "1", "k", tooLong]]) {
    expect(run(command)).toBe("ERR Redis Lab limit: a value is limited to 1 MB");
    expect(propagated(command)).toEqual([]);
  }
  expect([run("STRLEN k"), run("DBSIZE")]).toEqual([MEGABYTE, 1]);
});

test("LCS refuses a table too large for Redis, or for the lab", () => {
  const { run } = stillServer({ limits: SMALL_LIMITS });
  run("SETRANGE large 20000 x");
  run("SETRANGE medium 5000 x");
  expect(run("LCS large large")).toContain("proto-max-bulk-len");
  expect(run("LCS medium medium")).toContain("limited to 1 MB");
});

test.each(["SETRANGE k# 900000 x", "COPY k k#"])(
  "short commands such as %s cannot outgrow the data limit, even in one transaction",
  (command) => {
    const { run, server } = stillServer({ limits: SMALL_LIMITS });
    run("SETRANGE k 900000 x");
    run("MULTI");
    for (let i = 0; i < 10; i++) run(command.replace("#", String(i)));
    expect(JSON.stringify(run("EXEC"))).toContain("the data is limited to 3 MB");
    expect(server.memory.dataBytes).toBeLessThanOrEqual(SMALL_LIMITS.dataBytes);
    expect(run("DBSIZE")).toBe(3);
  },
);

test("a transaction stores no result that would take the data past its limit", () => {
  const { run } = stillServer({ limits: SMALL_LIMITS });
  run(["SADD", "s", "x".repeat(900_000)]);
  run("MULTI");
  for (let i = 0; i < 10; i++) run(`SUNIONSTORE s${i} s`);
  expect(JSON.stringify(run("EXEC"))).toContain("the data is limited to 3 MB");
  expect(run("DBSIZE")).toBe(3);
});

test("a long pattern is not tried from every byte of a long key", () => {
  const { run } = stillServer();
  const key = "a".repeat(100_000);
  run(["SET", key, "1"]);
  const slow = `*${key.slice(50_000)}b`;
  for (const command of [
    ["KEYS", slow],
    ["SCAN", 0, "MATCH", slow],
  ]) {
    expect(run(command)).toContain("Redis Lab limit: a pattern's length times a name's");
  }
  expect(run(["KEYS", `${key}*`])).toEqual([key]);
});
