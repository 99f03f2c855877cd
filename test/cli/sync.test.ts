import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { testWithRedis } from "../support/compare";
import { LAB_SERVER, LOOPBACK, startServer } from "../support/real-redis";
import { poll } from "../support/running-server";
import { stillServer } from "../support/still-server";

async function start(program: readonly string[], config = {}) {
  const server = await startServer(program, { "enable-debug-command": "yes", ...config });
  onTestFinished(() => server.stop());
  const client = new Redis({ host: LOOPBACK, port: server.port, retryStrategy: () => null });
  onTestFinished(() => client.disconnect());
  return Object.assign(client, { port: server.port });
}

testWithRedis(
  "real Redis follows the server, from a snapshot and then write by write",
  async () => {
    const master = await start(LAB_SERVER, { "repl-ping-replica-period": "1" });
    const replica = await start(["redis-server"]);
    await master.sadd("before", "a", "b", "c");
    await replica.replicaof(LOOPBACK, master.port);
    await poll(() => replica.info("replication")).toContain("master_link_status:up");
    expect((await master.role())[2]).toEqual([[LOOPBACK, `${replica.port}`, "0"]]);

    await master.multi().spop("before").xadd("log", "*", "f", "v").select(4).incr("n").exec();
    await master.set("later", "v", "EX", 1000);
    await poll(() => replica.debug("DIGEST")).toBe(await master.debug("DIGEST"));
    await poll(() => replica.info("commandstats")).toContain("cmdstat_ping");
    expect(await master.info("stats")).toContain("sync_full:1\r");

    await replica.replicaof("NO", "ONE");
    await poll(() => master.info("replication")).toContain("connected_slaves:0");
  },
);

test("a host without a network refuses SYNC", () => {
  expect(stillServer().run("SYNC")).toContain("cannot feed a replica");
});
