import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  newWorker,
  openTab,
  reload,
  storedDatabase,
  storedRecords,
  useFreshProfiles,
} from "../../../test/support/stored-sandbox";
import { stillServer } from "../../../test/support/still-server";
import { dumpOf } from "../../lab/sandbox/data-files";
import { conditionOf } from "../../ui/storage/condition";

useFreshProfiles();

const seconds = async (tab) => Number((await tab.type("TIME")).match(/\d{10}/)[0]);

async function storedBytes() {
  const pages = (await storedRecords()).filter(([key]) => key !== "header");
  return pages.reduce((sum, [, page]) => sum + page.length, 0);
}

test("whatever has been answered is there after a reload, at any point of any session", async () => {
  const line = fc.constantFrom(
    ...["INCR n", "RPUSH list a b", "LPOP list", "SADD set 1 x", "XADD log * a b", "DEL set"],
    ...["SETRANGE big 70000 x", "BGREWRITEAOF", "BGSAVE", "SAVE", "FLUSHDB", "SWAPDB 0 1"],
    ...["CONFIG SET appendfsync always", "CONFIG SET appendfsync everysec"],
  );
  const steps = fc.array(fc.tuple(line, fc.constantFrom(0, 0, 110, 999)), { maxLength: 8 });
  let tab = await openTab();
  await fc.assert(
    fc.asyncProperty(steps, async (session) => {
      for (const [command, pauseMs] of session) {
        await tab.tick(pauseMs);
        await tab.type(command);
      }
      const digest = await tab.type("DEBUG DIGEST");
      tab = await reload(tab);
      expect(await tab.type("DEBUG DIGEST")).toBe(digest);
      expect(tab.storage).toMatchObject({ store: "saved", setAside: false });
    }),
    { seed: 1, numRuns: 40, endOnFailure: true },
  );
});

test("a reply that Redis sends ahead of its AOF write is held back", async () => {
  const tab = await openTab();
  await tab.act({ type: "pause" });
  await tab.type("CONFIG SET appendonly no");
  await tab.type("SET tea oolong");
  await tab.type("CONFIG SET appendonly yes");
  expect(await (await reload(tab)).type("GET tea")).toBe("oolong");
});

test("keys expire while the tab is closed", async () => {
  const tab = await openTab();
  await tab.type("SET brief 1 EX 30");
  await tab.type("SET lasting 1 EX 100");
  const later = await reload(tab, 60_000);
  expect(await later.type("EXISTS brief")).toBe("(integer) 0");
  expect(await later.type("TTL lasting")).toBe("(integer) 40");
});

test("the clock keeps its lead after a fast-forward, even if the system's is set back", async () => {
  const tab = await openTab();
  await tab.act({ type: "speed", speed: 100e9 });
  await tab.wait(1000);
  const ahead = await seconds(tab);
  expect(ahead - tab.realMs / 1000).toBeGreaterThan(60);
  const later = await reload(tab, 10_000);
  expect(await seconds(later)).toBeGreaterThanOrEqual(ahead + 10);
  expect(await seconds(await reload(later, -3_600_000))).toBeGreaterThanOrEqual(ahead + 10);
});

test("a key set while the clock is behind keeps its time to live", async () => {
  const tab = await openTab();
  await tab.act({ type: "pause" });
  await tab.tick(600_000);
  await tab.type("SET tea oolong EX 100");
  expect(await (await reload(tab)).type("TTL tea")).toBe("(integer) 100");
});

test("settings survive, so a stale AOF brings nothing back", async () => {
  const tab = await openTab();
  await tab.type("SET tea old");
  await tab.type("CONFIG SET appendonly no maxmemory 10mb");
  await tab.type("SET tea new");
  expect(tab.storage).toMatchObject({ persistence: "snapshots", unsaved: true });
  await tab.type("SAVE");
  expect(tab.storage.unsaved).toBe(false);
  await tab.type('CONFIG SET save ""');
  const later = await reload(tab);
  expect(await later.type("GET tea")).toBe("new");
  expect(await later.type("CONFIG GET maxmemory")).toContain("10485760");
  expect(later.storage.persistence).toBe("off");
});

test("data that came from the AOF counts as unsaved once the AOF is off", async () => {
  const first = await openTab();
  await first.type("SET tea oolong");
  const tab = await reload(first);
  await tab.type("CONFIG SET appendonly no");
  expect(tab.storage.unsaved).toBe(true);
});

test.each(["dbfilename", "appendfilename", "appenddirname", "dir"])(
  "%s cannot be pointed away from the data",
  async (name) => {
    const tab = await openTab();
    await tab.type("SET tea oolong");
    expect(await tab.type(`CONFIG SET ${name} other`)).toContain("CONFIG SET failed");
    expect(await (await reload(tab)).type("GET tea")).toBe("oolong");
  },
);

