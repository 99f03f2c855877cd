import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const LOOPBACK = "127.0.0.1";
const START_ATTEMPTS = 3;
const MAIN = fileURLToPath(new URL("../../src/cli/main.ts", import.meta.url));
const BUILT = process.env.REDIS_LAB_BUILT;
/** `redis-lab server`, as build-command.ts has just built it, or else straight from the source. */
export const LAB_SERVER = [
  process.execPath,
  ...(BUILT ? [BUILT] : ["--import", "tsx", MAIN]),
  "server",
];

export interface RunningServer {
  readonly port: number;
  readonly process: ChildProcess;
  readonly log: () => string;
  stop(): Promise<void>;
}

/** Other versions answer differently, so only 7.0 will do. */
export function hasRealRedis() {
  const { stdout, error } = spawnSync("redis-server", ["--version"], { encoding: "utf8" });
  return !error && stdout.includes(" v=7.0.");
}

export async function findFreePort() {
  const probe = createServer().listen(0, LOOPBACK);
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

export function startRealRedis(config: Readonly<Record<string, string>> = {}) {
  return startServer(["redis-server"], config);
}

/** Starts a program that takes redis-server's flags, on a free loopback port, with saving off. */
export async function startServer(
  [program, ...args]: readonly string[],
  config: Readonly<Record<string, string>> = {},
): Promise<RunningServer> {
  for (let attempt = 1; ; attempt++) {
    const port = await findFreePort();
    const dir = mkdtempSync(join(tmpdir(), "redis-lab-"));
    const settings = { port, bind: LOOPBACK, dir, save: "", ...config };
    const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, `${value}`]);
    // SORT ALPHA follows the server's locale.
    const env = { ...process.env, LC_ALL: "C" };
    const child = spawn(program, [...args, ...flags], { env, stdio: ["ignore", "pipe", "pipe"] });
    const ended = once(child, "close");
    const discard = () => {
      child.kill("SIGKILL");
      rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
    };
    process.once("exit", discard);
    const stop = async () => {
      child.kill("SIGKILL");
      await ended;
      process.off("exit", discard);
      discard();
    };

    let log = "";
    const ready = new Promise<boolean>((resolve) => {
      const read = (chunk: Buffer) => {
        log += chunk.toString();
        if (/Ready to accept connections|Sentinel ID is/.test(log)) resolve(true);
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
    });
    if (await Promise.race([ready, ended.then(() => false)])) {
      return { port, process: child, log: () => log, stop };
    }
    await stop();
    // Another process may have taken the port since the probe.
    if (attempt === START_ATTEMPTS) throw new Error(`${program} did not start:\n${log}`);
  }
}
