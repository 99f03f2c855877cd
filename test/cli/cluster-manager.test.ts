import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { Cluster } from "ioredis";
import { expect, test } from "vitest";
import { says, startClusterNode, waitUntil } from "../support/real-cluster";
import { hasRealRedis, LAB_SERVER, LOOPBACK } from "../support/real-redis";

const KEYS = Array.from({ length: 2000 }, (_, n) => `key:${n}`);

async function manage(...words: string[]) {
  const argv = ["--cluster", ...words, "--cluster-yes"];
  return (await promisify(execFile)("redis-cli", argv)).stdout;
}

test.skipIf(!hasRealRedis())(
  "redis-cli creates, checks and reshards six lab nodes, under writes",
  { timeout: 90_000 },
  async ({ onTestFinished }) => {
    const start = () => startClusterNode(LAB_SERVER, { "cluster-node-timeout": "3000" });
    const nodes = await Promise.all(Array.from({ length: 6 }, start));
    onTestFinished(async () => void (await Promise.all(nodes.map((node) => node.stop()))));
    const addresses = nodes.map(({ port }) => `${LOOPBACK}:${port}`);
    const [source, target] = nodes;

    expect(await manage("create", ...addresses, "--cluster-replicas", "1")).toContain(
      "All 16384 slots covered",
    );
    for (const node of nodes) await waitUntil(() => says(node, "CLUSTER INFO", "cluster_state:ok"));
    const client = new Cluster([{ host: LOOPBACK, port: source.port }]);
    onTestFinished(() => client.disconnect());
    const addOne = () => Promise.all(KEYS.map((key) => client.incr(key)));
    await addOne();
    const held = Number(await source.call("DBSIZE"));

    const route = ["--cluster-from", source.id, "--cluster-to", target.id];
    await Promise.all([
      manage("reshard", addresses[0], ...route, "--cluster-slots", "100"),
      addOne().then(addOne),
    ]);
    expect(new Set(await addOne())).toEqual(new Set([4]));
    expect(Number(await source.call("DBSIZE"))).toBeLessThan(held);

    // Replicas hear of the move by gossip, and until then the check rightly fails.
    let report = "";
    await waitUntil(
      async () => (report = await manage("check", addresses[2]).catch(() => "")) !== "",
    );
    expect(report).toContain("All nodes agree about slots configuration");
    expect(report).toContain("2000 keys in 3 masters");
    expect(report).toContain("slots:[0-99],[5461-10922] (5562 slots) master");
  },
);
