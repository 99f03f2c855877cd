import { expect, test } from "vitest";
import { openTab, reload, useFreshProfiles } from "../../../test/support/stored-sandbox";

useFreshProfiles();

const undo = (tab) => tab.manage({ type: "undo", takenMs: tab.storage.undo[0].takenMs });

/** A tab whose script has replaced the only key and will never end, with the digest from before. */
async function runAway(write = "redis.call('del', 'mine')") {
  const tab = await openTab();
  await tab.type("CONFIG SET busy-reply-threshold 5");
  await tab.type("SET mine safe");
  const digest = await tab.type("DEBUG DIGEST");
  await tab.type(`EVAL "${write} while true do end" 0`, 2);
  expect(await tab.type("PING")).toContain("BUSY");
  return { tab, digest };
}

async function resetAndUndo(tab) {
  await tab.manage({ type: "reset" });
  expect(await tab.type("DBSIZE")).toBe("(integer) 0");
  await undo(tab);
  return tab;
}

async function downloadAndOpen(tab) {
  expect(tab.storage.hasKeys).toBe(true);
  await tab.manage({ type: "import", rdb: (await tab.lab.sandboxFiles()).get("dump.rdb") });
  return tab;
}

const WAYS_OUT = [
  ["a reload", reload],
  ["a reset that is undone", resetAndUndo],
  ["a download that is opened", downloadAndOpen],
];

test.each(WAYS_OUT)("an endless script's writes are not in the data after %s", async (_, leave) => {
  const { tab, digest } = await runAway();
  expect(await (await leave(tab)).type("DEBUG DIGEST")).toBe(digest);
});

test.each(WAYS_OUT)("nor after SHUTDOWN NOSAVE and %s", async (_, leave) => {
  const { tab, digest } = await runAway();
  await tab.type("SHUTDOWN NOSAVE");
  expect(await (await leave(tab)).type("DEBUG DIGEST")).toBe(digest);
});

test("an endless script that has flushed costs no data", async () => {
  const { tab, digest } = await runAway("redis.call('flushall')");
  expect(await (await reload(tab)).type("DEBUG DIGEST")).toBe(digest);
});

test("the past can be visited while a script is busy, and the script is still there afterwards", async () => {
  const { tab, digest } = await runAway();
  const { now } = tab.transport;
  await tab.act({ type: "seek", time: now - 3e6 }, { type: "seek", time: now });
  expect(await tab.type("SCRIPT KILL")).toContain("UNKILLABLE");
  expect(await (await reload(tab)).type("DEBUG DIGEST")).toBe(digest);
});
