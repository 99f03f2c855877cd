// Rows of docs/limits.md whose code has no test file of its own for them.
import { expect, test } from "vitest";
import { runCommand } from "../src/cli/run";
import { encodeReply } from "../src/common/resp/encode";
import { clusterMode } from "../src/engine/cluster/mode";
import { processCommand } from "../src/engine/server/dispatch";
import { Group } from "./support/group";
import { stillServer } from "./support/still-server";

test("a script's reply nests 500 deep", () => {
  const { run } = stillServer();
  const nested = (depth) => run(["EVAL", `local t=7 for i=1,${depth} do t={t} end return t`, 0]);
  expect(encodeReply(nested(500), 2)).toBe(`${"*1\r\n".repeat(500)}:7\r\n`);
  expect(encodeReply(nested(100_000), 2)).toMatch(/^(\*1\r\n){501}-ERR reached lua stack limit/);
});

test("a cluster node refuses an epoch or a message past its limit", () => {
  const group = new Group();
  const { server } = group.add("A", { mode: clusterMode });
  const run = (...argv) => processCommand(server.createClient({ send() {} }), argv).text;
  expect(run("CLUSTER", "SET-CONFIG-EPOCH", `${1e15 + 1}`)).toContain(`up to ${1e15}`);
  expect(run("CLUSTER", "SET-CONFIG-EPOCH", `${1e15}`)).toBe("OK");
  expect(run("PUBLISH", "news", "x".repeat(2 ** 28))).toContain("up to 256 MB");
});

test("a headless run is refused more than an hour", async () => {
  await expect(runCommand(["io-threads", "--duration", "3601"])).rejects.toThrow("at most 3600");
});
