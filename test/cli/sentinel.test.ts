import { readFileSync } from "node:fs";
import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { configFromArguments } from "../../src/cli/server-arguments";
import { waitUntil } from "../support/real-cluster";
import { hasRealRedis, LAB_SERVER, LOOPBACK } from "../support/real-redis";
import { masterPortBy, startProcessGroup, startSentinel } from "../support/real-sentinel";

const LAB = LAB_SERVER;
const REAL = ["redis-server"];
const QUICK = { downAfterMs: 1000, failoverTimeoutMs: 2000 };
const PATIENCE = 90_000;

const names = (sentinel, { port }) =>
  waitUntil(async () => (await masterPortBy(sentinel)) === port);
const logs = (node, text) => waitUntil(async () => node.log().includes(text));

// Each server that is running listens for this process's exit.
process.setMaxListeners(20);

test.concurrent(
  "ioredis's Sentinel client rides through a failover of lab nodes",
  async ({ onTestFinished }) => {
    const group = await startProcessGroup(
      { servers: [LAB, LAB], sentinels: [LAB, LAB, LAB] },
      QUICK,
    );
    const [master, replica] = group.servers;
    const sentinels = group.sentinels.map(({ port }) => ({ host: LOOPBACK, port }));
    const client = new Redis({ name: "mymaster", sentinels, maxRetriesPerRequest: null });
    client.on("error", () => undefined);
    onTestFinished(async () => void (client.disconnect(), await group.stop()));

    expect(await client.incr("orders")).toBe(1);
    await waitUntil(async () => (await replica.call("GET", "orders")) === "1");
    await master.stop();
    await waitUntil(async () => client.status !== "ready");
    expect(await client.incr("orders")).toBe(2);
    expect(await replica.call("GET", "orders")).toBe("2");
    for (const sentinel of group.sentinels) await names(sentinel, replica);
  },
  PATIENCE,
);

// With two Sentinels and a quorum of two, nothing happens unless each understands the other.
test.concurrent.skipIf(!hasRealRedis()).for([
  ["lab", 0],
  ["real", 1],
] as const)(
  "a %s Sentinel is elected by the other kind, which then takes up its result",
  { timeout: PATIENCE },
  async ([, leads], { onTestFinished }) => {
    const group = await startProcessGroup({ servers: [REAL, REAL], sentinels: [LAB, REAL] }, QUICK);
    onTestFinished(async () => void (await group.stop()));
    const [leader, voter] = [group.sentinels[leads], group.sentinels[1 - leads]];
    // The voter may agree and vote, but it needs more agreement than there is to stand itself.
    await voter.call("SENTINEL", "SET", "mymaster", "quorum", 3);
    await group.servers[0].stop();
    await names(voter, group.servers[1]);
    expect(await group.servers[1].call("ROLE")).toContain("master");
    await logs(leader, "+elected-leader");
    await logs(voter, "+config-update-from");
  },
);

test.skipIf(!hasRealRedis())(
  "each kind starts from the file that the other wrote",
  async () => {
    const lines = ["sentinel monitor shop 127.0.0.1 0 2", "sentinel auth-pass shop secret"];
    const real = await startSentinel(REAL, lines);
    onTestFinished(real.stop);
    const lab = await startSentinel(LAB, [readFileSync(real.file, "utf8")]);
    onTestFinished(lab.stop);
    await lab.call("SENTINEL", "SET", "shop", "quorum", 5);
    const again = await startSentinel(REAL, [readFileSync(lab.file, "utf8")]);
    onTestFinished(again.stop);
    expect(await again.call("SENTINEL", "MYID")).toBe(await real.call("SENTINEL", "MYID"));
    await logs(again, "+monitor master shop 127.0.0.1 0 quorum 5");
  },
  PATIENCE,
);

test("--sentinel without a file says what is missing", () => {
  expect(() => configFromArguments(["--sentinel"])).toThrow("needs a config file");
});
