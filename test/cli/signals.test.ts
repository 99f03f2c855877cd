import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { LAB_SERVER, LOOPBACK, startServer } from "../support/real-redis";

const PATIENCE = { timeout: 30_000 };

async function start(dir) {
  const server = await startServer(LAB_SERVER, { dir, save: "3600 1", "busy-reply-threshold": 1 });
  const client = new Redis({ port: server.port, host: LOOPBACK, retryStrategy: () => null });
  client.on("error", () => undefined);
  onTestFinished(() => void server.process.kill("SIGKILL"));
  return { ...server, client };
}

/** Saves `from` = 1, and sends SIGINT while a script is between its two writes. */
async function interrupt(wait) {
  const dir = mkdtempSync(join(tmpdir(), "redis-lab-signals-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  const server = await start(dir);
  await server.client.mset("from", 1, "to", 0);
  await server.client.save();
  const script = `redis.call('decr', 'from') ${wait} redis.call('incr', 'to')`;
  server.client.eval(script, 0).catch(() => undefined);
  const exited = once(server.process, "exit");
  await expect.poll(server.log, PATIENCE).toContain("Slow script detected");
  server.process.kill("SIGINT");
  const saved = () => exited.then(async () => (await start(dir)).client.mget("from", "to"));
  return { server, saved };
}

test("a signal saves once the script in progress has ended", async () => {
  const { saved } = await interrupt("for i = 1, 1e8 do end");
  expect(await saved()).toEqual(["0", "1"]);
});

test("a second signal gives up on an endless script, and leaves the snapshot alone", async () => {
  const { server, saved } = await interrupt("while true do end");
  await expect.poll(server.log, PATIENCE).toContain("Send the signal again");
  server.process.kill("SIGINT");
  expect(await saved()).toEqual(["1", "0"]);
});
