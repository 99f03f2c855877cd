import { expect, test } from "vitest";
import { LabDriver } from "../../test/support/lab-driver";

const sandbox = () => LabDriver.open({ scenario: "sandbox" });

test("Enter gets an answer while paused, and the world stays paused", async () => {
  const page = await sandbox();
  await page.act({ type: "pause" });
  expect(await page.type("SET greeting 你好")).toBe("OK");
  expect(await page.type("GET greeting")).toBe("你好");
  expect(page.transport.playing).toBe(false);
});

test("step through queues a command, and steps bring its reply", async () => {
  const page = await sandbox();
  await page.act({ type: "stepThrough", on: true });
  expect(await page.type("PING")).toBe("");
  expect(page.last(1)).toMatchObject({ state: { mode: "waiting" } });
  let steps = 0;
  for (; page.printed(1) === "" && steps < 30; steps++) await page.act({ type: "stepForward" });
  expect(page.printed(1)).toBe("PONG");
  expect(steps).toBeGreaterThan(5);
});

test("a blocked console says what it waits for, and another can wake it", async () => {
  const page = await sandbox();
  await page.type("BLPOP jobs 5");
  expect(page.last(1)).toMatchObject({ kind: "blocked", keys: ["jobs"], timeoutMs: 5000 });
  await page.type("RPUSH jobs mail", 2);
  await page.wait(16);
  expect(page.printed(1)).toBe("1) jobs\n2) mail");
});

test("after Ctrl-C a blocked client takes no element, and is back in its database", async () => {
  const page = await sandbox();
  await page.act({ type: "pause" });
  await page.type("SELECT 3");
  await page.type("BLPOP jobs 0");
  await page.act({ type: "interrupt", console: 1, side: 0 });
  expect(page.last(1).state).toMatchObject({ mode: "ready", db: 3 });
  await page.type("SELECT 3", 2);
  await page.type("RPUSH jobs mail", 2);
  expect(await page.type("LLEN jobs")).toBe("(integer) 1");
});

test.each(["2", "3"])("a subscriber hears messages as pushes in RESP%s", async (protocol) => {
  const page = await sandbox();
  await page.type(`HELLO ${protocol}`);
  await page.type("SUBSCRIBE news sport");
  expect(page.last(1).state.mode).toBe("subscribed");
  await page.type("PUBLISH sport goal", 2);
  await page.wait(16);
  expect(page.last(1).kind).toBe("push");
  expect(page.printed(1)).toMatch(/1\) message\n2\) sport\n3\) goal$/);
});

test("a command that is owed no reply frees the console", async () => {
  const page = await sandbox();
  await page.type("CLIENT REPLY OFF");
  expect(await page.type("SET a 1")).toBe("");
  expect(page.last(1).state.mode).toBe("ready");
  expect(await page.type("CLIENT REPLY ON")).toBe("OK");
});

test("a huge reply comes in windows, with a count of the rest", async () => {
  const page = await sandbox();
  await page.type("DEBUG POPULATE 1200");
  await page.type("KEYS *");
  expect(page.last(1)).toMatchObject({ remainingLines: 700 });
  await page.act({ type: "more", console: 1, side: 0 }, { type: "more", console: 1, side: 0 });
  expect(page.last(1)).toMatchObject({ remainingLines: 0 });
  expect(page.printed(1)).toMatch(/\n1200\) key:\d+$/);
});

test("MONITOR under load is thinned, and every line is shown or counted", async () => {
  const page = await LabDriver.open({ scenario: "io-threads" });
  await page.type("MONITOR");
  await page.act({ type: "speed", speed: Infinity });
  const [{ metrics }] = await page.playToEnd();
  await page.act({ type: "interrupt", console: 1, side: 0 });
  const shown = page.events.filter(({ kind }) => kind === "push").length;
  const skipped = page.events.reduce((sum, { count = 0 }) => sum + count, 0);
  expect(shown).toBeLessThan(metrics.requests / 10);
  expect((shown + skipped) / metrics.requests).toBeCloseTo(1, 1);
});

test("at real time a slow command takes its time, and holds up the other console", async () => {
  const page = await sandbox();
  expect(await page.type("DEBUG SLEEP 0.5")).toBe("");
  expect(await page.type("PING", 2)).toBe("");
  await page.wait(600);
  expect([page.printed(1), page.printed(2)]).toEqual(["OK", "PONG"]);
});

test("Ctrl-C during a slow command frees the console, and skips no time", async () => {
  const page = await sandbox();
  await page.type("DEBUG SLEEP 30");
  await page.act({ type: "interrupt", console: 1, side: 0 });
  expect(page.last(1).state.mode).toBe("ready");
  expect(page.transport.now).toBeLessThan(1e9);
});

test.each([{ type: "cancel" }, { type: "interrupt", console: 1, side: 0 }])(
  "$type ends the wait for a slow reply while the other side is busy",
  async (action) => {
    const page = await LabDriver.open({
      scenario: "reactor",
      variants: ["multiplexed", "slow-command"],
    });
    const argv = ["DEBUG", "SLEEP", "5"];
    page.take(await page.lab.act({ type: "command", argv, console: 1, side: 0 }));
    expect(page.transport.busy).toBeDefined();
    await page.act(action);
    expect(page.transport.now).toBeLessThan(5e9);
  },
);

test("after SHUTDOWN the log says so, and the server can be started again", async () => {
  const page = await sandbox();
  await page.type("SHUTDOWN");
  expect(page.last(1)).toMatchObject({ kind: "closed", state: { mode: "disconnected" } });
  expect(page.frame.worlds[0].running).toBe(false);
  expect(page.frame.worlds[0].log.at(-1)).toMatch(/ready to exit/);
  await page.type("PING");
  expect(page.last(1).kind).toBe("refused");
  await page.act({ type: "stepForward" }, { type: "startServer", side: 0 });
  expect(await page.type("PING")).toBe("PONG");
});

test("restarting with default settings escapes a password and keeps the data", async () => {
  const page = await sandbox();
  await page.type("HSET user name ada");
  await page.type("EXPIRE user 100");
  await page.type("CONFIG SET requirepass forgotten maxmemory 1");
  expect(await page.type("HGET user name", 2)).toMatch(/NOAUTH/);
  await page.act({ type: "restartWithDefaults", side: 0 });
  expect(await page.type("HSET user age 36", 2)).toBe("(integer) 1");
  expect(await page.type("HGET user name")).toBe("ada");
  expect(await page.type("TTL user")).toBe("(integer) 100");
});
