import { expect, test } from "vitest";
import { START_MS, stillServer } from "../../../../test/support/still-server";

/** `k` is past its deadline but still stored. */
function withDeadKey(options?: Parameters<typeof stillServer>[0]) {
  const still = stillServer(options);
  still.run("SET k 7 PX 100");
  still.wait(101);
  return still;
}

test("a key lives through the millisecond of its deadline", () => {
  const { run, wait } = stillServer();
  run("SET k v PX 1500");
  expect(run("TTL k")).toBe(2);
  wait(1);
  expect([run("TTL k"), run("PTTL k")]).toEqual([1, 1499]);
  wait(1499);
  expect([run("GET k"), run("PTTL k")]).toEqual(["v", 0]);
  wait(1);
  expect([run("DBSIZE"), run("GET k"), run("DBSIZE")]).toEqual([1, null, 0]);
});

test.each([
  ["GET k", null],
  ["MGET k", [null]],
  ["STRLEN k", 0],
  ["EXISTS k", 0],
  ["TOUCH k", 0],
  ["TYPE k", "none"],
  ["TTL k", -2],
  ["DEL k", 0],
  ["PERSIST k", 0],
  ["EXPIRE k 100", 0],
  ["SET k v XX", null],
  ["RENAME k other", "ERR no such key"],
  ["COPY k other", 0],
  ["MOVE k 1", 0],
  ["OBJECT ENCODING k", null],
  ["RANDOMKEY", null],
  ["SCAN 0", ["0", []]],
  ["SORT k", []],
])("%s deletes a dead key and answers as if it had never been", (command, answer) => {
  const { run, server, propagated } = withDeadKey();
  expect(propagated(command)).toEqual(["DEL k"]);
  expect([server.stats.expiredKeys, run("DBSIZE"), server.memory.dataBytes]).toEqual([1, 0, 0]);
  expect(withDeadKey().run(command)).toEqual(answer);
});

test("KEYS hides a dead key without deleting it", () => {
  const { run } = withDeadKey();
  expect([run("KEYS *"), run("DBSIZE")]).toEqual([[], 1]);
});

test("a write to a dead key starts afresh, and replicas get both steps as one", () => {
  const { run, propagated } = withDeadKey({ config: { "lazyfree-lazy-expire": true } });
  expect(propagated("INCR k")).toEqual(["MULTI", "UNLINK k", "INCR k", "EXEC"]);
  expect([run("GET k"), run("TTL k")]).toEqual(["1", -1]);
});

test.each(["SCAN 0", "RANDOMKEY"])("%s propagates what it finds dead one by one", (command) => {
  const { run, wait, propagated } = withDeadKey();
  run("SET other v PX 1");
  wait(2);
  expect(propagated(command).sort()).toEqual(["DEL k", "DEL other"]);
});

test.each([
  ["SET k v EX 10 XX GET", [`SET k v PXAT ${START_MS + 10_000}`]],
  ["SET k get get KEEPTTL", ["SET k get KEEPTTL"]],
  ["SET k v NX GET", []],
  ["SETEX k 10 v", [`SET k v PXAT ${START_MS + 10_000}`]],
  ["PSETEX k 10 v", [`SET k v PXAT ${START_MS + 10}`]],
  ["GETSET k v", ["SET k v"]],
  ["GETDEL k", ["DEL k"]],
  ["GETEX k", []],
  ["GETEX k PX 10", [`PEXPIREAT k ${START_MS + 10}`]],
  ["GETEX k EXAT 1", ["DEL k"]],
  ["GETEX k PERSIST", ["PERSIST k"]],
  ["INCRBYFLOAT k 0.1", ["SET k 1.1 KEEPTTL"]],
  ["EXPIRE k 10 LT", [`PEXPIREAT k ${START_MS + 10_000} LT`]],
  ["EXPIRE k 10 GT", []],
  ["EXPIREAT k 4000000000", ["PEXPIREAT k 4000000000000"]],
  ["PEXPIRE k 0", ["DEL k"]],
  ["RENAME k k", []],
  ["MSETNX k 1 other 2", []],
  ['SETRANGE k 5 ""', []],
  ["SORT missing STORE k", ["SORT missing STORE k"]],
  ["SORT missing STORE other", []],
])("%s is propagated as %j", (command, writes) => {
  const { run, propagated } = stillServer();
  run("SET k 1 EX 100");
  expect(propagated(command)).toEqual(writes);
});

test("reading a value makes it fresh, and asking about its key does not", () => {
  const { run, wait } = stillServer();
  run("SET k v");
  wait(7000);
  ["EXISTS k", "TYPE k", "TTL k", "OBJECT ENCODING k", "SCAN 0 TYPE string"].forEach(run);
  expect(run("OBJECT IDLETIME k")).toBe(7);
  run("TOUCH k");
  expect(run("OBJECT IDLETIME k")).toBe(0);
});
