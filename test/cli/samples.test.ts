import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { execFileSync } from "node:child_process";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { LAB_SERVER, LOOPBACK, startServer } from "../support/real-redis";
import { hasSamples, listSamples, samplePath } from "../support/samples";

if (!hasSamples) test.skip("the sample files are absent");

for (const { file, format, keys, digest } of listSamples()) {
  if (!format.includes("AOF")) continue;
  test(`redis-lab server starts from ${file}`, async () => {
    const dir = mkdtempSync(join(tmpdir(), "redis-lab-sample-"));
    onTestFinished(() => rmSync(dir, { recursive: true }));
    const name = file.endsWith(".aof") ? "appendonly.aof" : "appendonlydir";
    cpSync(samplePath(file), join(dir, name), { recursive: true });
    execFileSync("chmod", ["-R", "u+w", dir]);
    const server = await startServer(LAB_SERVER, {
      dir,
      appendonly: "yes",
      "enable-debug-command": "yes",
    });
    onTestFinished(server.stop);
    const client = new Redis({ port: server.port, host: LOOPBACK });
    onTestFinished(() => client.disconnect());
    const counts = [...(await client.info("keyspace")).matchAll(/keys=(\d+)/g)];
    expect(counts.reduce((sum, [, count]) => sum + Number(count), 0)).toBe(keys);
    expect(await client.call("DEBUG", "DIGEST")).toBe(digest);
  });
}
