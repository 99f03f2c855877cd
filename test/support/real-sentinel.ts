import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Redis } from "ioredis";
import { waitUntil } from "./real-cluster";
import { LOOPBACK, type RunningServer, startServer } from "./real-redis";

type Program = readonly string[];

export interface Running extends RunningServer {
  /** An error reply comes back as its text. */
  call(...argv: (string | number)[]): Promise<unknown>;
}

export interface ProcessGroup {
  /** The master comes first. */
  readonly servers: readonly Running[];
  readonly sentinels: readonly Running[];
  stop(): Promise<unknown>;
}

function withClient(server: RunningServer, cleanUp = (): void => undefined): Running {
  const client = new Redis({ host: LOOPBACK, port: server.port, enableReadyCheck: false });
  client.on("error", () => undefined);
  return {
    ...server,
    call: (name, ...rest) => client.call(`${name}`, ...rest).catch(({ message }: Error) => message),
    stop: () => (client.disconnect(), server.stop().then(cleanUp)),
  };
}

export async function startSentinel(
  program: Program,
  lines: readonly string[],
): Promise<Running & { readonly file: string }> {
  const folder = mkdtempSync(join(tmpdir(), "redis-lab-"));
  const file = join(folder, "sentinel.conf");
  writeFileSync(file, lines.join("\n"));
  const server = await startServer([...program, file, "--sentinel"]);
  return { ...withClient(server, () => rmSync(folder, { recursive: true, force: true })), file };
}

export async function fieldsOf(node: Running, ...argv: string[]): Promise<Record<string, string>> {
  const flat = (await node.call(...argv)) as string[];
  return Object.fromEntries(flat.flatMap((name, at) => (at % 2 ? [] : [[name, flat[at + 1]]])));
}

export async function masterPortBy(sentinel: Running): Promise<number> {
  const address = await sentinel.call("SENTINEL", "GET-MASTER-ADDR-BY-NAME", "mymaster");
  return Number((address as string[])[1]);
}

/** A master, its replicas, and Sentinels that have been told only of the master and have found the rest. */
export async function startProcessGroup(
  programs: { readonly servers: readonly Program[]; readonly sentinels: readonly Program[] },
  { downAfterMs, failoverTimeoutMs }: { downAfterMs: number; failoverTimeoutMs: number },
): Promise<ProcessGroup> {
  const config = { "repl-diskless-sync-delay": "0" };
  const started = programs.servers.map((program) => startServer(program, config));
  const servers = (await Promise.all(started)).map((server) => withClient(server));
  const [master, ...replicas] = servers;
  for (const replica of replicas) await replica.call("REPLICAOF", LOOPBACK, master.port);
  for (const replica of replicas) {
    await waitUntil(async () => String(await replica.call("ROLE")).includes("connected"));
  }
  const lines = [
    `sentinel monitor mymaster ${LOOPBACK} ${master.port} 2`,
    `sentinel down-after-milliseconds mymaster ${downAfterMs}`,
    `sentinel failover-timeout mymaster ${failoverTimeoutMs}`,
  ];
  const sentinels = await Promise.all(programs.sentinels.map((each) => startSentinel(each, lines)));
  for (const sentinel of sentinels) {
    await waitUntil(async () => {
      const known = await fieldsOf(sentinel, "SENTINEL", "MASTER", "mymaster");
      return Number(known["num-other-sentinels"]) === sentinels.length - 1;
    });
  }
  const stop = () => Promise.all([...sentinels, ...servers].map((node) => node.stop()));
  return { servers, sentinels, stop };
}
