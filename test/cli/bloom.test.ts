import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { takeModuleFlags } from "../../src/cli/server-arguments";
import { createRedis } from "../../src/library";
import { LAB_SERVER, LOOPBACK, startServer } from "../support/real-redis";

test.each([
  ["--port 1", "--port 1", 0],
  ["--bloom --port 1", "--port 1", 1],
  ["--bloom redis.conf", "redis.conf", 1],
  ["--port 1 --bloom no", "--port 1", 0],
  ["--bloom=yes --port 1", "--port 1", 1],
])("the flags %s", (given, rest, count) => {
  const { args, modules } = takeModuleFlags(given.split(" "));
  expect([args.join(" "), modules.length]).toEqual([rest, count]);
});

test("redis-lab server --bloom has the module", async () => {
  const server = await startServer(LAB_SERVER, { bloom: "yes", "enable-module-command": "local" });
  onTestFinished(server.stop);
  const client = new Redis({ port: server.port, host: LOOPBACK });
  onTestFinished(() => client.disconnect());
  expect(await client.call("BF.MADD", "f", "a", "a")).toEqual([1, 0]);
  const listed = [["name", "bf", "ver", 80602, "path", "", "args", []]];
  expect(await client.call("MODULE", "LIST")).toEqual(listed);
  expect(await client.call("HELLO")).toContainEqual(listed);
  expect(await client.info("modules")).toContain("module:name=bf,ver=80602,");
  await expect(client.call("MODULE", "LOAD", "json.so")).rejects.toThrow("cannot run native code");
  await expect(client.call("MODULE", "UNLOAD", "bf")).rejects.toThrow("can't unload");
});

test("createRedis has it unless told otherwise", async () => {
  const [redis, plain] = [await createRedis(), await createRedis({ bloom: false })];
  expect(redis.call("BF.ADD", "f", "a")).toBe(1);
  expect(redis.call("COMMAND", "LIST", "FILTERBY", "MODULE", "bf")).toHaveLength(11);
  expect(() => redis.call("MODULE", "LOAD", "json.so")).toThrow("enable-module-command");
  expect(() => plain.call("BF.ADD", "f", "a")).toThrow("unknown command");
  expect(plain.call("MODULE", "LIST")).toEqual([]);
  expect(plain.call("COMMAND", "COUNT")).toBe(Number(redis.call("COMMAND", "COUNT")) - 11);
  const payload = redis.callBytes("DUMP", "f") as Uint8Array;
  expect(() => plain.call("RESTORE", "f", 0, payload)).toThrow("Bad data format");
});
