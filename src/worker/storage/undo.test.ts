import { expect, test } from "vitest";
import { openTab, reload, SANDBOX, useFreshProfiles } from "../../../test/support/stored-sandbox";
import { LabDriver } from "../../../test/support/lab-driver";

useFreshProfiles();

const LOAD = `FUNCTION LOAD "#!lua name=tea\\nredis.register_function('brew', function() return 'oolong' end)"`;

const undo = (tab) => tab.manage({ type: "undo", takenMs: tab.storage.undo[0].takenMs });

async function otherDump() {
  const other = await LabDriver.open(SANDBOX);
  await other.type("SET imported yes");
  return (await other.lab.sandboxFiles()).get("dump.rdb");
}

test.each([
  ["flushall", (tab) => tab.type("FLUSHALL ASYNC")],
  ["flushdb", (tab) => tab.type("FLUSHDB")],
  [
    "flushall",
    async (tab) => {
      for (const line of ["MULTI", "FLUSHALL", "SET after 1", "EXEC"]) await tab.type(line);
    },
  ],
  ["reset", (tab) => tab.manage({ type: "reset" })],
  ["import", async (tab) => tab.manage({ type: "import", rdb: await otherDump() })],
  [
    "fork",
    async (tab) => {
      await tab.act({ type: "seek", time: 50e6 });
      await tab.type("SET scratch 1");
      await tab.act({ type: "keep" });
    },
  ],
])("%s can be undone after a reload, and redone", async (reason, change) => {
  let tab = await openTab();
  await tab.type("CONFIG SET hz 20");
  await tab.wait(100);
  await tab.type("RPUSH teas oolong matcha");
  const before = await tab.type("DEBUG DIGEST");
  await change(tab);
  const after = await tab.type("DEBUG DIGEST");
  expect(after).not.toBe(before);

  tab = await reload(tab);
  expect(await tab.type("DEBUG DIGEST")).toBe(after);
  expect(tab.storage.undo).toMatchObject([{ reason, keys: 1 }]);
  await undo(tab);
  tab = await reload(tab);
  expect(await tab.type("DEBUG DIGEST")).toBe(before);
  await undo(tab);
  expect(await tab.type("DEBUG DIGEST")).toBe(after);
  expect(await tab.type("CONFIG GET hz")).toContain("20");
});

test("five snapshots are kept, and empty data pushes out none", async () => {
  const tab = await openTab();
  for (let keys = 1; keys <= 7; keys++) {
    for (let key = 0; key < keys; key++) await tab.type(`SET ${key} x`);
    await tab.type("FLUSHALL");
    await tab.type("FLUSHALL");
    await tab.manage({ type: "reset" });
  }
  await tab.manage({ type: "import", rdb: await otherDump() });
  expect(tab.storage.undo.map(({ keys }) => keys)).toEqual([0, 7, 6, 5, 4, 3]);
});

test("a refused flush, a replayed one and one in the AOF take no snapshot", async () => {
  const tab = await openTab();
  await tab.type("SET tea oolong");
  await tab.type("FLUSHDB NOW");
  expect(tab.storage.undo).toEqual([]);
  await tab.type("FLUSHDB");
  await tab.type("DEBUG LOADAOF");
  await tab.wait(100);
  await tab.act({ type: "seek", time: tab.transport.now - 1 });
  expect(tab.storage.undo).toHaveLength(1);
});

test("an import that does not load changes nothing", async () => {
  const tab = await openTab();
  await tab.type("SET tea oolong");
  const rdb = (await otherDump()).slice(0, -12);
  await expect(tab.manage({ type: "import", rdb })).rejects.toThrow();
  expect(await tab.type("GET tea")).toBe("oolong");
  expect(tab.storage.undo).toEqual([]);
});

test("an import with the AOF off is kept as a snapshot, and frees a blocked console", async () => {
  const tab = await openTab();
  await tab.type("CONFIG SET appendonly no");
  await tab.type("BLPOP jobs 0", 2);
  await tab.manage({ type: "import", rdb: await otherDump() });
  expect(tab.last(2)).toMatchObject({ kind: "closed", state: { mode: "ready" } });
  expect(await (await reload(tab)).type("GET imported")).toBe("yes");
});

test.each([
  ["functionFlush", (tab) => tab.type("FUNCTION FLUSH")],
  ["reset", (tab) => tab.manage({ type: "reset" })],
])(
  "a library with no key beside it is data that %s lets go of, and undo brings back",
  async (reason, change) => {
    let tab = await openTab();
    await tab.type(LOAD);
    tab = await reload(tab);
    await change(tab);
    tab = await reload(tab);
    expect(await tab.type("FUNCTION LIST")).toBe("(empty array)");
    expect(tab.storage.undo).toMatchObject([{ reason, keys: 0, libraries: 1 }]);
    await undo(tab);
    expect(await tab.type("FCALL brew 0")).toBe("oolong");
  },
);

test("a restart with default settings keeps the libraries", async () => {
  const tab = await openTab();
  await tab.type(LOAD);
  await tab.type("CONFIG SET appendonly no");
  await tab.act({ type: "restartWithDefaults", side: 0 });
  await tab.wait(1000);
  expect(await (await reload(tab)).type("FCALL brew 0")).toBe("oolong");
});

test.each([
  ["a limit below the data", ["maxmemory-policy allkeys-lru", "maxmemory 100kb"]],
  ["a policy that starts to evict", ["maxmemory 100kb", "maxmemory-policy allkeys-random"]],
])("%s can be undone, which lifts the limit", async (_, settings) => {
  let tab = await openTab();
  await tab.type("DEBUG POPULATE 3000");
  for (const setting of settings) await tab.type(`CONFIG SET ${setting}`);
  await tab.wait(200);
  await tab.type("PING");
  await tab.wait(200);
  tab = await reload(tab);
  expect(await tab.type("DBSIZE")).toBe("(integer) 0");
  expect(tab.storage.undo).toMatchObject([{ reason: "eviction", keys: 3000 }]);
  await undo(tab);
  expect(await tab.type("SET one more")).toBe("OK");
  expect(await (await reload(tab)).type("DBSIZE")).toBe("(integer) 3001");
});

test("data restored under a limit that evicts it is still there to restore", async () => {
  const tab = await openTab();
  for (const line of ["DEBUG POPULATE 3000", "FLUSHALL"]) await tab.type(line);
  await tab.type("CONFIG SET maxmemory 100kb maxmemory-policy allkeys-lfu");
  await undo(tab);
  await tab.type("PING");
  await tab.wait(200);
  expect(await tab.type("DBSIZE")).toBe("(integer) 0");
  await undo(tab);
  expect(await tab.type("DBSIZE")).toBe("(integer) 3000");
});

test("a cache that evicts as it fills takes no undo point, nor does its reload", async () => {
  let tab = await openTab();
  await tab.type("CONFIG SET maxmemory 1200kb maxmemory-policy allkeys-lru");
  const fill = async (from) => {
    for (let n = from; n < from + 80; n++) await tab.type(`SETRANGE key:${n} 5000 x`);
  };
  await fill(0);
  tab = await reload(tab);
  await fill(80);
  expect(await tab.type("INFO stats")).toMatch(/evicted_keys:[1-9]/);
  expect(tab.storage.undo).toEqual([]);
});
