import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Redis } from "ioredis";
import { expect, onTestFinished } from "vitest";
import { testWithRedis } from "../support/compare";
import { LAB_SERVER, LOOPBACK, startServer } from "../support/real-redis";

testWithRedis("an ACL file goes from the lab to Redis and back", async () => {
  const dir = mkdtempSync(join(tmpdir(), "redis-lab-acl-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  writeFileSync(join(dir, "users.acl"), "user default off\r\nuser root on >secret ~* +@all\r\n");
  const open = async (program: readonly string[]) => {
    const server = await startServer(program, { dir, aclfile: "users.acl" });
    const login = { username: "root", password: "secret", retryStrategy: () => null };
    const client = new Redis({ host: LOOPBACK, port: server.port, ...login });
    onTestFinished(() => (client.disconnect(), server.stop()));
    return client;
  };
  const ours = await open([...LAB_SERVER, "--rename-command", "FLUSHALL", ""]);
  await expect(ours.flushall()).rejects.toThrow("unknown command");
  const password = await ours.acl("GENPASS");
  expect(password).toMatch(/^[\da-f]{64}$/);
  await ours.acl("SETUSER", "app", "on", `>${password}`, "%R~café:*", "+@read", "(~log +rpush)");
  await ours.acl("SAVE");
  const saved = readFileSync(join(dir, "users.acl"), "utf8");
  expect(saved).not.toContain(password);

  const real = await open(["redis-server"]);
  expect(await real.acl("LIST")).toEqual(saved.trimEnd().split("\n"));
  await real.acl("SETUSER", "app", "&news", "-keys");
  await real.acl("SAVE");
  const expected = await real.acl("GETUSER", "app");
  await ours.acl("LOAD");
  const reloaded = ours.duplicate();
  onTestFinished(() => reloaded.disconnect());
  expect(await reloaded.acl("GETUSER", "app")).toEqual(expected);
});
