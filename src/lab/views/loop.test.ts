import { expect, test } from "vitest";
import { LabDriver } from "../../../test/support/lab-driver";
import { runHeadless } from "../headless";

const REACTOR = { scenario: "reactor", knobs: { clients: 6, thinkTime: 100, keys: 10_000 } };

async function watching(setup) {
  const page = await LabDriver.open(setup);
  await page.act({ type: "watch", views: { loop: {} } });
  return { page, view: () => page.frame.worlds[0].views.loop };
}

/** Steps until the view's latest step is the one wanted. */
async function stepTo({ page, view }, wanted) {
  for (let steps = 0; steps < 2000; steps++) {
    await page.act({ type: "stepForward" });
    const step = view().turn.steps.at(-1);
    if (wanted(step)) return step;
  }
  throw new Error("No such step was taken");
}

test("a request goes from the kernel through the query and reply buffers, and leaves in beforeSleep", async () => {
  const lab = await watching({ scenario: "sandbox" });
  const { page, view } = lab;
  await page.type("PING");
  await page.act({ type: "stepThrough", on: true });
  await page.type("ECHO tea");
  const socket = () => view().sockets.shown[0];

  await stepTo(lab, (step) => step.name === "poll" && step.ready === 1);
  expect(socket().kernel.head).toBe("*2\r\n$4\r\nECHO\r\n$3\r\ntea\r\n");
  expect(view().ready.entries).toMatchObject([{ event: "read", state: "waiting" }]);

  await stepTo(lab, ({ place }) => place === "read");
  expect(socket().kernel.length).toBe(0);
  expect(socket().parsed.words.map(({ head }) => head)).toEqual(["ECHO", "tea"]);
  expect(view().ready.entries[0].state).toBe("serving");

  await stepTo(lab, ({ place }) => place === "execute");
  expect(socket()).toMatchObject({ parsed: undefined, reply: { head: "$3\r\ntea\r\n" } });

  const write = await stepTo(lab, ({ name }) => name === "write");
  expect(write.place).toBe("replies");
  expect(socket().reply.length).toBe(0);
  expect(view().ready.entries[0].state).toBe("served");
});

test("the write handler takes over only for a reply that does not fit", async () => {
  const lab = await watching({ scenario: "sandbox" });
  await lab.page.type("SETRANGE big 200000 x");
  await lab.page.act({ type: "stepThrough", on: true });
  await lab.page.type("GET big");
  const first = await stepTo(lab, ({ name }) => name === "write");
  const second = await stepTo(lab, ({ name }) => name === "write");
  expect([first.place, second.place]).toEqual(["replies", "writeHandler"]);
  expect(second.unsent).toBe(first.unsent - second.bytes.length);
  expect(lab.view().ready.entries).toMatchObject([{ event: "write", state: "serving" }]);
  expect(JSON.stringify(lab.view()).length).toBeLessThan(10_000);
});

test("at real time the last typed command's path stays, and each step of it can be revisited", async () => {
  const { page, view } = await watching({ scenario: "sandbox" });
  await page.type("SET drink tea");
  await page.wait(2000);
  const { blurred, shares, typed } = view();
  expect(blurred).toBe(true);
  expect(shares.asleep).toBeGreaterThan(0.99);
  expect(typed.steps.map(({ name }) => name)).toEqual([
    "poll",
    "read",
    "execute",
    "beforeSleep",
    "flushAof",
    "write",
  ]);
  for (const step of typed.steps) {
    await page.act({ type: "seek", time: step.start });
    expect(view().turn.steps.at(-1)).toEqual(step);
  }
});

test("a blocked client shows its keys and counts down", async () => {
  const { page, view } = await watching({ scenario: "sandbox" });
  await page.type("BLPOP jobs mail 10", 1);
  await page.type("BLPOP jobs 0", 2);
  await page.wait(4000);
  const [timed, endless] = view().sockets.shown.map(({ blocked }) => blocked);
  expect(timed.keys.map(({ head }) => head)).toEqual(["jobs", "mail"]);
  expect(timed.remainingMs / 1000).toBeCloseTo(6, 0);
  expect(endless.remainingMs).toBeUndefined();
});

test("requests pile up unread behind a slow command", async () => {
  const lab = await watching({ ...REACTOR, variants: ["slow-command"] });
  const slow = await stepTo(
    lab,
    ({ command, name }) => name === "execute" && command.words[0].head === "KEYS",
  );
  await lab.page.act({ type: "seek", time: slow.end - 1 });
  const { stalled, sockets } = lab.view();
  expect(stalled).toBe(true);
  const others = sockets.shown.filter(({ client }) => client !== slow.client);
  expect(others.filter(({ requests, reply }) => requests > 0 || reply.length > 0)).toHaveLength(6);
  expect(sockets.unread).toBeGreaterThan(0);
});

test("with 500 clients the view stays small, and keeps the served client in sight", async () => {
  const lab = await watching({
    scenario: "io-threads",
    variants: ["single"],
    knobs: { clients: 500 },
  });
  await lab.page.act({ type: "seek", time: 20e6 });
  const step = await stepTo(lab, ({ name, client }) => name === "read" && client > 100);
  const { sockets, ready, shares } = lab.view();
  expect(sockets.total).toBe(500);
  expect(sockets.shown[0].client).toBe(step.client);
  expect(ready.entries.find(({ state }) => state === "serving").client).toBe(step.client);
  expect(Object.values(shares.places).reduce((a, b) => a + b, shares.asleep)).toBeCloseTo(1);
  expect(JSON.stringify(lab.view()).length).toBeLessThan(30_000);
});

test.each([
  { ...REACTOR, variants: ["slow-command"] },
  { scenario: "io-threads", knobs: { clients: 24 } },
])("building the loop and threads views changes no digest ($scenario)", async (setup) => {
  const page = await LabDriver.open(setup);
  await page.act(
    { type: "watch", views: { loop: {}, threads: {} } },
    { type: "speed", speed: 1e6 },
  );
  const [watched] = await page.playToEnd();
  const unwatched = await runHeadless({ ...setup, variant: setup.variants?.[0] });
  expect(watched.digest).toBe(unwatched.digest);
});
