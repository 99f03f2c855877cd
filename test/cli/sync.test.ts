import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test } from "vitest";
import { hasRealRedis, LAB_SERVER, LOOPBACK, startServer } from "../support/real-redis";
import { poll } from "../support/running-server";
import { stillServer } from "../support/still-server";

const REAL_SERVER = ["redis-server"];
const LIBRARY = "#!lua name=shop\nredis.register_function('one', function() return 1 end)";

async function start(program: readonly string[], config = {}) {
  const usual = { "enable-debug-command": "yes", "repl-diskless-sync-delay": "0" };
  const server = await startServer(program, { ...usual, ...config });
  onTestFinished(() => server.stop());
  const client = new Redis({ host: LOOPBACK, port: server.port, retryStrategy: () => null });
  onTestFinished(() => client.disconnect());
  return Object.assign(client, { port: server.port });
}

/** Every type, and the commands that must travel as their effects. */
async function write(master: Redis, round: string) {
  const replies = await master
    .pipeline()
    .sadd(`set:${round}`, "a", "b", "c", "d")
    .spop(`set:${round}`, 2)
    .xadd("log", "*", "round", round)
    .hincrbyfloat("hash", round, 0.1)
    .zadd("ranking", Math.PI, round)
    .rpush("list", round, Buffer.from([0, 255, 13, 10]))
    .pfadd("visitors", round)
    .set(`large:${round}`, round.repeat(20_000), "EX", 1000)
    .eval("redis.call('select', 4) redis.call('incr', 'n') return redis.call('incr', 'n')", 0)
    .exec();
  expect(replies?.filter(([error]) => error)).toEqual([]);
}

async function expectInStep(master: Redis, replica: Redis) {
  await poll(() => replica.info("replication")).toContain("master_link_status:up");
  await master.incr("barrier");
  expect(await master.wait(1, 20_000)).toBe(1);
  expect(await replica.debug("DIGEST")).toBe(await master.debug("DIGEST"));
}

async function countSyncs(master: Redis) {
  const counts = (await master.info("stats")).matchAll(/^sync_(?:full|partial_ok):(\d+)/gm);
  return Array.from(counts, ([, count]) => Number(count));
}

describe.skipIf(!hasRealRedis()).each([
  ["real Redis follows the lab", LAB_SERVER, REAL_SERVER],
  ["the lab follows real Redis", REAL_SERVER, LAB_SERVER],
])("%s", (_, masterProgram, replicaProgram) => {
  test("by full and partial syncs, and the two then swap roles", async () => {
    const [master, replica] = await Promise.all([start(masterProgram), start(replicaProgram)]);
    await master.debug("POPULATE", 5000);
    await master.function("LOAD", LIBRARY);
    await write(master, "before");
    await replica.replicaof(LOOPBACK, master.port);
    await write(master, "during");
    await expectInStep(master, replica);
    expect(await replica.function("LIST")).toEqual(await master.function("LIST"));
    expect(await countSyncs(master)).toEqual([1, 0]);

    // In one transaction, so that the write cannot reach the replica over the old link.
    await master.multi().client("KILL", "TYPE", "replica").set("missed", "1").exec();
    await write(master, "after");
    await expectInStep(master, replica);
    expect(await countSyncs(master)).toEqual([1, 1]);

    await master.config("SET", "repl-diskless-sync", "no");
    await master.debug("CHANGE-REPL-ID");
    await master.client("KILL", "TYPE", "replica");
    await expectInStep(master, replica);
    expect(await countSyncs(master)).toEqual([2, 1]);

    await master.failover("TO", LOOPBACK, replica.port);
    await poll(() => replica.role()).toContain("master");
    await write(replica, "swapped");
    await expectInStep(replica, master);
    expect(await countSyncs(replica)).toEqual([0, 1]);
  });
});

test("a host without a network refuses SYNC", () => {
  expect(stillServer().run("SYNC")).toContain("cannot feed a replica");
});
