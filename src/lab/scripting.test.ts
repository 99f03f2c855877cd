import { afterEach, expect, test, vi } from "vitest";
import { toArgv } from "../../test/support/steps";

const SANDBOX = { scenario: "sandbox", seed: 1 };
const SET = `EVAL "return redis.call('set', 'k', tostring({}))" 0`;

afterEach(() => {
  vi.restoreAllMocks();
  vi.resetModules();
});

/** A lab in a worker that has just started. */
async function freshLab() {
  vi.resetModules();
  const { LabDriver } = await import("../../test/support/lab-driver");
  const loader = await import("../engine/scripting/loader");
  const driver = await LabDriver.open(SANDBOX);
  await driver.act({ type: "pause" });
  const digest = () => driver.lab.current.player.timeline.branch.head.worlds[0].summary.digest;
  return { driver, digest, ...loader };
}

test("a run is the same whether Lua is there already, comes on first use, or comes for a restore", async () => {
  const [early, late, restored] = [await freshLab(), await freshLab(), await freshLab()];
  await early.loadLua();
  for (const { driver } of [early, late]) await driver.type("SET a 1");
  expect(late.isLuaLoaded()).toBe(false);
  for (const { driver } of [early, late]) expect(await driver.type(SET)).toBe("OK");
  expect(late.digest()).toBe(early.digest());

  const { journal, transport } = late.driver;
  await restored.driver.settle((await restored.driver.lab.restore(journal, transport.now)).update);
  expect(restored.digest()).toBe(early.digest());
});

test("time stands still while Lua loads, and a failure leaves nothing in the journal", async () => {
  const { driver } = await freshLab();
  await driver.act({ type: "play" });
  let fail;
  const compiling = new Promise((started) => {
    vi.spyOn(WebAssembly, "compile").mockImplementationOnce(() => {
      started(undefined);
      return new Promise((_, reject) => (fail = reject));
    });
  });
  driver.take(await driver.lab.act({ type: "command", argv: toArgv(SET), console: 1, side: 0 }));
  await compiling;
  const { now } = driver.transport;
  await driver.wait(200);
  expect(driver.transport.now).toBe(now);
  fail(new Error("offline"));
  await driver.settle(await driver.lab.tick());
  expect(driver.last(1)).toMatchObject({ kind: "noLua", state: { mode: "ready" } });
  expect(driver.journal.inputs).toEqual([]);
  expect(await driver.type(SET)).toBe("OK");
});

test("protected calls give their own results, however often the script is paused", async () => {
  const { driver } = await freshLab();
  const script = [
    "local function f(i) for _ = 1, i % 97 do end if i % 50 == 0 then error(i, 0) end return i end",
    "local sum, failed = 0, 0",
    "for i = 1, 5000 do local _, ok, a = pcall(pcall, f, i) local _, b = pcall(f, i)",
    "sum = sum + a + b if not ok then failed = failed + 1 end end",
    "return sum .. ' ' .. failed",
  ].join(" ");
  expect(await driver.type(`EVAL "${script}" 0`)).toBe(`${5000 * 5001} 100`);
});

test.each([
  ["", "SCRIPT KILL"],
  ["redis.call('incr', 'n')", "SHUTDOWN NOSAVE"],
])("an endless script tells even a paused console its way out: %s", async (write, wayOut) => {
  const { driver } = await freshLab();
  await driver.type("CONFIG SET busy-reply-threshold 20");
  await driver.type(`EVAL "${write} while true do end" 0`);
  expect(driver.last(1)).toMatchObject({ kind: "longScript", state: { script: wayOut } });
  expect(await driver.type("GET n", 2)).toContain("BUSY");
  await driver.type(wayOut, 2);
  await driver.act({ type: "startServer", side: 0 });
  expect(await driver.type("GET n", 2)).toBe("(nil)");
});
