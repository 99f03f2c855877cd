import { expect } from "vitest";
import { compareCommands, compareGenerated, compareTest, type Step } from "../support/compare";

compareCommands("MULTI, EXEC and DISCARD", [
  ...["EXEC", "DISCARD", "MULTI", "EXEC"],
  ...["MULTI", "MULTI", "WATCH k", "SET k v", "INCR k", "GET k", "EXEC"],
  ...["MULTI", "SET k other", "DISCARD", "GET k"],
  ...["MULTI", "SELECT 3", "SET k three", "EXEC", "GET k"],
]);

compareCommands("a refused command dooms the transaction", [
  ...["MULTI", "SET a 1", "NOSUCH x", "SET b 1", "EXEC", "EXISTS a b"],
  ...["MULTI", "GET", "EXEC"],
  ...["MULTI", "CONFIG NOSUCH", "EXEC"],
  ...["MULTI", "SHUTDOWN", "EXEC"],
  ...["MULTI", "SET a 1", "EXEC now", "EXEC", "EXISTS a"],
]);

compareCommands("commands that would wait answer at once", [
  ...["MULTI", "BLPOP q 0", "BZPOPMIN z 0", "BLMOVE q r LEFT LEFT 0"],
  ...["MONITOR", "SSUBSCRIBE c", "EXEC"],
]);

compareCommands("running out of memory", [
  ...["SET k v", "CONFIG SET maxmemory 1", "SET k w", "GET k", "MULTI", "GET k", "EXEC"],
  ...["MULTI", "DISCARD", "DEL k", "CONFIG SET maxmemory 0", "SET k v"],
]);

compareTest("EXEC is refused when memory ran out after queueing", async (pair) => {
  const [writer, reader, admin] = [
    await pair.connect(),
    await pair.connect(),
    await pair.connect(),
  ];
  await writer.run(["MULTI", "SET k v"]);
  await reader.run(["MULTI", "GET k"]);
  await admin.run(["CONFIG SET maxmemory 1"]);
  await writer.run(["EXEC", "EXEC"]);
  expect(await reader.run(["EXEC"])).toEqual([[null]]);
});

compareTest("what breaks a WATCH", async (pair) => {
  const [watcher, other] = [await pair.connect(), await pair.connect()];
  const interferences = [
    ...["SET k v", "GET k", "DEL k", "DEL absent", "SET absent 1", "EXPIRE k 100", "PERSIST k"],
    ...["RENAME k absent", "MOVE k 1", "COPY k absent", "FLUSHDB", "FLUSHALL", "SETNX k v"],
    ...["SWAPDB 0 1", "SWAPDB 1 2", "SWAPDB 0 0", "DEBUG POPULATE 1"],
  ];
  for (const watched of ["k", "absent", "key:0"]) {
    for (const interference of interferences) {
      await watcher.run(["FLUSHALL", "SET k v", `WATCH ${watched}`]);
      await other.run([interference]);
      await watcher.run(["MULTI", "PING", "EXEC"]);
    }
  }
});

compareTest(
  "a watched key that expires breaks the watch, unless it was dead already",
  async (pair) => {
    const [early, late, flushed] = [
      await pair.connect(),
      await pair.connect(),
      await pair.connect(),
    ];
    await early.run([
      "DEBUG SET-ACTIVE-EXPIRE 0",
      "MSET a 1 b 1 c 1",
      "PEXPIRE b 1",
      "PEXPIRE c 1",
    ]);
    await early.run(["PEXPIRE a 250", "WATCH a"]);
    await pair.sleep(300);
    expect((await early.run(["MULTI", "PING", "EXEC"]))[2]).toEqual({ kind: "nullArray" });
    expect((await late.run(["WATCH b", "GET b", "MULTI", "ECHO ran", "EXEC"]))[4]).toEqual(["ran"]);
    await flushed.run(["WATCH c", "FLUSHDB", "MULTI", "PING", "EXEC"]);
  },
);

compareTest("a blocked client is served only after the whole transaction", async (pair) => {
  const [waiter, pusher] = [await pair.connect(), await pair.connect()];
  await waiter.run(["BLPOP q 0"]);
  await pusher.run([
    "MULTI",
    "RPUSH q a",
    "DEL q",
    "EXEC",
    "MULTI",
    "RPUSH q b",
    "LPUSH q c",
    "EXEC",
  ]);
  expect(await waiter.receive()).toEqual([["q", "c"]]);
});

compareGenerated("transactions", { seeds: 2, length: 3000 }, (dice): Step[] => {
  const key = dice.pick(["a", "b", "c"]);
  const db = () => dice.below(3);
  return [
    dice.pick([
      ...["MULTI", "MULTI", "EXEC", "EXEC", "EXEC", "DISCARD", "UNWATCH"],
      ...[`WATCH ${key}`, `WATCH ${key} b`, `INCR ${key}`, `RPUSH ${key} x`, `DEL ${key}`],
      ...[`GET ${key}`, `EXPIRE ${key} 0`, `SELECT ${db()}`, `SWAPDB ${db()} ${db()}`, "DBSIZE"],
      dice.pick(["FLUSHDB", "FLUSHALL ASYNC", "NOSUCH", "GET", "EXEC 1", "RESET"]),
    ]),
  ];
});
