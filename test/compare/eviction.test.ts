import { beforeAll, expect } from "vitest";
import type { Reply } from "../../src/common/resp/reply";
import { loadLua } from "../../src/engine/scripting/loader";
import {
  compareCommands,
  compareGenerated,
  compareTest,
  type Dice,
  type Link,
  masked,
  type Step,
  testWithRedis,
} from "../support/compare";
import { measureHitRates, POLICIES } from "./hit-rate";

const KEYS = ["a", "b", "c", "d"];

beforeAll(loadLua);

function field(info: Reply, name: string) {
  return Number(new RegExp(`${name}:(\\d+)`).exec(JSON.stringify(info))?.[1]);
}

const counter = (name: string) => masked("INFO", (info) => field(info, name));

/** The two servers start from different amounts, so each gets a limit above its own. */
async function leaveRoom(client: Link, bytes: number) {
  const used = await client.ask("INFO memory");
  const limit = (info: Reply) => `CONFIG SET maxmemory ${field(info, "used_memory") + bytes}`;
  await client.ask(limit(used.ours), limit(used.real));
}

testWithRedis("each policy's hit rate is within 3 points of Redis's", async () => {
  const workload = { keys: 10_000, residentKeys: 1500, seconds: 4, readsPerSecond: 4000, seed: 1 };
  const results = await Promise.all(POLICIES.map((policy) => measureHitRates(policy, workload)));
  for (const [at, { ours, real }] of results.entries()) {
    expect(Math.abs(ours.hitRate - real.hitRate), POLICIES[at]).toBeLessThan(3);
    expect(ours.residentKeys / real.residentKeys, POLICIES[at]).toBeCloseTo(1, 1);
  }
  const hitRate = (policy) => results[POLICIES.indexOf(policy)].ours.hitRate;
  expect(hitRate("allkeys-lfu")).toBeGreaterThan(hitRate("allkeys-random") + 3);
});

function anyCommand(dice: Dice): Step {
  const [key, other] = [dice.pick(KEYS), dice.pick(KEYS)];
  return dice.pick([
    ...[`SET ${key} 1`, `SET ${key} 1 EX 1000`, `APPEND ${key} 1`, `INCR ${key}`, `GET ${key}`],
    ...[`GETDEL ${key}`, `GETEX ${key} PERSIST`, `GETSET ${key} 2`, `MSETNX ${key} 1 ${other} 2`],
    ...[`RPUSH ${key} x y`, `LPOP ${key}`, `LSET ${key} 0 z`, `LMOVE ${key} ${other} LEFT LEFT`],
    ...[
      `SADD ${key} 1 2`,
      `SREM ${key} 1`,
      `SMOVE ${key} ${other} 2`,
      `SUNIONSTORE ${key} ${other}`,
    ],
    ...[
      `HSET ${key} f 1`,
      `HDEL ${key} f`,
      `ZADD ${key} 1 m`,
      `ZPOPMIN ${key}`,
      `XADD ${key} 1-* f v`,
    ],
    ...[
      `XTRIM ${key} MAXLEN 0`,
      `SORT ${key} ALPHA`,
      `SORT_RO ${key} ALPHA`,
      `COPY ${key} ${other}`,
    ],
    ...[
      `DEL ${key}`,
      `UNLINK ${key}`,
      `EXPIRE ${key} 1000`,
      `RENAME ${key} ${other}`,
      `TYPE ${key}`,
    ],
    ...[`MOVE ${key} 1`, `SELECT ${dice.below(2)}`, `SET ${key}`, "DBSIZE", "PING", "PUBLISH c m"],
  ]);
}

