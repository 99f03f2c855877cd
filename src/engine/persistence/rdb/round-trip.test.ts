import fc from "fast-check";
import { expect, test } from "vitest";
import { Dice } from "../../../../test/support/dice";
import { anyData, load, save, SMALL_THRESHOLDS } from "../../../../test/support/rdb-files";
import { START_MS, stillServer } from "../../../../test/support/still-server";
import { Digest } from "../../../common/digest";
import { digestServer } from "../../inspect/digest";
import { TAB_LIMITS } from "../../limits";
import type { Server } from "../../server/server";
import { StreamValue } from "../../values/stream";
import { encodeAsCommands } from "../aof/as-commands";
import { replayAof } from "../aof/replay";
import { encodeRdb } from "./write";

const seeds = fc.integer({ min: 1 });

function filled(seed: number, config = {}) {
  const still = stillServer({ config: { ...SMALL_THRESHOLDS, ...config } });
  anyData(new Dice(seed), 30).forEach(still.run);
  return still;
}

function rebuiltFromCommands(original: Server) {
  const { server } = stillServer();
  Array.from(replayAof(server, Buffer.concat(encodeAsCommands(original).chunks)));
  return server;
}

/** All that a file keeps, in an order that does not depend on hash tables. */
function contents({ databases }: Server) {
  const keys = new Map<string, unknown>();
  for (const { id, values, deadlines } of databases) {
    values.observe(({ key, value }) => {
      const elements = value.elements(0, value.length).map((element) => JSON.stringify(element));
      keys.set(`${id} ${key}`, {
        type: value.type,
        deadline: deadlines.peek(key)?.value,
        elements:
          value.encoding === "hashtable" || value.type === "set" || value.type === "hash"
            ? elements.sort()
            : elements,
        stream: value instanceof StreamValue && [
          value.lastId,
          value.maxDeletedId,
          value.entriesAdded,
        ],
      });
    });
  }
  return keys;
}

test("what is saved loads back, under any thresholds, compressed or not", () => {
  fc.assert(
    fc.property(seeds, fc.boolean(), fc.boolean(), (seed, rdbcompression, small) => {
      const { server } = filled(seed, { rdbcompression });
      const bytes = save(server);
      const loaded = load(bytes, { config: small ? SMALL_THRESHOLDS : {} });
      expect(contents(loaded.server)).toEqual(contents(server));
      expect(loaded.result).toEqual({ end: bytes.length, version: 10, keys: 30, expired: 0 });
    }),
    { numRuns: 40 },
  );
});

test("the commands that spell a data set build it again", () => {
  fc.assert(
    fc.property(seeds, (seed) => {
      const { server } = filled(seed);
      expect(contents(rebuiltFromCommands(server))).toEqual(contents(server));
    }),
    { numRuns: 20 },
  );
});

test("the commands rebuild a stream whose last id was moved below a deleted one", () => {
  const { server, run } = stillServer();
  ["XADD s 5-0 f v", "XDEL s 5-0", "XSETID s 1-0"].forEach(run);
  expect(contents(rebuiltFromCommands(server))).toEqual(contents(server));
});

test("a server filled to its limits, with values of the greatest length, loads its own file", () => {
  const limits = { ...TAB_LIMITS, valueBytes: 1000, dataBytes: 10_000 };
  const { server, run } = stillServer({ limits });
  while (typeof run(["RPUSH", "list", "x".repeat(limits.valueBytes)]) === "number");
  expect(server.memory.dataBytes).toBeGreaterThan(limits.dataBytes);
  expect(contents(load(save(server), { limits }).server)).toEqual(contents(server));
});

test("encoding moves no bucket of a table that is being rehashed", () => {
  const { server, run } = stillServer();
  for (let i = 0; i < 66; i++) {
    run(["SET", `key:${i}`, "v", "EX", 100]);
    run(["HSET", "h", i, "x".repeat(70)]);
  }
  const [{ values, deadlines }] = server.databases;
  const state = () => {
    const digest = new Digest();
    digestServer(server, digest);
    return [JSON.stringify(digest), values.rehashIndex, deadlines.rehashIndex];
  };
  const before = state();
  encodeRdb(server);
  encodeAsCommands(server);
  expect(deadlines.target).toBeDefined();
  expect(state()).toEqual(before);
});

test("a large file comes in chunks, and reports its progress as it loads", () => {
  const { server, run } = stillServer();
  const dice = new Dice(1);
  const large = dice.bytes(100_000) + "ab".repeat(100_000);
  run(["SET", "large", large]);
  for (let i = 0; i < 2000; i++) run(["SET", i, dice.bytes(100)]);
  expect(Math.max(...encodeRdb(server).chunks.map(({ length }) => length))).toBe(65_536);
  const loaded = load(save(server));
  expect(loaded.run("GET large")).toBe(large);
  expect(loaded.progress.length).toBeGreaterThan(2);
  expect(loaded.server.memory.dataBytes).toBe(server.memory.dataBytes);
  expect(loaded.server.databases[0].values.target).toBeUndefined();
});

test("keys whose time has passed are dropped, unless an AOF needs them", () => {
  const { server, run } = stillServer();
  ["SET soon v PX 10", "SET later v PX 20", "SET never v"].forEach(run);
  run("SET far v PXAT 9223372036854775807");
  const nowMs = START_MS + 20;
  expect(load(save(server), { nowMs }).result).toMatchObject({ keys: 3, expired: 1 });
  expect(load(save(server), { nowMs, keepExpired: true }).result.keys).toBe(4);
  expect(load(save(server)).run("PEXPIRETIME far")).toBe(9223372036854775807n);
});

test("idle times and frequencies are kept by the policies that use them", () => {
  const lru = { config: { "maxmemory-policy": "allkeys-lru" } } as const;
  const lfu = { config: { "maxmemory-policy": "allkeys-lfu", "lfu-log-factor": 0 } } as const;
  const [idleLru, frequencyLfu, idleDefault] = [lru, lfu, {}].map((options) => {
    const { server, run, wait } = stillServer(options);
    ["SET k v", "GET k", "GET k"].forEach(run);
    wait(15_000);
    run("PING");
    return load(save(server), options).run(options === lfu ? "OBJECT FREQ k" : "OBJECT IDLETIME k");
  });
  expect([idleLru, frequencyLfu, idleDefault]).toEqual([15, 7, 0]);
});

test("without rdbchecksum the checksum is zero, which any server accepts", () => {
  const bytes = save(filled(1, { rdbchecksum: false }).server);
  expect([...bytes.subarray(-9)]).toEqual([255, 0, 0, 0, 0, 0, 0, 0, 0]);
  expect(load(bytes).result.keys).toBe(30);
});

test("loading says where the RDB ended, and shares no memory with the file", () => {
  const { server } = filled(2, { rdbcompression: false });
  const rdb = save(server);
  const bytes = Buffer.concat([rdb, Buffer.from("*1\r\n$4\r\nPING\r\n")]);
  const loaded = load(bytes);
  bytes.fill(0);
  expect(loaded.result.end).toBe(rdb.length);
  expect(contents(loaded.server)).toEqual(contents(server));
});
