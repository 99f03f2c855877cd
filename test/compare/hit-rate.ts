// A cache-aside application on a Zipf workload, run against real Redis and then against the engine.
import { setTimeout } from "node:timers/promises";
import { bisectLeft, cumsum } from "d3-array";
import { Redis } from "ioredis";
import { Random } from "../../src/common/random";
import type { Config } from "../../src/engine/config/settings";
import { LOOPBACK, startRealRedis } from "../support/real-redis";
import { START_MS, stillServer } from "../support/still-server";

type Policy = Config["maxmemory-policy"];
type Command = (string | number)[];

export const POLICIES: readonly Policy[] = [
  ...(["allkeys-lru", "allkeys-lfu", "allkeys-random", "volatile-lru"] as const),
  ...(["volatile-lfu", "volatile-random", "volatile-ttl", "noeviction"] as const),
];

const SKEW = 0.9;
const ROUND_MS = 20;
const VALUE = "v".repeat(1000);
/** One key in this many has no deadline, which sets the volatile policies apart. */
const LASTING = 25;

export interface Workload {
  readonly keys: number;
  readonly residentKeys: number;
  readonly seconds: number;
  readonly readsPerSecond: number;
  readonly seed: number;
}

export interface Outcome {
  /** In percent, and like the mean number of keys, over the second half of the run. */
  readonly hitRate: number;
  readonly residentKeys: number;
}

interface Cache {
  send(commands: Command[]): Promise<unknown[]>;
  startRound(round: number): Promise<void>;
}

/** The engine holds as many keys as Redis turned out to, and sees each round at the same time of day. */
export async function measureHitRates(policy: Policy, workload: Workload) {
  const roundTimes: number[] = [];
  const server = await startRealRedis({ "maxmemory-policy": policy });
  const client = new Redis(server.port, LOOPBACK);
  let real: Outcome;
  try {
    real = await play(workload, {
      send: async (commands) =>
        ((await client.pipeline(commands).exec()) ?? []).map(([, answer]) => answer),
      async startRound(round) {
        if (round > 0) await setTimeout(Math.max(0, roundTimes[0] + round * ROUND_MS - Date.now()));
        roundTimes.push(Date.now());
      },
    });
  } finally {
    client.disconnect();
    await server.stop();
  }

  const lab = stillServer({ seed: workload.seed, config: { "maxmemory-policy": policy } });
  lab.server.propagation.sinks.clear();
  const ours = await play(
    { ...workload, residentKeys: Math.round(real.residentKeys) },
    {
      send: (commands) => Promise.resolve(commands.map((command) => lab.run(command))),
      startRound(round) {
        const waited =
          round === 0
            ? (roundTimes[0] - START_MS) % 60_000
            : roundTimes[round] - roundTimes[round - 1];
        return Promise.resolve(lab.wait(waited));
      },
    },
  );
  return { ours, real };
}

async function play(workload: Workload, cache: Cache): Promise<Outcome> {
  const { keys, residentKeys, seconds, readsPerSecond, seed } = workload;
  for (let from = 0; from < residentKeys; from += 100) {
    const count = Math.min(100, residentKeys - from);
    await cache.send(Array.from({ length: count }, (_, i) => store(from + i)));
  }
  const [info] = await cache.send([["info", "memory"]]);
  const used = /used_memory:(\d+)/.exec(String(info))?.[1] ?? "";
  await cache.send([["flushall"], ["config", "set", "maxmemory", used]]);

  const random = new Random(seed);
  const popularity = cumsum(Array.from({ length: keys }, (_, rank) => (rank + 1) ** -SKEW));
  const pick = () => bisectLeft(popularity, random.fraction() * popularity[keys - 1]);
  const rounds = (seconds * 1000) / ROUND_MS;
  const reads = (readsPerSecond * ROUND_MS) / 1000;
  let hits = 0;
  let resident = 0;
  for (let round = 0; round < rounds; round++) {
    await cache.startRound(round);
    const wanted = Array.from({ length: reads }, pick);
    // STRLEN counts as a use, as GET does, and keeps Redis's reply buffers out of its memory.
    const lengths = await cache.send(wanted.map((rank) => ["strlen", keyOf(rank)]));
    const missed = wanted.filter((_, at) => lengths[at] === 0);
    const stored = await cache.send([...missed.map(store), ["dbsize"]]);
    if (round < rounds / 2) continue;
    hits += reads - missed.length;
    resident += Number(stored.at(-1));
  }
  return { hitRate: (100 * hits) / ((reads * rounds) / 2), residentKeys: resident / (rounds / 2) };
}

function keyOf(rank: number) {
  return `item:${String(rank).padStart(6, "0")}`;
}

/** Lives are long, and unrelated to popularity. */
function store(rank: number): Command {
  const life = rank % LASTING === LASTING - 1 ? [] : ["ex", 3600 + ((rank * 7919) % 20)];
  return ["set", keyOf(rank), VALUE, ...life];
}
