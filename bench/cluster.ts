// npm run bench:cluster -- [simulation|failover]
import { setTimeout } from "node:timers/promises";
import { MILLISECOND, SECOND } from "../src/common/time";
import { ClusterGroup } from "../test/support/cluster";
import { says, startProcessCluster, waitUntil } from "../test/support/real-cluster";
import { BUILT_SERVER } from "./built-server";
import { compareFailovers, quantile } from "./failover-times";
import { formatRatio, startTable } from "./table";

const SIMULATED_SECONDS = 120;
const FRAME = SECOND / 60;
const NODE_TIMEOUT_MS = 2000;

/** The least speed is in virtual seconds a real second. */
const IDLE_CLUSTERS = [
  { masters: 3, replicas: 1, timeoutMs: 15_000, leastSpeed: 100 },
  { masters: 3, replicas: 1, timeoutMs: 2000, leastSpeed: 100 },
  { masters: 15, replicas: 1, timeoutMs: 15_000, leastSpeed: 4 },
  { masters: 10, replicas: 2, timeoutMs: 2000, leastSpeed: 4 },
];

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function benchmarkSimulation(): void {
  console.log(`\n${SIMULATED_SECONDS} idle seconds, a frame at a time, by CPU time\n`);
  const printRow = startTable(["Cluster", "Times real time", "99th percentile frame (ms)"]);
  for (const { masters, replicas, timeoutMs, leastSpeed } of IDLE_CLUSTERS) {
    const config = { "cluster-node-timeout": timeoutMs };
    const group = new ClusterGroup(1, { masters, replicas, config });
    group.run(30 * SECOND);
    const start = cpuMs();
    const frames = Array.from({ length: SIMULATED_SECONDS * 60 }, () => {
      const before = performance.now();
      group.run(Math.round(FRAME));
      return performance.now() - before;
    });
    const speed = (SIMULATED_SECONDS * 1000) / (cpuMs() - start);
    const name = `${masters * (1 + replicas)} nodes, timeout ${timeoutMs / 1000} s`;
    printRow([name, formatRatio(speed), quantile(frames, 0.99).toFixed(1)]);
    if (speed < leastSpeed) process.exitCode = 1;
  }
}

/** From kill -9 of a master, at a random point between two pings, until its replica says "master". */
async function timeFailover(program: readonly string[]): Promise<number> {
  const programs = Array.from({ length: 6 }, () => program);
  const nodes = await startProcessCluster(programs, {
    "cluster-node-timeout": `${NODE_TIMEOUT_MS}`,
  });
  try {
    await setTimeout(NODE_TIMEOUT_MS * (1 + Math.random()));
    const start = performance.now();
    await nodes[0].stop();
    await waitUntil(() => says(nodes[3], "ROLE", "master"));
    return performance.now() - start;
  } finally {
    await Promise.all(nodes.map((node) => node.stop()));
  }
}

function timeSimulatedFailover(seed: number): number {
  const group = new ClusterGroup(seed, { config: { "cluster-node-timeout": NODE_TIMEOUT_MS } });
  group.run((NODE_TIMEOUT_MS + group.sim.random.below(NODE_TIMEOUT_MS)) * MILLISECOND);
  group.fault({ kind: "kill", node: "A" });
  return group.until(() => group.cluster("A1").myself.isMaster) / MILLISECOND;
}

async function benchmarkFailover(): Promise<void> {
  console.log(`\nFailover in six nodes, with cluster-node-timeout ${NODE_TIMEOUT_MS}\n`);
  // A failover is nearly all waiting, so clusters hardly disturb each other.
  await compareFailovers(timeFailover, timeSimulatedFailover, {
    labServer: BUILT_SERVER,
    atOnce: 5,
  });
}

const part = process.argv.at(2);
if (part !== "failover") benchmarkSimulation();
if (part !== "simulation") await benchmarkFailover();
