import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { LOOPBACK, type RunningServer } from "../test/support/real-redis";
import type { Command } from "./workload";

const run = promisify(execFile);

export async function runTool(
  tool: string,
  { port }: RunningServer,
  args: readonly Command[number][],
): Promise<string> {
  return (await run(tool, ["-h", LOOPBACK, "-p", port, ...args].map(String))).stdout;
}

/** Requests a second, by redis-benchmark, which fails on the first error reply. */
export async function requestRate(
  server: RunningServer,
  flags: string,
  command: readonly Command[number][],
): Promise<number> {
  const csv = await runTool("redis-benchmark", server, ["--csv", ...flags.split(" "), ...command]);
  return Number(csv.trim().split("\n")[1].split('","')[1]);
}
