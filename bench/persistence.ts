// Saves and loads the same data through `redis-lab server` and real Redis.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Redis } from "ioredis";
import { encodeCommand } from "../src/common/resp/encode";
import { Dice } from "../test/support/dice";
import {
  hasRealRedis,
  LOOPBACK,
  type RunningServer,
  startServer,
} from "../test/support/real-redis";
import { BUILT_SERVER } from "./built-server";
import { formatRatio, startTable } from "./table";

const ROUNDS = 3;
const TARGET = 4;
/** How much more a key may cost among a million than among 100,000, beyond what it does in Redis. */
const LINEAR_TOLERANCE = 2;
const REAL = ["redis-server"];
const WORDS = "the of order paid shipped cart item price user session token 2024 true null".split(
  " ",
);

interface DataSet {
  readonly name: string;
  readonly commands: number;
  readonly command: (index: number, dice: Dice) => string[];
}

interface Times {
  readonly save: number;
  readonly load: number;
}

const text = (dice: Dice, words: number): string =>
  dice.many(words, words, () => dice.pick(WORDS)).join(" ");
const shortString: DataSet["command"] = (i) => ["SET", `key:${i}`, `value:${i}`];

const DATA_SETS: readonly DataSet[] = [
  { name: "100,000 short strings", commands: 100_000, command: shortString },
  { name: "A million short strings", commands: 1_000_000, command: shortString },
  {
    name: "200,000 sessions with deadlines",
    commands: 200_000,
    command: (_, dice) => ["SET", `session:${dice.hex(32)}`, text(dice, 30), "EX", "86400"],
  },
  {
    name: "200,000 small collections",
    commands: 200_000,
    command: (i, dice) =>
      [
        ["HSET", `user:${i}`, "name", text(dice, 2), "visits", `${i}`, "bio", text(dice, 6)],
        ["RPUSH", `queue:${i}`, ...dice.many(2, 9, () => text(dice, 2))],
        ["SADD", `ids:${i}`, ...dice.many(2, 9, () => `${dice.below(100_000)}`)],
        [
          "ZADD",
          `top:${i}`,
          ...dice.many(2, 9, () => [`${dice.below(999) / 4}`, dice.hex(8)]).flat(),
        ],
      ][i % 4],
  },
  {
    name: "5 collections of 100,000",
    commands: 500_000,
    command: (i, dice) =>
      [
        ["HSET", "hash", `field:${i}`, text(dice, 2)],
        ["RPUSH", "list", text(dice, 3)],
        ["SADD", "set", `member:${i}`],
        ["ZADD", "zset", `${dice.fraction()}`, `member:${i}`],
        ["XADD", "stream", `${i}-1`, "event", text(dice, 2)],
      ][i % 5],
  },
];

export async function benchmarkPersistence(filter: RegExp): Promise<void> {
  if (!hasRealRedis()) {
    console.log("\nSaving and loading: skipped, since redis-server 7.0 is not on PATH");
    return;
  }
  console.log(
    "\nSaving and loading: milliseconds for SAVE, and for reading dump.rdb at start-up\n",
  );
  const headings = ["Our save", "Real save", "Save ratio", "Our load", "Real load", "Load ratio"];
  const printRow = startTable(["Data", "File, MB", ...headings]);
  const ratios = new Map<DataSet, number[]>();
  for (const data of DATA_SETS.filter(({ name }) => filter.test(name))) {
    const { megabytes, ours, real } = await compare(data);
    const cells = (["save", "load"] as const).flatMap((step) => [
      ours[step].toFixed(0),
      real[step].toFixed(0),
      formatRatio(ours[step] / real[step]),
    ]);
    printRow([data.name, megabytes.toFixed(1), ...cells]);
    ratios.set(data, [ours.save / real.save, ours.load / real.load]);
  }
  const [tenth = [], million = []] = DATA_SETS.map((data) => ratios.get(data));
  if (million.some((ratio, i) => ratio > TARGET || ratio > LINEAR_TOLERANCE * tenth[i])) {
    console.log(
      `\nA million keys must take under ${TARGET}x Redis's time, and grow as Redis's does`,
    );
    process.exitCode = 1;
  }
}

async function compare(data: DataSet): Promise<{ megabytes: number; ours: Times; real: Times }> {
  const dir = mkdtempSync(join(tmpdir(), "redis-lab-bench-"));
  const [file, original] = [join(dir, "dump.rdb"), join(dir, "original.rdb")];
  try {
    const digest = await withServer(REAL, dir, async (redis, { port }) => {
      fill(port, data);
      await redis.save();
      return redis.call("DEBUG", "DIGEST");
    });
    copyFileSync(file, original);
    const [real, ours]: Times[][] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      copyFileSync(original, file);
      real.push(await withServer(REAL, dir, measure));
      ours.push(await withServer(BUILT_SERVER, dir, measure));
    }
    if (digest !== (await withServer(REAL, dir, (redis) => redis.call("DEBUG", "DIGEST")))) {
      throw new Error(`Redis does not find its data in what the lab saved of ${data.name}`);
    }
    return { megabytes: statSync(original).size / 1e6, ours: best(ours), real: best(real) };
  } finally {
    rmSync(dir, { recursive: true });
  }
}

function fill(port: number, { commands, command }: DataSet): void {
  const dice = new Dice(1);
  const input = Array.from({ length: commands }, (_, i) => encodeCommand(command(i, dice))).join(
    "",
  );
  execFileSync("redis-cli", ["-h", LOOPBACK, "-p", `${port}`, "--pipe"], { input });
}

/** Each server logs how long it took to load, which leaves out the start of its process. */
async function measure(redis: Redis, server: RunningServer): Promise<Times> {
  await redis.ping();
  const start = performance.now();
  await redis.save();
  const save = performance.now() - start;
  return { save, load: 1000 * Number(/DB loaded from disk: ([\d.]+)/.exec(server.log())?.[1]) };
}

function best(rounds: readonly Times[]): Times {
  return {
    save: Math.min(...rounds.map(({ save }) => save)),
    load: Math.min(...rounds.map(({ load }) => load)),
  };
}

async function withServer<Result>(
  program: readonly string[],
  dir: string,
  use: (redis: Redis, server: RunningServer) => Promise<Result>,
): Promise<Result> {
  const server = await startServer(program, { dir, "enable-debug-command": "yes" });
  const redis = new Redis(server.port, LOOPBACK);
  try {
    return await use(redis, server);
  } finally {
    redis.disconnect();
    await server.stop();
  }
}
