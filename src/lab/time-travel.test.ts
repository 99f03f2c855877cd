import { expect, test } from "vitest";
import { LabDriver } from "../../test/support/lab-driver";
import { runHeadless } from "./headless";

const SMALL = { scenario: "io-threads", seed: 9, knobs: { clients: 24 } };
const FLAT_OUT = { type: "speed", speed: Infinity };
const WATCH = { type: "watch", views: { metrics: {} } };

test("one seed gives one digest, watched or not, at any speed, alone or side by side", async () => {
  const { digest } = await runHeadless(SMALL);
  for (const speed of [3e5, 1e7, Infinity]) {
    const page = await LabDriver.open(SMALL);
    await page.act(WATCH, { type: "speed", speed });
    expect((await page.playToEnd())[0].digest).toBe(digest);
  }
  const page = await LabDriver.open({ ...SMALL, variants: ["single", "reads-and-writes"] });
  await page.act(FLAT_OUT, { type: "nextMoment" }, { type: "stepBack" }, { type: "stepForward" });
  expect((await page.playToEnd())[1].digest).toBe(digest);
});

test("a journal with commands, knobs and a fork rebuilds the same run in another lab", async () => {
  const page = await LabDriver.open(SMALL);
  await page.act(FLAT_OUT, { type: "seek", time: 500_000 });
  await page.type("SADD colours red green");
  await page.open({ ...SMALL, knobs: { clients: 24, valueSize: 256 } });
  await page.act({ type: "seek", time: 2_000_000 });
  await page.type("SET lost 1");
  await page.act({ type: "seek", time: 1_500_000 }, { type: "stepBack" });
  await page.type("SPOP colours");
  const [summary] = await page.playToEnd();
  expect(page.journal.inputs.map(({ input }) => input.argv?.[0] ?? input.name)).toEqual([
    "SADD",
    "valueSize",
    "SPOP",
  ]);

  const other = new LabDriver();
  await other.settle((await other.lab.restore(page.journal, page.transport.now)).update);
  expect(other.frame.worlds[0].summary).toEqual(summary);
  expect(other.events).toEqual([]);
});

test("stepping back retraces the steps forward, beyond what was recorded", async () => {
  const page = await LabDriver.open(SMALL);
  await page.act(WATCH);
  const seen = [];
  const picture = () => structuredClone([page.transport.now, page.frame.worlds]);
  for (let step = 0; step < 200; step++) {
    await page.act({ type: "stepForward" });
    seen.push(picture());
  }
  for (let step = 198; step >= 0; step--) {
    await page.act({ type: "stepBack" });
    expect(picture()).toEqual(seen[step]);
  }
  expect(page.transport.branch).toBe("past");
  for (let step = 1; step < 200; step++) {
    await page.act({ type: "stepForward" });
    expect(picture()).toEqual(seen[step]);
  }
  expect(page.transport.branch).toBe("now");
});

test("next moment visits each moment in order, and then the summary", async () => {
  const knobs = { clients: 6, thinkTime: 100, keys: 10_000 };
  const page = await LabDriver.open({ scenario: "reactor", variants: ["slow-command"], knobs });
  const stops = [];
  while (!page.frame.worlds[0].summary) {
    await page.act({ type: "nextMoment" });
    stops.push(page.transport.now);
  }
  const { marks, end } = page.transport;
  expect(marks.map(({ id }) => id).sort()).toEqual([
    "backlog",
    "batch",
    "cron",
    "first-accept",
    "first-command",
    "slow-command",
  ]);
  expect(stops).toEqual([...marks.map(({ time }) => time), end]);
});

test.each([
  ["reactor", "slow-command", "slow-command"],
  ["io-threads", "reads-and-writes", "threaded-read"],
])("%s reaches its main event within 15 seconds of play", async (scenario, variant, moment) => {
  const page = new LabDriver();
  const { readableKnobs } = (await page.lab.scenarios()).find(({ id }) => id === scenario);
  await page.open({ scenario, variants: [variant], knobs: readableKnobs });
  await page.act({ type: "play" });
  await page.wait(15_000);
  expect(page.transport.marks.map(({ id }) => id)).toContain(moment);
});

test("the sandbox's past is a scratch branch, until it is kept", async () => {
  const page = await LabDriver.open({ scenario: "sandbox" });
  await page.type("SET k old");
  await page.wait(100);
  const between = page.transport.now;
  await page.wait(100);
  await page.type("SET k new");
  const { journal } = page;

  await page.act({ type: "seek", time: between });
  expect(page.transport.branch).toBe("past");
  expect(await page.type("APPEND k er")).toBe("(integer) 5");
  expect(page.transport.branch).toBe("scratch");
  expect(page.journal).toEqual(journal);
  await page.act({ type: "returnToNow" });
  expect(page.transport).toMatchObject({ branch: "now", playing: true });
  expect(page.events.some(({ kind }) => kind === "returned")).toBe(true);
  expect(await page.type("GET k")).toBe("new");

  await page.act({ type: "seek", time: between });
  await page.type("APPEND k er");
  await page.act({ type: "keep" });
  expect(page.transport.branch).toBe("now");
  expect(await page.type("GET k")).toBe("older");
  expect(page.journal.inputs.map(({ input }) => input.argv[0])).toEqual(["SET", "APPEND", "GET"]);
});

test("a cancelled replay leaves the learner where they were", async () => {
  const page = await LabDriver.open({ scenario: "io-threads" });
  await page.act({ type: "seek", time: 45e6 });
  page.take(await page.lab.act({ type: "stepBack" }));
  expect(page.transport.busy.progress).toBeGreaterThan(0);
  await page.act({ type: "cancel" });
  expect(page.transport).toMatchObject({ now: 45e6, branch: "now" });
});

test("a hidden tab pauses a scenario, and jumps the sandbox's clock once", async () => {
  const page = await LabDriver.open({ scenario: "sandbox" });
  await page.type("SET k v EX 60");
  await page.tick(3_600_000);
  expect(await page.type("GET k")).toBe("(nil)");
  expect(page.transport.now).toBeLessThan(1e9);

  await page.open(SMALL);
  await page.act({ type: "play" });
  const { now } = page.transport;
  await page.tick(3_600_000);
  expect(page.transport.now).toBe(now);
});

test("a restart keeps the old curve as a ghost, and the sandbox waits meanwhile", async () => {
  const page = await LabDriver.open({ scenario: "sandbox" });
  await page.type("SET k kept");
  await page.open(SMALL);
  await page.act(WATCH, FLAT_OUT);
  await page.playToEnd();
  const { curve } = page.frame.worlds[0].views.metrics;
  await page.open({ ...SMALL, knobs: { clients: 24, threads: 2 } });
  expect(page.frame.worlds[0].views.metrics).toMatchObject({ curve: [], ghost: curve });
  await page.open({ scenario: "sandbox" });
  expect(await page.type("GET k")).toBe("kept");
});

test("a slowed sandbox skips its idle time", async () => {
  const page = await LabDriver.open({ scenario: "sandbox" });
  await page.act({ type: "speed", speed: 10_000 });
  await page.wait(10_000);
  expect(page.frame.worlds[0].iteration).toBeGreaterThan(3);
});