/** A limit of one byte is never met, so both servers evict all that the policy allows. */
function shortageSteps(dice: Dice): Step[] {
  const limit = `CONFIG SET maxmemory ${dice.chance(0.6) ? 0 : 1}`;
  if (dice.chance(0.1)) return [limit, "PING"];
  if (dice.chance(0.03)) return [`CONFIG SET maxmemory-policy ${dice.pick(POLICIES)}`, "PING"];
  if (dice.chance(0.02)) return [counter("evicted_keys"), counter("total_error_replies")];
  if (dice.chance(0.85)) return [anyCommand(dice)];
  return [
    ...dice.maybe(0.5, `WATCH ${dice.pick(KEYS)}`),
    ...dice.maybe<Step>(0.3, "CONFIG SET maxmemory 1", "CONFIG SET maxmemory 0"),
    "MULTI",
    ...dice.many(0, 3, () => anyCommand(dice)),
    ...dice.maybe(0.2, limit, "SET a 1"),
    dice.pick(["EXEC", "EXEC", "DISCARD"]),
  ];
}

compareGenerated("commands and transactions when memory is short", { length: 2000 }, shortageSteps);

compareTest(
  "memory that runs out after queueing aborts only a transaction that needs more",
  async (pair) => {
    const [writer, reader, admin] = [
      await pair.connect(),
      await pair.connect(),
      await pair.connect(),
    ];
    await writer.run(["SET k v", "MULTI", "SET k w"]);
    await reader.run(["MULTI", "GET k", "DEL k"]);
    await admin.run(["CONFIG SET maxmemory 1"]);
    expect(JSON.stringify(await writer.run(["EXEC"]))).toMatch(/EXECABORT.*OOM/);
    expect(await reader.run(["EXEC"])).toEqual([["v", 1]]);
  },
);

compareCommands(
  "volatile-ttl takes the nearest deadline first, and says so",
  [
    ...[
      "SET lasting v",
      "SET late v EX 3000",
      "SET soon v EX 1000",
      "SELECT 3",
      "SET mid v EX 2000",
    ],
    ...[
      "CONFIG SET maxmemory 1",
      "SET k v",
      "DBSIZE",
      "SELECT 0",
      "KEYS *",
      counter("evicted_keys"),
    ],
    ...["CONFIG RESETSTAT", counter("evicted_keys")],
  ],
  { events: true, config: { "maxmemory-policy": "volatile-ttl" } },
);

compareTest(
  "a pause holds eviction back",
  async (pair) => {
    const client = await pair.connect();
    await client.run(["SET k v", "CLIENT PAUSE 100000 WRITE", "CONFIG SET maxmemory 1"]);
    await pair.sleep(20);
    expect(await client.run(["DBSIZE", "CLIENT UNPAUSE", "DBSIZE"])).toMatchObject([1, {}, 0]);
  },
  { config: { "maxmemory-policy": "allkeys-lru" } },
);

compareTest("a value that would not fit is refused before it is stored", async (pair) => {
  const client = await pair.connect();
  await leaveRoom(client, 300_000);
  const [, stored] = await client.run([["SET", "k", "x".repeat(1_000_000)], "EXISTS k"]);
  expect(stored).toBe(0);
});

compareTest("a full table waits to grow while the new one would pass the limit", async (pair) => {
  const client = await pair.connect();
  const tableSizes = masked("DEBUG HTSTATS 0", (text) =>
    JSON.stringify(text).match(/table size: \d+/g),
  );
  await client.run(["DEBUG POPULATE 65536"]);
  await leaveRoom(client, 500_000);
  expect(JSON.stringify(await client.run(["SET one more", tableSizes]))).not.toContain("131072");
  await leaveRoom(client, 2_000_000);
  expect(JSON.stringify(await client.run(["SET two more", tableSizes]))).toContain("131072");
});

compareTest(
  "maxmemory-clients drops the largest client that is not spared",
  async (pair) => {
    const [spared, large, small] = [
      await pair.connect(),
      await pair.connect(),
      await pair.connect(),
    ];
    const queue = (bytes: number) =>
      Array.from({ length: bytes / 10_000 }, () => ["SET", "k", "x".repeat(10_000)]);
    await spared.run(["CLIENT NO-EVICT on", "MULTI", ...queue(900_000)]);
    await large.run(["MULTI", ...queue(600_000)]);
    await small.run(["CONFIG SET maxmemory-clients 1200kb", "PING"]);
    await pair.sleep(20);
    expect([spared.closed, large.closed, small.closed]).toEqual([false, true, false]);
    await small.run([counter("evicted_clients")]);
  },
  { config: { "maxmemory-clients": "10mb" } },
);

