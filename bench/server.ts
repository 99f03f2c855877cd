import { execFile } from "node:child_process";
import { promisify } from "node:util";
import {
  hasRealRedis,
  LOOPBACK,
  type RunningServer,
  startRealRedis,
  startServer,
} from "../test/support/real-redis";
import { formatRate, formatRatio, geometricMean, startTable } from "./table";

const run = promisify(execFile);
const ROUNDS = 3;
const CLIENTS = 50;
const KEYS = 5000;
const PIPELINE_DEPTH = 16;
const PIPELINED_REQUESTS_FACTOR = 4;

interface Load {
  readonly name: string;
  readonly setup?: readonly string[];
  /** redis-benchmark puts one of `KEYS` numbers in the place of `__rand_int__`. */
  readonly command: readonly string[];
  readonly requests?: number;
  /** A command that both servers must answer alike afterwards. */
  readonly check: readonly string[];
}

const ANY = "__rand_int__";
const LARGE = "x".repeat(16 * 1024);
const HUNDRED = Array.from({ length: 100 }, (_, i) => `member-${i}`);
const PLACES = Array.from({ length: 200 }, (_, i) => [
  `${116 + (i % 20) / 100}`,
  `${40 + i / 2000}`,
  `place-${i}`,
]).flat();
const reading = (...command: string[]): Pick<Load, "command" | "check"> => ({
  command,
  check: command,
});

const LOADS: readonly Load[] = [
  { name: "GET", setup: ["SET", "k", "value"], ...reading("GET", "k") },
  { name: "SET", command: ["SET", `key:${ANY}`, "value"], check: ["TYPE", "key:000000000001"] },
  { name: "INCR", command: ["INCR", "n"], check: ["OBJECT", "ENCODING", "n"] },
  { name: "LPUSH", command: ["LPUSH", "list", "value"], check: ["LRANGE", "list", "0", "9"] },
  {
    name: "HSET",
    command: ["HSET", "hash", ANY, "value"],
    check: ["HGET", "hash", "000000000001"],
  },
  { name: "ZADD", command: ["ZADD", "z", ANY, `m${ANY}`], check: ["OBJECT", "ENCODING", "z"] },
  {
    name: "LRANGE of 100",
    setup: ["RPUSH", "list", ...HUNDRED],
    requests: 8000,
    ...reading("LRANGE", "list", "0", "99"),
  },
  { name: "SETBIT", command: ["SETBIT", "bits", "123456", "1"], check: ["BITPOS", "bits", "1"] },
  {
    name: "BITCOUNT 16 kB",
    setup: ["SET", "k", LARGE],
    requests: 8000,
    ...reading("BITCOUNT", "k"),
  },
  { name: "PFADD", command: ["PFADD", "h", ANY], check: ["PFDEBUG", "ENCODING", "h"] },
  { name: "GEOADD", command: ["GEOADD", "g", "116.4", "39.9", ANY], check: ["TYPE", "g"] },
  {
    name: "GEOSEARCH in 200",
    setup: ["GEOADD", "g", ...PLACES],
    requests: 4000,
    ...reading(..."GEOSEARCH g FROMLONLAT 116.1 40.05 BYRADIUS 3 km ASC WITHDIST".split(" ")),
  },
  { name: "SET 16 kB", command: ["SET", "k", LARGE], requests: 4000, check: ["GET", "k"] },
  { name: "GET 16 kB", setup: ["SET", "k", LARGE], requests: 4000, ...reading("GET", "k") },
];

async function runTool(
  tool: string,
  { port }: RunningServer,
  args: readonly string[],
): Promise<string> {
  return (await run(tool, ["-h", LOOPBACK, "-p", `${port}`, ...args])).stdout;
}

/** redis-benchmark fails on the first error reply. */
async function measure(server: RunningServer, load: Load, depth: number): Promise<number> {
  const requests = (load.requests ?? 40_000) * (depth > 1 ? PIPELINED_REQUESTS_FACTOR : 1);
  const flags = `--csv -c ${CLIENTS} -n ${requests} -P ${depth} -r ${KEYS}`.split(" ");
  const csv = await runTool("redis-benchmark", server, [...flags, ...load.command]);
  return Number(csv.trim().split("\n")[1].split('","')[1]);
}

export async function benchmarkServer(filter: RegExp): Promise<void> {
  if (!hasRealRedis()) {
    console.log("\nredis-lab server: skipped, since redis-server 7.0 is not on PATH");
    return;
  }
  const servers = [
    await startServer([process.execPath, "lib/cli.js", "server"]),
    await startRealRedis(),
  ];
  const askBoth = (command: readonly string[]): Promise<string[]> =>
    Promise.all(servers.map((server) => runTool("redis-cli", server, command)));
  try {
    console.log(`\nredis-lab server: requests a second from redis-benchmark, ${CLIENTS} clients\n`);
    const printRow = startTable(["Load", "redis-lab", "redis-server", "ours / real"]);
    for (const [depth, manner] of [
      [1, "plain"],
      [PIPELINE_DEPTH, "pipelined"],
    ] as const) {
      const ratios: number[] = [];
      for (const load of LOADS.filter(({ name }) => filter.test(`${name}, ${manner}`))) {
        await askBoth(["FLUSHALL"]);
        if (load.setup) await askBoth(load.setup);
        const best = [0, 0];
        for (let round = 0; round < ROUNDS; round++) {
          for (const [i, server] of servers.entries()) {
            best[i] = Math.max(best[i], await measure(server, load, depth));
          }
        }
        const [ours, real] = await askBoth(load.check);
        if (ours !== real) throw new Error(`The servers disagree after ${load.name}, ${manner}`);
        ratios.push(best[0] / best[1]);
        printRow([
          `${load.name}, ${manner}`,
          ...best.map(formatRate),
          formatRatio(best[0] / best[1]),
        ]);
      }
      if (ratios.length > 0) {
        printRow([`Geometric mean, ${manner}`, "", "", formatRatio(geometricMean(ratios))]);
      }
    }
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}
