import { setTimeout } from "node:timers/promises";
import { Redis } from "ioredis";
import { findFreePort, LOOPBACK, type RunningServer, startServer } from "./real-redis";

const MASTERS = 3;
const PATIENCE_MS = 30_000;

// Each server adds a listener that stops it at exit, and clusters have many.
process.setMaxListeners(100);

export interface RunningNode extends RunningServer {
  readonly id: string;
  readonly busPort: number;
  call(...argv: (string | number)[]): Promise<unknown>;
}

export async function waitUntil(condition: () => Promise<boolean>): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!(await condition())) {
    if (performance.now() > deadline) throw new Error(`Still false: ${String(condition)}`);
    await setTimeout(10);
  }
}

export async function says(node: RunningNode, command: string, text: string): Promise<boolean> {
  return String(await node.call(...command.split(" "))).includes(text);
}

export async function startClusterNode(
  program: readonly string[],
  config: Readonly<Record<string, string>> = {},
): Promise<RunningNode> {
  const busPort = await findFreePort();
  const server = await startServer(program, {
    "cluster-enabled": "yes",
    "cluster-port": `${busPort}`,
    "repl-diskless-sync-delay": "0",
    ...config,
  });
  const client = new Redis({ host: LOOPBACK, port: server.port, retryStrategy: () => null });
  client.on("error", () => undefined);
  const call: RunningNode["call"] = (name, ...rest) => client.call(`${name}`, ...rest);
  const stop = (): Promise<void> => (client.disconnect(), server.stop());
  return { ...server, busPort, call, stop, id: String(await call("CLUSTER", "MYID")) };
}

/** Three masters and then their replicas, in turn, formed by the commands that an operator would send. */
export async function startProcessCluster(
  programs: readonly (readonly string[])[],
  config: Readonly<Record<string, string>>,
): Promise<RunningNode[]> {
  const nodes = await Promise.all(programs.map((program) => startClusterNode(program, config)));
  const allSay = (command: string, text: string): Promise<unknown> =>
    Promise.all(nodes.map((node) => waitUntil(() => says(node, command, text))));
  const boundary = (index: number): number => Math.round((index * 16384) / MASTERS);
  for (const [index, node] of nodes.entries()) {
    await node.call("CLUSTER", "SET-CONFIG-EPOCH", index + 1);
    if (index >= MASTERS) continue;
    await node.call("CLUSTER", "ADDSLOTSRANGE", boundary(index), boundary(index + 1) - 1);
  }
  for (const node of nodes.slice(1)) {
    await node.call("CLUSTER", "MEET", LOOPBACK, nodes[0].port, nodes[0].busPort);
  }
  for (const { id } of nodes) await allSay("CLUSTER NODES", id);
  const pairs = nodes.slice(MASTERS).map((replica, index) => [replica, nodes[index % MASTERS]]);
  for (const [replica, master] of pairs) await replica.call("CLUSTER", "REPLICATE", master.id);
  for (const [replica, master] of pairs) {
    await waitUntil(() => says(replica, "INFO replication", "master_link_status:up"));
    await Promise.all(
      nodes.map((node) => waitUntil(() => says(node, `CLUSTER REPLICAS ${master.id}`, replica.id))),
    );
  }
  await allSay("CLUSTER INFO", "cluster_state:ok");
  return nodes;
}
