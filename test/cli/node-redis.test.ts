import { createClient, defineScript, RESP_TYPES, WatchError } from "redis";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { LOOPBACK } from "../support/real-redis";
import { describeOnBothServers, poll, serverForSuite } from "../support/running-server";
import { ADD_SCRIPT, EVERY_BYTE, LIBRARY, NAMES, PASSWORD } from "./client-samples";

describeOnBothServers((program) => {
  const server = serverForSuite(program, { requirepass: PASSWORD });

  describe.each([2, 3] as const)("node-redis in RESP%i", (RESP) => {
    function open(options = {}) {
      const socket = { host: LOOPBACK, port: server().port, reconnectStrategy: false };
      const opened = createClient({ socket, password: PASSWORD, RESP, ...options });
      onTestFinished(() => void (opened.isOpen && opened.destroy()));
      return opened.connect();
    }
    let client: Awaited<ReturnType<typeof open>>;
    beforeEach(async () => {
      client = await open();
      await client.flushAll();
    });

    test("connects with a name and a database", async () => {
      const named = await open({ name: "shop", database: 3 });
      expect(await named.clientInfo()).toMatchObject({ name: "shop", db: 3, resp: RESP });
    });

    test("is told of a wrong password, and signs in as an ACL user", async () => {
      await expect(open({ password: "wrong" })).rejects.toThrow(/WRONGPASS/);
      await client.aclSetUser("reader", ["reset", "on", ">pw", "~*", "+@all", "-@write"]);
      const reader = await open({ username: "reader", password: "pw" });
      expect(await reader.get("k")).toBeNull();
      await expect(reader.set("k", "v")).rejects.toThrow(/^NOPERM/);
    });

    test("reads maps, sets, doubles and streams", async () => {
      await client.hSet("user", { name: "Ada", born: 1815 });
      expect(await client.hGetAll("user")).toEqual({ name: "Ada", born: "1815" });
      await client.sAdd("digits", ["2", "1"]);
      expect(await client.sMembers("digits")).toEqual(["1", "2"]);
      const scores = [1.5, Infinity].map((score) => ({ score, value: `at ${score}` }));
      await client.zAdd("board", scores);
      expect(await client.zRangeWithScores("board", 0, -1)).toEqual(scores);
      await client.xAdd("log", "1-1", { f: "v" });
      expect(await client.xRead({ key: "log", id: "0" })).toEqual([
        { name: "log", messages: [{ id: "1-1", message: { f: "v" } }] },
      ]);
    });

    test("pipelines, with an error in the middle", async () => {
      const counted = Promise.all(Array.from({ length: 2000 }, () => client.incr("n")));
      const [refused, last] = [client.lPush("n", "x"), client.get("n")];
      await expect(refused).rejects.toThrow(/^WRONGTYPE/);
      expect(await counted).toEqual(Array.from({ length: 2000 }, (_, i) => i + 1));
      expect(await last).toBe("2000");
    });

    test("runs a transaction, unless a watched key has changed", async () => {
      expect(await client.multi().set("n", 1).incr("n").exec()).toEqual(["OK", 2]);
      await client.watch("n");
      await (await open()).incr("n");
      await expect(client.multi().del("n").exec()).rejects.toThrow(WatchError);
      expect(await client.get("n")).toBe("3");
    });

    test.each([
      ["subscribe", "news", "publish"],
      ["pSubscribe", "n*", "publish"],
      ["sSubscribe", "news", "sPublish"],
    ])("hears a message after %s", async (subscribe, name, publish) => {
      const hear = vi.fn();
      await (await open())[subscribe](name, hear);
      await client[publish]("news", "你好");
      await poll(() => hear.mock.calls).toEqual([["你好", "news"]]);
    });

    test("blocks until a push or a timeout", async () => {
      const popped = (await open()).blPop("jobs", 0);
      await poll(() => client.info("clients")).toContain("blocked_clients:1");
      await client.rPush("jobs", "first");
      expect(await popped).toEqual({ key: "jobs", element: "first" });
      expect(await client.blPop("jobs", 0.01)).toBeNull();
    });

    test("scans keys and members", async () => {
      await client.mSet(NAMES.flatMap((name) => [name, "v"]));
      await client.sAdd("names", NAMES);
      for (const pages of [
        client.scanIterator({ MATCH: "name:*" }),
        client.sScanIterator("names"),
      ]) {
        const seen = [];
        for await (const page of pages) seen.push(...page);
        expect([...new Set(seen)].sort()).toEqual(NAMES);
      }
    });

    test("keeps binary keys and values", async () => {
      const binary = client.withTypeMapping({ [RESP_TYPES.BLOB_STRING]: Buffer });
      const key = EVERY_BYTE.subarray(0, 256);
      await binary.set(key, EVERY_BYTE);
      expect((await binary.get(key)).equals(EVERY_BYTE)).toBe(true);
      expect(await binary.randomKey()).toEqual(key);
    });

    test("defines a script, and sends it again after SCRIPT FLUSH", async () => {
      const add = defineScript({
        SCRIPT: ADD_SCRIPT,
        NUMBER_OF_KEYS: 1,
        parseCommand: (parser, key, amount) => parser.push(key, amount),
      });
      const scripted = await open({ scripts: { add } });
      expect(await scripted.add("n", "2")).toEqual([2, '["2"]']);
      await client.scriptFlush();
      expect(await scripted.add("n", "3")).toEqual([5, '["3"]']);
    });

    test("loads, lists and calls a function", async () => {
      expect(await client.functionLoad(LIBRARY, { REPLACE: true })).toBe("shop");
      expect(await client.functionList()).toMatchObject([
        { library_name: "shop", functions: [{ name: "restock" }] },
      ]);
      expect(await client.fCall("restock", { keys: ["stock"], arguments: ["tea", "7"] })).toBe(7);
    });

    if (RESP === 3) {
      test("caches on the client until the server invalidates", async () => {
        const caching = await open({ clientSideCache: { ttl: 0, maxEntries: 0 } });
        await client.set("price", "1");
        await client.configResetStat();
        for (let i = 0; i < 3; i++) expect(await caching.get("price")).toBe("1");
        expect(await client.info("commandstats")).toContain("cmdstat_get:calls=1,");
        await client.set("price", "2");
        await poll(() => caching.get("price")).toBe("2");
        await client.flushAll();
        await poll(() => caching.get("price")).toBeNull();
      });
    }
  });
});
