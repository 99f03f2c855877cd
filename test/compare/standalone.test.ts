import { expect } from "vitest";
import { allCommands } from "../../src/engine/commands";
import { compareCommands, compareGenerated, compareTest } from "../support/compare";

compareCommands(
  "the commands of a cluster, on a server that is in none",
  allCommands
    .filter(({ group }) => group === "cluster")
    .flatMap(({ name }) => ["", "1", "1 2", "1 2 3"].map((tail) => `${name} ${tail}`)),
);

compareCommands("the commands of replication, on a master without replicas", [
  ...["ROLE", "ROLE x", "REPLICAOF no one", "SLAVEOF NO ONE", "REPLICAOF h x", "SLAVEOF h 65536"],
  ...["WAIT 0 0", "WAIT -1 0", "WAIT x 0", "WAIT 0 x", "WAIT 0 -1", "WAIT 1 1.5"],
  ...["MULTI", "WAIT 1 0", "EXEC", "MULTI", "SYNC", "EXEC", "PSYNC ? -1 FAILOVER", "PSYNC ?"],
  ...["REPLCONF", "REPLCONF ACK 1", "REPLCONF GETACK *", "REPLCONF rdb-filter-only keys"],
  ["REPLCONF", "ip-address", "x".repeat(256)],
  ["REPLCONF", "rdb-filter-only", '"'],
]);

compareGenerated("the options of FAILOVER and REPLCONF", { seeds: 2, length: 300 }, (dice) => {
  const some = (words: string) =>
    Array.from({ length: dice.below(6) }, () => dice.pick(words.split(" ")));
  return [
    ["FAILOVER", ...some("TO timeout FORCE ABORT 0 5 x")],
    ["REPLCONF", ...some("listening-port ip-address CAPA rdb-only 0 1 2 x")],
  ];
});

compareTest("WAIT blocks until its timeout, or until it is unblocked", async (pair) => {
  const [waiter, admin] = [await pair.connect(), await pair.connect()];
  await waiter.run(["SET k v", "WAIT 1 20", "GET k"]);
  await pair.sleep(300);
  expect(await waiter.receive()).toEqual([0, "v"]);
  const [id] = await waiter.run(["CLIENT ID"]);
  for (const how of ["TIMEOUT", "ERROR"]) {
    await waiter.run(["WAIT 1 0"]);
    expect(await admin.run([`CLIENT UNBLOCK ${id} ${how}`])).toEqual([1]);
  }
});

compareTest("RESTORE-ASKING restores", async (pair) => {
  const client = await pair.connect();
  const [, payload] = await client.run(["RPUSH l a b", "DUMP l"]);
  const restore = ["RESTORE-ASKING", "copy", 0, payload as string];
  expect((await client.run([restore, restore, "LRANGE copy 0 -1"]))[2]).toEqual(["a", "b"]);
});
