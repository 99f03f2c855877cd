import { deleteDB } from "idb";
import { expect, test, vi } from "vitest";
import {
  newWorker,
  openTab,
  reload,
  storedDatabase,
  storedRecords,
  useFreshProfiles,
} from "../../../test/support/stored-sandbox";

useFreshProfiles();

async function savedTab() {
  const tab = await openTab();
  await tab.type("SET tea oolong");
  return tab;
}

async function restartWorker(tab) {
  const next = newWorker(tab.realMs + 100);
  await next.settle((await next.lab.restore(tab.journal, tab.transport.now)).update);
  return next;
}

test("a tab never overwrites what another has saved, and can take over", async () => {
  const first = await savedTab();
  const second = await reload(first);
  await second.type("SET tea second");
  await first.type("SET tea first");
  expect(first.storage.store).toBe("elsewhere");

  await first.manage({ type: "reconnect" });
  expect(first.storage).toMatchObject({ store: "saved", undo: [{ reason: "takeOver" }] });
  expect(await first.type("GET tea")).toBe("second");
  await first.manage({ type: "undo", takenMs: first.storage.undo[0].takenMs });
  expect(await (await reload(first)).type("GET tea")).toBe("first");
});

test("a restarted worker goes on saving, from the files that its run began with", async () => {
  const tab = await reload(await savedTab());
  await tab.type("INCR visits");
  await tab.act({ type: "seek", time: 0 });
  const restarted = await restartWorker(tab);
  expect(restarted.storage.store).toBe("saved");
  expect(await (await reload(restarted)).type("MGET tea visits")).toBe("1) oolong\n2) 1");
});

test("a restarted worker leaves newer data alone", async () => {
  const first = await savedTab();
  const second = await reload(first);
  await second.type("SET tea newer");
  const restarted = await restartWorker(first);
  expect(await restarted.type("APPEND tea !")).toBe("(integer) 7");
  expect(restarted.storage.store).toBe("elsewhere");
  expect(await (await reload(second)).type("GET tea")).toBe("newer");
});

test("storage that is dropped mid-run is written again on request", async () => {
  const tab = await savedTab();
  await deleteDB("redis-lab-sandbox-1");
  expect(await tab.type("SET more 1")).toBe("OK");
  expect(tab.storage.store).toBe("dropped");
  await tab.manage({ type: "reconnect" });
  expect(await (await reload(tab)).type("MGET tea more")).toBe("1) oolong\n2) 1");
});

test("storage that was blocked at the start is not overwritten when it comes back", async () => {
  const first = await savedTab();
  vi.spyOn(indexedDB, "databases").mockRejectedValueOnce(new DOMException("", "SecurityError"));
  const tab = await reload(first);
  expect(await tab.type("SET tea unsaved")).toBe("OK");
  expect(tab.storage.store).toBe("blocked");
  await tab.manage({ type: "reconnect" });
  expect(await tab.type("GET tea")).toBe("oolong");
});

const incrementOf = ({ files }) => files.find(({ path }) => path.endsWith(".incr.aof"));

test.each([
  ["a later format", (db, header) => db.put("records", { ...header, format: 2 }, "header")],
  ["a damaged header", (db) => db.put("records", "rubbish", "header")],
  ["no header", (db) => db.delete("records", "header")],
  ["a missing page", (db, { files }) => db.delete("records", [files[0].blob, 0])],
  [
    "files that the server cannot load",
    async (db, header) => {
      const key = [incrementOf(header).blob, 0];
      await db.put("records", (await db.get("records", key)).fill(63, 0, 4), key);
    },
  ],
])("data with %s is set aside untouched", async (_, damage) => {
  const first = await savedTab();
  const database = await storedDatabase();
  await damage(database, await database.get("records", "header"));
  database.close();
  const damaged = await storedRecords();

  const tab = await reload(first);
  expect(await tab.type("DBSIZE")).toBe("(integer) 0");
  await tab.type("SET fresh 1");
  const later = await reload(tab);
  expect(await later.type("GET fresh")).toBe("1");
  expect(later.storage).toMatchObject({ store: "saved", setAside: true });
  expect(await storedRecords()).toEqual(damaged);
  const salvaged = Buffer.concat([...(await later.lab.setAsideFiles()).values()]);
  expect(salvaged.toString()).toContain("oolong");

  await later.manage({ type: "discardSetAside" });
  const last = await reload(later);
  expect(last.storage.setAside).toBe(false);
  expect(await last.type("GET fresh")).toBe("1");
});

test("data that keeps ending the worker can be set aside before it is loaded", async () => {
  const tab = newWorker((await savedTab()).realMs + 100);
  await tab.lab.setStoredAside("sandbox");
  await tab.open({ scenario: "sandbox" });
  expect(await tab.type("DBSIZE")).toBe("(integer) 0");
  expect(tab.storage.setAside).toBe(true);
});
