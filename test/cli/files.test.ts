import { execFile, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { testWithRedis } from "../support/compare";
import { findFreePort, LAB_SERVER, LOOPBACK, startServer } from "../support/real-redis";

const run = promisify(execFile);
const REAL = ["redis-server"];
const MANIFEST = "appendonlydir/appendonly.aof.manifest";

const WRITES = [
  ["SET", "greeting", "你好\r\n\0"],
  ["SET", "session", "x", "PXAT", "4000000000000"],
  ["INCRBYFLOAT", "price", "1.5"],
  ["RPUSH", "list", ...Array.from({ length: 300 }, (_, i) => `item ${i}`)],
  ["BLPOP", "list", "0"],
  ["SELECT", "5"],
  ["MULTI"],
  ["HSET", "user", "name", "Ada", "visits", "1"],
  ["SADD", "numbers", "1", "2", "3"],
  ["EXEC"],
  ["ZADD", "scores", "0.1", "a", "inf", "b"],
  ["XADD", "events", "1-1", "kind", "click"],
  ["XGROUP", "CREATE", "events", "readers", "0"],
  ["SREM", "numbers", "absent"],
];

function newFolder() {
  const dir = mkdtempSync(join(tmpdir(), "redis-lab-files-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

async function start(program, dir, config = {}) {
  const server = await startServer(program, { dir, "enable-debug-command": "yes", ...config });
  const client = new Redis({ port: server.port, host: LOOPBACK, retryStrategy: () => null });
  client.on("error", () => undefined);
  const stop = async () => {
    client.disconnect();
    await server.stop();
  };
  onTestFinished(stop);
  return {
    ...server,
    client,
    stop,
    digest: () => client.call("DEBUG", "DIGEST"),
    async write(commands) {
      for (const [name, ...args] of commands) await client.call(name, args);
    },
    childDone: () =>
      expect
        .poll(() => client.info("persistence"), { timeout: 20_000 })
        .not.toMatch(/(in_progress|scheduled):1/),
  };
}

for (const [direction, writer, reader] of [
  ["real Redis loads what we write", LAB_SERVER, REAL],
  ["we load what real Redis writes", REAL, LAB_SERVER],
]) {
  testWithRedis(`${direction}: a snapshot`, async () => {
    const dir = newFolder();
    const first = await start(writer, dir);
    await first.write([...WRITES, ["BGSAVE"]]);
    await first.childDone();
    const digest = await first.digest();
    await first.stop();
    expect((await run("redis-check-rdb", [join(dir, "dump.rdb")])).stdout).toContain(
      "RDB looks OK",
    );
    expect(await (await start(reader, dir)).digest()).toBe(digest);
  });

  for (const preamble of ["yes", "no"]) {
    testWithRedis(`${direction}: a rewritten AOF after kill -9, preamble ${preamble}`, async () => {
      const dir = newFolder();
      const config = { appendonly: "yes", "aof-use-rdb-preamble": preamble };
      const first = await start(writer, dir, {
        ...config,
        appendonly: "no",
        appendfsync: "always",
      });
      await first.write([...WRITES, ["CONFIG", "SET", "appendonly", "yes"], ["INCR", "during"]]);
      await first.childDone();
      await first.write([
        ["BGREWRITEAOF"],
        ["XREADGROUP", "GROUP", "readers", "ada", "STREAMS", "events", ">"],
      ]);
      await first.childDone();
      await first.write([["SPOP", "numbers"]]);
      const digest = await first.digest();
      await first.stop();
      const checked = await run("redis-check-aof", [join(dir, MANIFEST)]);
      expect(checked.stdout).toContain("All AOF files and manifest are valid");
      const second = await start(reader, dir, config);
      expect(await second.digest()).toBe(digest);
      await second.client.select(5);
      expect((await second.client.xpending("events", "readers"))[0]).toBe(1);
    });
  }
}

testWithRedis("the same commands leave the same increment and manifests as in Redis", async () => {
  const seen = [];
  for (const program of [LAB_SERVER, REAL]) {
    const dir = newFolder();
    const read = (path) => readFileSync(join(dir, path), "latin1");
    const server = await start(program, dir, { appendonly: "yes", appendfsync: "always" });
    await server.write(WRITES);
    const before = [read(MANIFEST), read("appendonlydir/appendonly.aof.1.incr.aof")];
    await server.write([["BGREWRITEAOF"]]);
    await server.childDone();
    seen.push([...before, read(MANIFEST), readdirSync(dir)]);
  }
  expect(seen[0]).toEqual(seen[1]);
});

testWithRedis("the saving commands answer as Redis's do", async () => {
  const seen = [];
  for (const program of [LAB_SERVER, REAL]) {
    const { client, childDone } = await start(program, newFolder());
    const replies = [];
    for (const batch of [
      ["SAVE", "BGSAVE x", "BGSAVE", "BGSAVE", "SAVE", "BGREWRITEAOF"],
      ["BGREWRITEAOF", "BGREWRITEAOF", "BGSAVE", "BGSAVE SCHEDULE"],
      ["MULTI", "BGSAVE", "BGREWRITEAOF", "EXEC", "MULTI", "SAVE", "EXEC"],
      ["SET k v", "DEBUG RELOAD", "GET k", "DEBUG LOADAOF", "GET k"],
    ]) {
      const sent = batch.map((line) => line.split(" "));
      // One write, so that no cron tick falls between the commands.
      const pipeline = client.pipeline(sent.map((argv) => ["call", ...argv]));
      replies.push(await pipeline.exec());
      await childDone();
    }
    seen.push(replies.flat().map(([error, reply]) => error?.message ?? reply));
  }
  expect(seen[0]).toEqual(seen[1]);
});

test("SIGTERM saves, and the next start has the data", async () => {
  const dir = newFolder();
  const first = await start(LAB_SERVER, dir, { save: "3600 1" });
  await first.write([["SET", "k", "v"]]);
  first.process.kill("SIGTERM");
  expect(await once(first.process, "exit")).toEqual([0, null]);
  expect(await (await start(LAB_SERVER, dir)).client.get("k")).toBe("v");
});

test("a file that cannot be read stops the start, and is left as it was", async () => {
  const dir = newFolder();
  writeFileSync(join(dir, "dump.rdb"), "REDIS0010\xfa");
  const before = readFileSync(join(dir, "dump.rdb"));
  const flags = ["--dir", dir, "--port", `${await findFreePort()}`];
  const { status, stdout } = spawnSync(LAB_SERVER[0], [...LAB_SERVER.slice(1), ...flags], {
    encoding: "utf8",
  });
  expect([status, stdout]).toEqual([
    1,
    expect.stringContaining("Fatal error loading the DB from dump.rdb"),
  ]);
  expect(readFileSync(join(dir, "dump.rdb"))).toEqual(before);
});
