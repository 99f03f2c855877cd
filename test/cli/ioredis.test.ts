import { once } from "node:events";
import { Redis as Redis5 } from "ioredis";
import { Redis as Redis6 } from "ioredis-6";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { LOOPBACK } from "../support/real-redis";
import { describeOnBothServers, poll, serverForSuite } from "../support/running-server";
import { ADD_SCRIPT, EVERY_BYTE, LIBRARY, NAMES, PASSWORD } from "./client-samples";

// ioredis speaks RESP3 from version 6 on.
const CLIENTS = [
  { version: 5, Redis: Redis5, protocol: 2 },
  { version: 6, Redis: Redis6, protocol: 2 },
  { version: 6, Redis: Redis6, protocol: 3 },
];

describeOnBothServers((program) => {
  const server = serverForSuite(program, { requirepass: PASSWORD });

  describe.each(CLIENTS)("ioredis $version in RESP$protocol", ({ Redis, protocol }) => {
    function open(options = {}) {
      const target = { host: LOOPBACK, port: server().port, password: PASSWORD };
      const opened = new Redis({ ...target, protocol, retryStrategy: () => null, ...options });
      onTestFinished(() => opened.disconnect());
      return opened;
    }
    let client: ReturnType<typeof open>;
    beforeEach(async () => {
      client = open();
      await client.flushall();
    });

    test("connects with a name and a database, and quits", async () => {
      const named = open({ connectionName: "shop", db: 3 });
      expect(await named.client("INFO")).toMatch(RegExp(`name=shop .*db=3 .*resp=${protocol}`));
      expect(await named.quit()).toBe("OK");
    });

    test("is told of a wrong password, and signs in as an ACL user", async () => {
      const [error] = await once(open({ password: "wrong" }).on("error", String), "error");
      expect(error.message).toMatch(/^WRONGPASS/);
      await client.acl("SETUSER", "reader", "reset", "on", ">pw", "~*", "+@all", "-@write");
      const reader = open({ username: "reader", password: "pw" });
      expect(await reader.get("k")).toBeNull();
      await expect(reader.set("k", "v")).rejects.toThrow(/^NOPERM/);
    });

    test("reads maps, sets, doubles and streams", async () => {
      await client.hset("user", { name: "Ada", born: 1815 });
      expect(await client.hgetall("user")).toEqual({ name: "Ada", born: "1815" });
      await client.sadd("digits", 2, 1);
      expect(await client.smembers("digits")).toEqual(["1", "2"]);
      await client.zadd("board", 1.5, "a", "inf", "b");
      expect(await client.zrange("board", 0, -1, "WITHSCORES")).toEqual(["a", "1.5", "b", "inf"]);
      await client.xadd("log", "1-1", "f", "v");
      expect(await client.xread("STREAMS", "log", 0)).toEqual([["log", [["1-1", ["f", "v"]]]]]);
    });

    test("pipelines, with an error in the middle", async () => {
      const pipeline = client.pipeline();
      for (let i = 0; i < 2000; i++) pipeline.incr("n");
      const results = await pipeline.lpush("n", "x").get("n").exec();
      expect(results.slice(0, 2000)).toEqual(Array.from({ length: 2000 }, (_, i) => [null, i + 1]));
      expect(results[2000][0].message).toMatch(/^WRONGTYPE/);
      expect(results[2001]).toEqual([null, "2000"]);
    });

    test("runs a transaction, unless a watched key has changed", async () => {
      expect((await client.multi().set("n", 1).incr("n").exec()).flat()).toEqual([
        null,
        "OK",
        null,
        2,
      ]);
      await client.watch("n");
      await open().incr("n");
      expect(await client.multi().del("n").exec()).toBeNull();
      expect(await client.get("n")).toBe("3");
    });

    test.each([
      ["subscribe", "news", "publish", "message", ["news", "你好"]],
      ["psubscribe", "n*", "publish", "pmessage", ["n*", "news", "你好"]],
      ["ssubscribe", "news", "spublish", "smessage", ["news", "你好"]],
    ])("hears a message after %s", async (subscribe, name, publish, event, expected) => {
      const listener = open();
      await listener[subscribe](name);
      const [heard] = await Promise.all([once(listener, event), client[publish]("news", "你好")]);
      expect(heard).toEqual(expected);
    });

    test("blocks until a push or a timeout", async () => {
      const popped = open().blpop("jobs", 0);
      await poll(() => client.info("clients")).toContain("blocked_clients:1");
      await client.rpush("jobs", "first");
      expect(await popped).toEqual(["jobs", "first"]);
      expect(await client.blpop("jobs", 0.01)).toBeNull();
    });

    test("scans keys and members", async () => {
      await client.mset(NAMES.flatMap((name) => [name, "v"]));
      await client.sadd("names", NAMES);
      for (const pages of [client.scanStream({ match: "name:*" }), client.sscanStream("names")]) {
        expect([...new Set((await pages.toArray()).flat())].sort()).toEqual(NAMES);
      }
    });

    test("keeps binary keys and values", async () => {
      const key = EVERY_BYTE.subarray(0, 256);
      await client.set(key, EVERY_BYTE);
      expect((await client.getBuffer(key)).equals(EVERY_BYTE)).toBe(true);
      expect(await client.randomkeyBuffer()).toEqual(key);
    });

    test("defines a script, and sends it again after SCRIPT FLUSH", async () => {
      client.defineCommand("add", { numberOfKeys: 1, lua: ADD_SCRIPT });
      expect(await client.add("n", 2)).toEqual([2, '["2"]']);
      expect(await client.add("n", 3)).toEqual([5, '["3"]']);
      await client.script("FLUSH");
      expect(await client.add("n", 4)).toEqual([9, '["4"]']);
    });

    test("loads and calls a function", async () => {
      expect(await client.function("LOAD", "REPLACE", LIBRARY)).toBe("shop");
      expect(await client.fcall("restock", 1, "stock", "tea", 7)).toBe(7);
    });

    if (protocol === 2) {
      test("hears of tracked keys on a second connection", async () => {
        const listener = open();
        await client.client("TRACKING", "ON", "REDIRECT", await listener.client("ID"));
        await listener.subscribe("__redis__:invalidate");
        await client.get("price");
        const [heard] = await Promise.all([once(listener, "message"), open().set("price", 1)]);
        expect(heard).toEqual(["__redis__:invalidate", "price"]);
      });
    }
  });
});
