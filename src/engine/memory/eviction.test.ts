import fc from "fast-check";
import { expect, test } from "vitest";
import { stillServer } from "../../../test/support/still-server";
import type { Config } from "../config/settings";
import type { EvictionEvent } from "../trace";
import { EvictionPool } from "./eviction-pool";

const VALUE = "v".repeat(1000);

/** A hundred keys, one a second, and then a limit with room for little more. */
function full(policy: Config["maxmemory-policy"], config: Partial<Config> = {}) {
  const still = stillServer({
    config: { "maxmemory-policy": policy, "enable-debug-command": "yes", ...config },
  });
  for (let i = 0; i < 100; i++) {
    still.run(`SET old:${i} ${VALUE} ${i % 2 === 0 ? `EX ${9000 - 10 * i}` : ""}`);
    still.wait(1000);
  }
  still.server.config.maxmemory = still.server.memory.usedBytes + 2000;
  const add = (count: number) =>
    Array.from({ length: count }, (_, i) => still.run(`SET new:${i} ${VALUE}`));
  const gone = () =>
    Array.from({ length: 100 }, (_, i) => i).filter((i) => still.run(`EXISTS old:${i}`) === 0);
  return { ...still, add, gone };
}

const EXHAUSTIVE = { "maxmemory-samples": 1000 };

test("the pool holds the sixteen highest scores, in order", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(30), { maxLength: 60, size: "max" }), (scores) => {
      const pool = new EvictionPool();
      for (const score of scores) pool.offer({ db: 0, key: "k", score });
      expect(pool.candidates.map(({ score }) => score)).toEqual(
        scores.sort((a, b) => a - b).slice(-16),
      );
    }),
  );
});

test("with samples enough, LRU takes the longest idle and volatile-ttl the soonest to die", () => {
  const lru = full("allkeys-lru", EXHAUSTIVE);
  lru.run("GET old:0");
  lru.add(5);
  expect(lru.gone()).toEqual([1, 2, 3]);
  const ttl = full("volatile-ttl", EXHAUSTIVE);
  ttl.add(5);
  expect(ttl.gone()).toEqual([94, 96, 98]);
});

test("LFU keeps old keys that are often read through a flood of new ones", () => {
  const { run, add, gone } = full("allkeys-lfu");
  for (let round = 0; round < 50; round++) run("MGET old:0 old:1 old:2");
  add(300);
  expect(gone().length).toBeGreaterThan(80);
  expect(run("EXISTS old:0 old:1 old:2")).toBe(3);
});

test.each(["volatile-lru", "volatile-lfu", "volatile-random", "volatile-ttl"] as const)(
  "%s refuses writes once the keys with a deadline have run out",
  (policy) => {
    const { add, gone } = full(policy);
    expect(add(60).at(-1)).toMatch(/^OOM/);
    expect(gone()).toEqual(Array.from({ length: 50 }, (_, i) => 2 * i));
  },
);

test.each([
  [false, "DEL"],
  [true, "UNLINK"],
])(
  "with lazy eviction %s, each victim is propagated as %s, ahead of the command",
  (lazily, removal) => {
    const { propagated } = full("allkeys-lru", { ...EXHAUSTIVE, "lazyfree-lazy-eviction": lazily });
    const large = `SET k ${"x".repeat(3500)}`;
    expect(propagated(large)).toEqual([`${removal} old:0`, `${removal} old:1`, large]);
  },
);

test("the probe shows each choice, and listening changes none", () => {
  const [watched, unwatched] = [full("allkeys-lru"), full("allkeys-lru")];
  const events: EvictionEvent[] = [];
  watched.server.trace = (event) => event.kind === "eviction" && events.push(event);
  watched.add(30);
  unwatched.add(30);
  expect(watched.gone()).toEqual(unwatched.gone());
  expect(events).toHaveLength(watched.server.stats.evictedKeys);
  for (const { sampled, pool, victim } of events) {
    expect(sampled).toHaveLength(5);
    expect(pool.every(({ score }) => score <= victim.score)).toBe(true);
    expect(watched.run(["EXISTS", victim.key])).toBe(0);
  }
  expect(events.at(-1)?.pool).toEqual(watched.server.memory.eviction.victims.pool.candidates);
});

test("nothing is evicted between the commands of a transaction", () => {
  const { run, server } = full("allkeys-lru");
  ["MULTI", "SETRANGE big 50000 x", "DBSIZE"].forEach(run);
  expect(run("EXEC")).toEqual([50_001, 101]);
  expect(server.stats.evictedKeys).toBe(0);
  expect(run("DBSIZE")).toBeLessThan(60);
});

test.each([true, false])(
  "the AOF, with an RDB preamble: %s, and a snapshot hold what eviction left",
  (preamble) => {
    const config = {
      "aof-use-rdb-preamble": preamble,
      "list-compress-depth": 1,
      "list-max-listpack-size": 2,
    };
    const { run, add, server, wait } = full("allkeys-lru", config);
    const settle = () => {
      wait(1000);
      while (server.loop.step());
    };
    run("CONFIG SET appendonly yes");
    settle();
    add(40);
    [
      "DEBUG QUICKLIST-PACKED-THRESHOLD 500",
      `RPUSH l a b ${VALUE} ${"c".repeat(99)} d ${VALUE} e`,
      "PING",
    ].forEach(run);
    const digest = run("DEBUG DIGEST");
    expect(server.stats.evictedKeys).toBeGreaterThan(30);
    server.config.maxmemory = 0;
    for (const reload of ["DEBUG LOADAOF", "BGREWRITEAOF", "DEBUG LOADAOF", "DEBUG RELOAD"]) {
      expect(run(reload)).toMatch(/^(OK|Background)/);
      settle();
      expect(run("DEBUG DIGEST")).toBe(digest);
    }
  },
);

test("loading an AOF evicts nothing, however low the limit", () => {
  const first = stillServer({ config: { appendonly: true } });
  first.server.start();
  ["SET a 1", "SET b 2", "INCR a"].forEach(first.run);
  first.server.shutDown();
  const config = { appendonly: true, maxmemory: 1, "maxmemory-policy": "allkeys-lru" } as const;
  const { server } = stillServer({ config, disk: first.server.host.disk });
  expect(server.start()).toBeUndefined();
  expect([server.databases[0].values.size, server.stats.evictedKeys]).toEqual([2, 0]);
});
