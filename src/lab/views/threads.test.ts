import { expect, test } from "vitest";
import { LabDriver } from "../../../test/support/lab-driver";

/** The views of `count` frames, played fast enough that each is of a whole turn. */
async function wholeTurns(variant, knobs, from, count = 5) {
  const { page, view } = await openAt(variant, knobs, from);
  await page.act({ type: "speed", speed: 2e7 }, { type: "continue" });
  const views = [];
  while (views.length < count) {
    await page.tick(16);
    views.push(view());
  }
  expect(views.map(({ showing }) => showing)).toEqual(Array(count).fill("whole"));
  return views;
}

async function openAt(variant, knobs, time) {
  const page = await LabDriver.open({ scenario: "io-threads", variants: [variant], knobs });
  await page.act({ type: "watch", views: { threads: {} } }, { type: "seek", time });
  return { page, view: () => page.frame.worlds[0].views.threads };
}

const names = ({ phases }) => phases.map(({ name }) => name).filter((name) => name !== "timers");
const kinds = (marks, key) => [...new Set(marks.map((mark) => mark[key]))].sort();

test.each([
  ["single", ["poll", "serve", "writeAlone"], []],
  ["writes", ["poll", "serve", "write"], ["write"]],
  ["reads-and-writes", ["poll", "read", "execute", "write"], ["read", "write"]],
])("%s has its phases, and I/O threads do only their part", async (variant, phases, shared) => {
  for (const view of await wholeTurns(variant, { clients: 100 }, 8e6)) {
    expect(names(view)).toEqual(phases);
    expect(
      kinds(
        view.lanes.slice(1).flatMap(({ bars }) => bars),
        "activity",
      ),
    ).toEqual(shared);
    expect(view.barriers.map(({ phase }) => phase)).toEqual(shared);
    const spent = Object.values(view.mainThread).reduce((a, b) => a + b);
    expect(spent).toBe(view.end - view.start);
    expect(spent).toBeLessThanOrEqual(view.span);
  }
});

test("at every step, an I/O thread's bars and waits cover its lane without overlap", async () => {
  const { page, view } = await openAt("reads-and-writes", { clients: 20, threads: 4, cores: 2 }, 0);
  const seen = new Set();
  for (let step = 0; step < 150; step++) {
    await page.act({ type: "stepForward" });
    const { lanes, start, playhead } = view();
    for (const { bars, waits } of lanes.slice(1)) {
      let reached = start;
      for (const mark of [...bars, ...waits].sort((a, b) => a.start - b.start)) {
        expect(mark.start).toBe(reached);
        reached = mark.end;
        seen.add(mark.idleness ?? mark.activity);
      }
      expect(reached).toBeGreaterThanOrEqual(playhead);
    }
  }
  expect([...seen].sort()).toEqual(["noCore", "parked", "read", "spinning", "waking", "write"]);
});

test("each lane's queue names the client that it serves next", async () => {
  const { page, view } = await openAt("reads-and-writes", { clients: 40 }, 2e6);
  const checked = new Set();
  for (let step = 0; step < 200; step++) {
    const before = view();
    await page.act({ type: "stepForward" });
    const { name, lane, client, place } = view().latest;
    if (client === undefined || (place !== "threadedReads" && !view().latest.parallel)) continue;
    expect(before.lanes[lane].queue.clients[0]).toBe(client);
    checked.add(name);
  }
  expect([...checked].sort()).toEqual(["execute", "read", "write"]);
});

test("under light load the threads are parked, with the count of replies that explains it", async () => {
  for (const view of await wholeTurns("reads-and-writes", { clients: 2 }, 3e5)) {
    expect(view.replies).toBe(view.commands);
    expect(view.replies).toBeLessThan(2 * view.threads);
    for (const { bars, waits } of view.lanes.slice(1)) {
      expect(bars).toEqual([]);
      expect(waits).toEqual([{ idleness: "parked", start: view.start, end: view.end }]);
    }
  }
});

test("only the threads beyond the cores wait for one", async () => {
  const [view] = await wholeTurns("writes", { clients: 200, threads: 8, cores: 4 }, 15e6, 1);
  const starved = view.lanes.map(({ waits }) => kinds(waits, "idleness").includes("noCore"));
  expect(starved).toEqual([false, false, false, false, true, true, true, true]);
  expect(view.mainThread.spinning).toBeGreaterThan(view.mainThread.write);
});

test.each(["single", "reads-and-writes"])(
  "500 clients merge into few bars that lose no command (%s)",
  async (variant) => {
    const knobs = { clients: 500, threads: 16, cores: 16 };
    for (const view of await wholeTurns(variant, knobs, 30e6, 2)) {
      const bars = view.lanes.flatMap((lane) => lane.bars);
      const commands = bars.filter(
        ({ activity }) => activity === "execute" || activity === "serve",
      );
      expect(view.commands).toBeGreaterThan(100);
      expect(commands.reduce((sum, { count }) => sum + count, 0)).toBe(view.commands);
      expect(bars.length).toBeLessThan(100);
    }
  },
);

test("an idle sandbox keeps showing the turn of the last typed command", async () => {
  const page = await LabDriver.open({ scenario: "sandbox" });
  await page.act({ type: "watch", views: { threads: {} } });
  await page.type("INCR visits");
  await page.wait(2000);
  const { showing, lanes, sockets } = page.frame.worlds[0].views.threads;
  expect(showing).toBe("typed");
  expect(lanes[0].bars.map(({ step }) => step.name)).toEqual([
    "poll",
    "read",
    "execute",
    "beforeSleep",
    "flushAof",
    "write",
  ]);
  expect(sockets.shown[0].traffic.written.head).toBe(":1\r\n");
});
