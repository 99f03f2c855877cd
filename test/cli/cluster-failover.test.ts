import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { Cluster, Redis } from "ioredis";
import { expect, test } from "vitest";
import { says, startClusterNode, startProcessCluster, waitUntil } from "../support/real-cluster";
import { findFreePort, hasRealRedis, LAB_SERVER, LOOPBACK } from "../support/real-redis";

const REAL_SERVER = ["redis-server"];
// In slot 5061, which the first master serves.
const KEY = "bar";

test.concurrent("ioredis's Cluster client rides through a failover", async ({ onTestFinished }) => {
  const programs = Array.from({ length: 4 }, () => LAB_SERVER);
  const nodes = await startProcessCluster(programs, { "cluster-node-timeout": "1000" });
  const [master, other, , heir] = nodes;
  const patience = { maxRedirections: 200, retryDelayOnFailover: 100 };
  const client = new Cluster([{ host: LOOPBACK, port: other.port }], patience).on("error", String);
  onTestFinished(async () => {
    client.disconnect();
    await Promise.all(nodes.map((node) => node.stop()));
  });

  expect(await client.incr(KEY)).toBe(1);
  await waitUntil(async () => (await heir.call("DBSIZE")) === 1);
  await master.stop();
  expect(await client.incr(KEY)).toBe(2);
  expect(await heir.call("GET", KEY)).toBe("2");
  expect(heir.log()).toContain("Failover election won");
});

test.concurrent("a second node may not share the first one's nodes.conf", async (context) => {
  const first = await startClusterNode(LAB_SERVER);
  context.onTestFinished(() => first.stop());
  const [, dir] = await first.call("CONFIG", "GET", "dir");
  const ports = [`--port`, await findFreePort(), "--cluster-port", await findFreePort()];
  const [node, ...words] = [
    ...LAB_SERVER,
    ...ports,
    "--bind",
    LOOPBACK,
    "--cluster-enabled",
    "yes",
    "--dir",
    dir,
  ];
  await expect(promisify(execFile)(node, words.map(String), { timeout: 30_000 })).rejects.toThrow(
    `already used by process ${first.process.pid}`,
  );
});

test.concurrent.skipIf(!hasRealRedis())("lab and real nodes make one cluster", async (context) => {
  const nodes = await startProcessCluster(
    [REAL_SERVER, REAL_SERVER, LAB_SERVER, LAB_SERVER, REAL_SERVER, REAL_SERVER],
    { "cluster-node-timeout": "1000" },
  );
  const [realMaster, realVoter, labMaster, labReplica, , realReplica] = nodes;
  const listeners = [realVoter, labMaster].map(
    ({ port }) => new Redis({ host: LOOPBACK, port, lazyConnect: true }),
  );
  context.onTestFinished(async () => {
    for (const listener of listeners) listener.disconnect();
    await Promise.all(nodes.map((node) => node.stop()));
  });

  const heard: string[] = [];
  for (const listener of listeners) {
    // Until it is ready, ioredis may send SUBSCRIBE ahead of its own INFO, and then reconnect.
    await listener.connect();
    await listener.on("message", (_, text) => heard.push(text)).subscribe("news");
  }
  await realMaster.call("PUBLISH", "news", "real");
  await labReplica.call("PUBLISH", "news", "lab");
  await waitUntil(async () => heard.length === 4);
  expect(heard.sort()).toEqual(["lab", "lab", "real", "real"]);

  await labMaster.call("CONFIG", "SET", "cluster-announce-hostname", "lab.example");
  await realVoter.call("CONFIG", "SET", "cluster-announce-hostname", "real.example");
  await waitUntil(() => says(realVoter, "CLUSTER NODES", ",lab.example"));
  await waitUntil(() => says(labMaster, "CLUSTER NODES", ",real.example"));

  // It needs the votes of both a real master and a lab one.
  await realMaster.call("SET", KEY, "kept");
  await waitUntil(async () => (await labReplica.call("DBSIZE")) === 1);
  await realMaster.stop();
  await waitUntil(() => says(realVoter, "CLUSTER NODES", `${labReplica.busPort} master`));
  await waitUntil(() => says(labReplica, "CLUSTER INFO", "cluster_state:ok"));
  expect(await labReplica.call("GET", KEY)).toBe("kept");

  await realReplica.call("CLUSTER", "FAILOVER");
  await waitUntil(() => says(labMaster, "CLUSTER NODES", `myself,slave ${realReplica.id}`));
  expect(labMaster.log()).toContain("Manual failover requested by replica");
  for (const node of nodes) expect(node.log()).not.toMatch(/invalid|Bad message/);
});
