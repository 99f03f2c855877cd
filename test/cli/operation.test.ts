import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { testWithRedis } from "../support/compare";
import { findFreePort, LAB_SERVER, LOOPBACK, startServer } from "../support/real-redis";

const run = promisify(execFile);

function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "redis-lab-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

const startOurs = (...flags: string[]) => run(process.execPath, [...LAB_SERVER.slice(1), ...flags]);

test("logfile takes the log, and shutdown-on-sigterm decides about saving", async () => {
  const dir = temporaryFolder();
  const started = startOurs(
    ...["--port", `${await findFreePort()}`, "--dir", dir, "--save", ""],
    ...["--logfile", "redis.log", "--shutdown-on-sigterm", "save"],
  );
  onTestFinished(() => void started.child.kill("SIGKILL"));
  const log = () => readFileSync(join(dir, "redis.log"), "utf8");
  await expect.poll(log, { timeout: 30_000 }).toContain("* Ready to accept connections");
  started.child.kill("SIGTERM");
  expect((await started).stdout).toBe("");
  expect(log()).toMatch(/DB saved on disk\n.*bye bye\.\.\.\n$/);
  expect(existsSync(join(dir, "dump.rdb"))).toBe(true);
});

test("a logfile that cannot be opened stops the start", async () => {
  const path = join(temporaryFolder(), "absent", "redis.log");
  await expect(startOurs("--port", "0", "--logfile", path)).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining("open the log file"),
  });
});

testWithRedis("redis-cli --rdb fetches a snapshot that real Redis loads", async () => {
  const dir = temporaryFolder();
  const debugging = { "enable-debug-command": "yes" };
  const cli = async ({ port }: { port: number }, ...args: string[]) =>
    (await run("redis-cli", ["-h", LOOPBACK, "-p", `${port}`, ...args])).stdout;
  const ours = await startServer(LAB_SERVER, { ...debugging, "repl-diskless-sync-delay": "0" });
  onTestFinished(() => ours.stop());
  await cli(ours, "DEBUG", "POPULATE", "20000");
  await cli(ours, "--rdb", join(dir, "dump.rdb"));
  const real = await startServer(["redis-server"], { ...debugging, dir });
  onTestFinished(() => real.stop());
  expect(await cli(real, "DBSIZE")).toBe("20000\n");
  expect(await cli(real, "DEBUG", "DIGEST")).toBe(await cli(ours, "DEBUG", "DIGEST"));
});