test("what is stored follows the data, not the length of its history", async () => {
  const tab = await openTab();
  for (let write = 0; write < 200; write++) {
    await tab.type(`SET tea ${"x".repeat(10_000)}${write}`);
    await tab.tick(50);
  }
  expect(await storedBytes()).toBeLessThan(400_000);
  expect(await (await reload(tab)).type("GETRANGE tea -3 -1")).toBe("199");
});

test("a start rewrites a log whose data has been deleted", async () => {
  const tab = await openTab();
  await tab.type("CONFIG SET rdbcompression no");
  await tab.type("SETRANGE big 1000000 x");
  await tab.type("BGREWRITEAOF");
  await tab.wait(300);
  await tab.type("DEL big");
  expect(await storedBytes()).toBeGreaterThan(1_000_000);
  await (await reload(tab)).wait(400);
  expect(await storedBytes()).toBeLessThan(1000);
});

test("a short log is rewritten once it stands for far more work than the data", async () => {
  const tab = await openTab();
  const rewrites = async () => (await tab.type("INFO persistence")).match(/aof_rewrites:(\d+)/)[1];
  await tab.type("DEBUG POPULATE 200000");
  await tab.wait(1000);
  expect(await rewrites()).toBe("0");
  await tab.type("FLUSHALL");
  await tab.wait(1000);
  expect(await rewrites()).toBe("1");
});

test("an import keeps its data while the AOF is still being turned on", async () => {
  const tab = await openTab();
  await tab.type("CONFIG SET appendonly no");
  await tab.act({ type: "stepThrough", on: true });
  await tab.type("CONFIG SET appendonly yes");
  while (tab.storage.persistence !== "aof") tab.take(await tab.lab.act({ type: "stepForward" }));
  const other = stillServer();
  other.run("SET tea oolong");
  await tab.manage({ type: "import", rdb: dumpOf(other.server) });
  const later = await reload(tab);
  expect([await later.type("GET tea"), later.storage.persistence]).toEqual(["oolong", "aof"]);
});

test("a scenario, the past and a scratch branch store nothing", async () => {
  const tab = await openTab();
  await tab.wait(100);
  await tab.type("SET tea oolong");
  await tab.act({ type: "seek", time: 50e6 });
  await tab.type("SET tea scratch");
  await tab.open({ scenario: "reactor", knobs: { keys: 10, clients: 2 } });
  await tab.type("SET tea scenario");
  expect(await (await reload(tab)).type("GET tea")).toBe("oolong");
});

test("a sandbox stored in format 1 still opens, beside another topology", async () => {
  const fixture = JSON.parse(readFileSync(new URL("format-1.json", import.meta.url), "utf8"));
  const database = await storedDatabase();
  await database.put("records", fixture.header, "header");
  for (const [key, page] of fixture.pages) {
    await database.put("records", Uint8Array.from(Buffer.from(page, "base64")), key);
  }
  // The names of the other topologies' databases begin with this one's.
  const earlier = newWorker();
  await earlier.open({ scenario: "sandbox-replicas" });
  await earlier.type("FLUSHALL");
  const tab = await openTab(fixture.header.clock.realMs + 1000_000);
  expect(tab.storage).toMatchObject({ store: "saved", setAside: false });
  expect(await tab.type("LRANGE teas 0 -1")).toBe("1) oolong\n2) 龙井");
  expect(await tab.type("TTL offer")).toBe("(integer) 2600");
  expect(await tab.type("CONFIG GET hz")).toContain("20");
  await tab.manage({ type: "undo", takenMs: tab.storage.undo[0].takenMs });
  expect(await tab.type("GET flushed")).toBe("earlier");
});

test("a scratch branch is not said to be saved until it is kept", async () => {
  const tab = await openTab();
  await tab.wait(300);
  await tab.act({ type: "seek", time: 1e8 });
  await tab.type("SET tea oolong");
  expect(conditionOf(tab.storage)).toBe("scratch");
  await tab.act({ type: "keep" });
  expect(conditionOf(tab.storage)).toBe("saved");
  expect(await (await reload(tab)).type("GET tea")).toBe("oolong");
});

test("a bind address that redis.conf could not hold is refused, and the data still loads", async () => {
  const tab = await openTab();
  await tab.type("SET tea oolong");
  expect(await tab.type(`CONFIG SET bind '127.0.0.1"'`)).toMatch(/Failed to bind/);
  expect(await (await reload(tab)).type("GET tea")).toBe("oolong");
});
