import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { configFromArguments } from "./server-arguments";

test("the default is loopback on Redis's port", () => {
  expect(configFromArguments([])).toMatchObject({ bind: ["127.0.0.1"], port: 6379 });
});

test("flags override the file", () => {
  const folder = mkdtempSync(join(tmpdir(), "redis-lab-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "redis.conf");
  writeFileSync(file, "\ufeff# Saved on Windows\r\nport 7000\r\nmaxmemory 1mb\r\n");
  const config = configFromArguments([file, "--port", "7001"]);
  expect(config).toMatchObject({ port: 7001, maxmemory: 1024 * 1024 });
});

test.each([
  [["--port=7000"], { port: 7000 }],
  [["--port 7000"], { port: 7000 }],
  [["--bind", "127.0.0.1", "-::1"], { bind: ["127.0.0.1", "-::1"] }],
  [["--list-max-listpack-size", "-1"], { "list-max-listpack-size": -1 }],
  [["--requirepass", "two words"], { requirepass: "two words" }],
  [["--save", "--port", "1"], { save: [], port: 1 }],
])("%j is understood", (args, expected) => {
  expect(configFromArguments(args)).toMatchObject(expected);
});

test.each([
  [["--port"], "--port needs a value"],
  [["--requirepass", "two", "words"], "--requirepass takes one value"],
  [["--port", "many"], "Bad setting 'port'"],
  [["--prot", "1"], "Bad setting 'prot'"],
  [["-p", "1"], 'Expected a flag such as --port, not "-p"'],
  [["absent.conf"], 'Cannot read "absent.conf": no such file'],
])("%j is refused", (args, message) => {
  expect(() => configFromArguments(args)).toThrow(message);
});
