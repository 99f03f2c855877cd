import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { hasRealRedis, type RunningServer, startServer } from "../test/support/real-redis";
import { BUILT_SERVER } from "./built-server";
import { requestRate, runTool } from "./redis-tools";
import { BASIC_LOADS, CLUSTER_LOADS, GROUP_LOADS, type Load, SENTINEL_LOADS } from "./server-loads";
import { formatRate, formatRatio, geometricMean, startTable } from "./table";
import { judged } from "./targets";
import type { Command } from "./workload";

const PROGRAMS = [BUILT_SERVER, ["redis-server"]];
const CLIENTS = 50;
const KEYS = 5000;
const DEPTHS = [1, 16];
/** Of native Redis's rate, at each depth. */
const TARGETS = [0.5, 0.3];
const FIRST_REQUESTS = 2400;
const ROUND_SECONDS = 0.2;
const ROUNDS = 2;

type Mode = "standalone" | "cluster" | "sentinel";

/** A short first round warms the server and sizes the others. An error reply fails any of them. */
async function measure(server: RunningServer, load: Load, depth: number): Promise<number> {
  const round = (requests: number): Promise<number> =>
    requestRate(server, `-c ${CLIENTS} -n ${requests} -P ${depth} -r ${KEYS}`, load.command);
  let rate = await round(FIRST_REQUESTS * (depth > 1 ? 4 : 1));
  let best = 0;
  for (let left = ROUNDS; left > 0; left--) {
    const batches = Math.ceil((rate * ROUND_SECONDS) / (CLIENTS * depth));
    rate = await round(batches * CLIENTS * depth);
    best = Math.max(best, rate);
  }
  return best;
}

async function ratesOf(server: RunningServer, load: Load): Promise<number[]> {
  const rates = [];
  for (const depth of DEPTHS) rates.push(await measure(server, load, depth));
  return rates;
}

async function start(program: readonly string[], mode: Mode): Promise<RunningServer> {
  const modules = program === BUILT_SERVER ? ["--bloom"] : [];
  if (mode === "standalone") return startServer([...program, ...modules]);
  if (mode === "cluster") return startServer(program, { "cluster-enabled": "yes" });
  const folder = mkdtempSync(join(tmpdir(), "redis-lab-"));
  process.once("exit", () => rmSync(folder, { recursive: true }));
  const file = join(folder, "sentinel.conf");
  writeFileSync(file, "");
  return startServer([...program, file, "--sentinel"]);
}

/** Prints a row for each load, and returns its ratio at each depth. */
async function compare(
  mode: Mode,
  loads: readonly Load[],
  printRow: (cells: readonly string[]) => void,
): Promise<number[][]> {
  if (loads.length === 0) return [];
  const servers = await Promise.all(PROGRAMS.map((program) => start(program, mode)));
  const askBoth = (command: Command): Promise<string[]> =>
    Promise.all(servers.map((server) => runTool("redis-cli", server, command)));
  const rows: number[][] = [];
  try {
    for (const load of loads) {
      if (mode === "standalone") await askBoth(["FLUSHALL"]);
      for (const command of load.setup ?? []) await askBoth(command);
      const rates = await ratesOf(servers[0], load);
      if (load.needsModule) {
        printRow([load.name, ...rates.flatMap((rate) => [formatRate(rate), "–"])]);
        continue;
      }
      const ratios = (await ratesOf(servers[1], load)).map((real, at) => rates[at] / real);
      const [ours, real] = await askBoth(load.check);
      if (ours !== real) throw new Error(`The servers disagree after ${load.name}`);
      rows.push(ratios);
      printRow([
        load.name,
        ...rates.flatMap((rate, at) => [formatRate(rate), formatRatio(ratios[at])]),
      ]);
    }
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
  return rows;
}

export async function benchmarkServer(filter: RegExp): Promise<void> {
  if (!hasRealRedis()) {
    console.log("\nredis-lab server: skipped, since redis-server 7.0 is not on PATH");
    return;
  }
  const suites: Record<string, [Mode, readonly Load[]][]> = {
    basic: [["standalone", BASIC_LOADS]],
    groups: [
      ["standalone", GROUP_LOADS],
      ["cluster", CLUSTER_LOADS],
      ["sentinel", SENTINEL_LOADS],
    ],
  };
  for (const [suite, parts] of Object.entries(suites)) {
    const isChosen = ({ name }: Load): boolean => filter.test(`${suite} ${name}`);
    if (!parts.some(([, loads]) => loads.some(isChosen))) continue;
    console.log(`\nredis-lab server, ${suite}: requests a second, ${CLIENTS} clients\n`);
    const printRow = startTable(["Load", "One at a time", "Of Redis", "Pipelined", "Of Redis"]);
    const rows: number[][] = [];
    for (const [mode, loads] of parts) {
      rows.push(...(await compare(mode, loads.filter(isChosen), printRow)));
    }
    const means = DEPTHS.map((_, at) => geometricMean(rows.map((ratios) => ratios[at])));
    const hasTargets = suite === "basic" && rows.length === BASIC_LOADS.length;
    const cells = means.map((mean, at) =>
      judged(formatRatio(mean), !hasTargets || mean >= TARGETS[at]),
    );
    printRow(["Geometric mean", ...cells.flatMap((cell) => ["", cell])]);
  }
}