compareCommands("a script goes by the memory that there was when it began", [
  ...["SET old v", "CONFIG SET maxmemory 1"],
  ...["redis.call('set', 'k', 'v')", "redis.call('del', 'old') redis.call('set', 'k', 'v')"].map(
    (script) => ["EVAL", script, 0],
  ),
  ["EVAL", "#!lua\nreturn 1", 0],
  ["EVAL", "#!lua flags=allow-oom\nreturn redis.call('set', 'j', 'v')", 0],
  "MGET old k j",
]);

compareTest(
  "nothing is evicted inside a script",
  async (pair) => {
    const client = await pair.connect();
    await client.run(["EVAL return 0"]);
    await leaveRoom(client, 300_000);
    const script =
      "for i = 1, 20 do redis.call('setrange', i, 100000, 'x') end return redis.call('dbsize')";
    expect(await client.run([["EVAL", script, 0]])).toEqual([20]);
    const { ours, real } = await client.ask("DBSIZE");
    expect(Math.max(Number(ours), Number(real))).toBeLessThan(5);
  },
  { config: { "maxmemory-policy": "allkeys-lru", "maxmemory-eviction-tenacity": "100" } },
);

async function compareLazyFreed(client: Link) {
  await expect
    .poll(async () => field((await client.ask("INFO")).real, "lazyfree_pending_objects"))
    .toBe(0);
  await client.run([counter("lazyfreed_objects"), counter("lazyfree_pending_objects")]);
}

compareTest("the same deletions go to the background thread", async (pair) => {
  const client = await pair.connect();
  const members = (count: number) => Array.from({ length: count }, (_, i) => `m${i}`);
  const fills = [
    ...[64, 65].map((count) => ["SADD", "k", ...members(count)]),
    ...[64, 65].map((count) => ["RPUSH", "k", ...members(count)]),
    ...[128, 129].map((count) => ["ZADD", "k", ...members(count).flatMap((m) => [1, m])]),
    ["SET", "k", "x".repeat(100_000)],
  ];
  const removals = {
    "lazyfree-lazy-user-del": ["DEL k", "UNLINK k"],
    "lazyfree-lazy-server-del": ["SET k v", "RENAME other k"],
    "lazyfree-lazy-expire": ["PEXPIREAT k 1"],
    "lazyfree-lazy-user-flush": ["FLUSHALL", "FLUSHDB SYNC", "FLUSHDB ASYNC"],
    "lazyfree-lazy-eviction": ["CONFIG SET maxmemory 1"],
  };
  await client.run(["CONFIG SET list-max-listpack-size 1 maxmemory-policy allkeys-lru"]);
  for (const [setting, commands] of Object.entries(removals)) {
    for (const choice of ["yes", "no"]) {
      const reset = ["CONFIG SET maxmemory 0", "FLUSHALL SYNC", "SET other v"];
      const steps = commands.flatMap((removal) =>
        fills.flatMap((fill) => [...reset, fill, removal]),
      );
      await client.run([`CONFIG SET ${setting} ${choice}`, ...steps]);
      await compareLazyFreed(client);
    }
  }
});

compareTest("so do many scripts, and many functions", async (pair) => {
  const client = await pair.connect();
  for (const count of [64, 65]) {
    const numbers = Array.from({ length: count }, (_, i) => i);
    const library = numbers.map((i) => `redis.register_function('f${i}', function() end)`);
    await client.run([
      ...numbers.map((i) => ["SCRIPT", "LOAD", `return ${i}`]),
      ["FUNCTION", "LOAD", `#!lua name=many\n${library.join("\n")}`],
      ...["number_of_cached_scripts", "number_of_functions", "number_of_libraries"].map(counter),
      ...["SCRIPT FLUSH ASYNC", "FUNCTION FLUSH ASYNC"],
    ]);
    await compareLazyFreed(client);
  }
});
