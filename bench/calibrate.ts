// Runs the same work on real Redis and in the simulator, and fails if they differ by more than 2x.
import { median } from "d3-array";
import { Redis } from "ioredis";
import { type Actor, spawn } from "../src/actors/actor";
import { RedisClient } from "../src/actors/redis-client";
import { MILLISECOND, SECOND } from "../src/common/time";
import { RedisProcess } from "../src/sim/process";
import { Simulation } from "../src/sim/simulation";
import { LOOPBACK, type RunningServer, startRealRedis } from "../test/support/real-redis";
import { requestRate } from "./redis-tools";

const TOLERANCE = 2;
const REPEATS = 3;
const CLIENTS = 50;
const PIPELINE = 16;
const MILLION = 1_000_000;
const SETTINGS = { "enable-debug-command": "yes" } as const;

type Command = string[];

interface SlowCommand {
  readonly name: string;
  readonly prepare: () => Iterable<Command>;
  readonly command: Command;
}

function* fill(
  prefix: Command,
  count: number,
  element: (index: number) => string[],
): Generator<Command> {
  for (let from = 0; from < count; from += 1000) {
    yield [...prefix, ...Array.from({ length: 1000 }, (_, i) => element(from + i)).flat()];
  }
}

const millionKeys = (): Iterable<Command> => fill(["MSET"], MILLION, (i) => [`key:${i}`, "value"]);
const millionMembers = (): Iterable<Command> =>
  fill(["SADD", "big"], MILLION, (i) => [`member:${i}`]);
const millionItems = (): Iterable<Command> => fill(["RPUSH", "big"], MILLION, (i) => [`item:${i}`]);
const LOAD = ["DEBUG", "RELOAD", "NOSAVE"];

function savedAndEmptied(prepare: () => Iterable<Command>): () => Iterable<Command> {
  return () => [...prepare(), ["SAVE"], ["FLUSHDB"]];
}

const SLOW_COMMANDS: readonly SlowCommand[] = [
  { name: "KEYS * over a million keys", prepare: millionKeys, command: ["KEYS", "*"] },
  {
    name: "KEYS with few matches, a million keys",
    prepare: millionKeys,
    command: ["KEYS", "*:777"],
  },
  { name: "SAVE of a million keys", prepare: millionKeys, command: ["SAVE"] },
  { name: "SAVE of a set of a million", prepare: millionMembers, command: ["SAVE"] },
  { name: "SAVE of a list of a million", prepare: millionItems, command: ["SAVE"] },
  { name: "Loading a million keys", prepare: savedAndEmptied(millionKeys), command: LOAD },
  { name: "Loading a set of a million", prepare: savedAndEmptied(millionMembers), command: LOAD },
  {
    name: "DEL of a set of a million",
    prepare: millionMembers,
    command: ["DEL", "big"],
  },
  {
    name: "LRANGE of a list of a million",
    prepare: millionItems,
    command: ["LRANGE", "big", "0", "-1"],
  },
  {
    name: "HGETALL of 200,000 fields",
    prepare: () => fill(["HSET", "big"], 200_000, (i) => [`field:${i}`, "value"]),
    command: ["HGETALL", "big"],
  },
  {
    name: "SORT of 200,000 numbers",
    prepare: () => fill(["RPUSH", "big"], 200_000, (i) => [`${(i * 7919) % 200_003}`]),
    command: ["SORT", "big"],
  },
];

function simulate(): RedisProcess {
  return new RedisProcess(new Simulation(1, 0), { config: { ...SETTINGS, save: [] } });
}

function modelledGets(pipeline: number): number {
  const process = simulate();
  const batch = Array.from({ length: pipeline }, () => ["GET", "key:__rand_int__"]);
  let replies = 0;
  function* client(): Actor {
    const redis = new RedisClient(process);
    yield* redis.call(["SET", "key:__rand_int__", "xxx"]);
    for (;;) {
      redis.send(...batch);
      for (let left = pipeline; left > 0; left--, replies++) yield* redis.receive();
    }
  }
  for (let i = 0; i < CLIENTS; i++) spawn(client());
  const duration = 200 * MILLISECOND;
  process.sim.scheduler.runUntil(duration);
  return (replies * SECOND) / duration;
}

function realGets(server: RunningServer, pipeline: number): Promise<number> {
  const requests = pipeline === 1 ? 200_000 : MILLION;
  return requestRate(server, `-t get -c ${CLIENTS} -P ${pipeline} -n ${requests}`, []);
}

/** Both sides are asked for the time that INFO commandstats reports. */
function millisecondsIn(info: unknown, [name]: Command): number {
  const text = typeof info === "string" ? info : "";
  return (
    Number(new RegExp(`cmdstat_${name.toLowerCase()}:calls=1,usec=(\\d+)`).exec(text)?.[1]) / 1000
  );
}

function modelledTime({ prepare, command }: SlowCommand): number {
  const process = simulate();
  const infos: unknown[] = [];
  function* client(): Actor {
    const redis = new RedisClient(process);
    for (const argv of [...prepare(), command]) yield* redis.call(argv);
    infos.push(yield* redis.call(["INFO", "commandstats"]));
  }
  spawn(client());
  while (infos.length === 0) process.sim.scheduler.runNext();
  return millisecondsIn(infos[0], command);
}

async function realTime(redis: Redis, { prepare, command }: SlowCommand): Promise<number> {
  for (const [name, ...args] of [["FLUSHALL"], ["CONFIG", "RESETSTAT"], ...prepare(), command]) {
    await redis.callBuffer(name, args);
  }
  return millisecondsIn(await redis.info("commandstats"), command);
}

async function medianOf(measure: () => Promise<number>): Promise<number> {
  const samples = [];
  for (let repeat = 0; repeat < REPEATS; repeat++) samples.push(await measure());
  return median(samples) ?? NaN;
}

function report(name: string, real: number, modelled: number, checked = true): void {
  const ratio = modelled / real;
  const [a, b] = [real, modelled].map((n) =>
    n.toLocaleString("en", { maximumSignificantDigits: 3 }),
  );
  console.log(`| ${name} | ${a} | ${b} | ${ratio.toFixed(2)} |`);
  if (checked && !(ratio <= TOLERANCE && ratio >= 1 / TOLERANCE)) process.exitCode = 1;
}

const server = await startRealRedis(SETTINGS);
const redis = new Redis(server.port, LOOPBACK);
try {
  console.log("| Work | Real Redis | Modelled | Ratio |\n|---|--:|--:|--:|");
  await redis.set("key:__rand_int__", "xxx");
  const plain = [await medianOf(() => realGets(server, 1)), modelledGets(1)];
  const piped = [await medianOf(() => realGets(server, PIPELINE)), modelledGets(PIPELINE)];
  report(`GET a second, ${CLIENTS} clients`, plain[0], plain[1]);
  report(`Gain from pipelines of ${PIPELINE}`, piped[0] / plain[0], piped[1] / plain[1]);
  for (const slow of SLOW_COMMANDS) {
    // SAVE waits for a disk, and the simulated one is not this machine's.
    const checked = slow.command[0] !== "SAVE";
    const real = await medianOf(() => realTime(redis, slow));
    report(`${slow.name} (ms)`, real, modelledTime(slow), checked);
  }
} finally {
  redis.disconnect();
  await server.stop();
}
