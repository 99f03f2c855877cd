import { expect, test } from "vitest";
import { LabDriver } from "../../../test/support/lab-driver";

async function suggestionAfter(...lines) {
  const lab = await LabDriver.open({ scenario: "sandbox" });
  await lab.act({ type: "watch", views: { suggestion: {} } });
  for (const line of lines) await lab.type(line);
  return lab.frame.worlds[0].views.suggestion;
}

test("nothing is suggested before a command, or after one that does not exist", async () => {
  expect(await suggestionAfter()).toBeUndefined();
  expect(await suggestionAfter("FROBNICATE")).toBeUndefined();
});

test.each([
  ["inspector", ["hset user name ada"]],
  ["inspector", ["SET ex px"]],
  ["inspector", ["SET k v", "LPUSH k v"]],
  ["expiry", ["SET k v NX px 500"]],
  ["expiry", ["TTL k"]],
  ["keys", ["DBSIZE"]],
  ["memory", ["MEMORY USAGE k"]],
  ["persistence", ["CONFIG SET appendfsync no"]],
  ["eviction", ["CONFIG SET MAXMEMORY-policy allkeys-lru"]],
  ["eviction", ["CONFIG SET maxmemory 1", "SET k v"]],
  ["clients", ["MULTI", "SET k v"]],
  ["clients", ["BLPOP queue 0"]],
  ["clients", ["SUBSCRIBE news"]],
  ["inspector", ["RPUSH queue job", "BLPOP queue 0"]],
  ["latency", ["CONFIG SET slowlog-log-slower-than 10", "DEBUG POPULATE 5000", "KEYS *"]],
  ["loop", ["PING"]],
])("%s explains %j", async (panel, lines) => {
  expect((await suggestionAfter(...lines)).panels[0]).toBe(panel);
});
