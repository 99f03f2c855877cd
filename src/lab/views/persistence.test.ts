import { expect, test } from "vitest";
import { LabDriver } from "../../../test/support/lab-driver";
import { MILLISECOND } from "../../common/time";
import { runHeadless } from "../headless";

const INCREMENT = "appendonlydir/appendonly.aof.1.incr.aof";
const SMALL_LOG = { keys: 2000, logged: 5000, thinkTime: 3000 };

async function watching(scenario, variants, knobs) {
  const page = await LabDriver.open({ scenario, variants, knobs });
  const watch = (open) => page.act({ type: "watch", views: { persistence: { open } } });
  await watch(undefined);
  const view = (side = 0) => page.frame.worlds[side].views.persistence;
  return {
    page,
    view,
    seek: (ms) => page.act({ type: "seek", time: ms * MILLISECOND }),
    roles: () => view().files.map(({ name, role }) => `${role} ${name.replace(/\d{4}/, "PID")}`),
    async read(path, offset) {
      await watch({ side: 0, path, offset });
      return view().bytes;
    },
    async reach(moment) {
      const mark = () => page.transport.marks.find(({ id }) => id === moment);
      while (!mark() && page.transport.now < page.transport.end) {
        await page.act({ type: "nextMoment" });
      }
      await page.act({ type: "seek", time: mark().time });
    },
  };
}

test.each([
  ["aof-fsync", ["everysec", "no"], "cutPower", "power", { thinkTime: 5000 }, true],
  ["aof-fsync", ["everysec", "no"], "killServer", "kill", { thinkTime: 5000 }, false],
  ["aof-fsync", ["always", "always"], "cutPower", "power", {}, false],
  ["rdb-snapshot", ["save", "bgsave"], "killServer", "kill", { keys: 1000 }, true],
])(
  "%s %j: the loss foretold for %s is what each side's ledger finds",
  async (scenario, variants, type, fault, knobs, loses) => {
    const { page, view, seek } = await watching(scenario, variants, knobs);
    await seek(1500);
    const foretold = [0, 1].map((side) => view(side).exposure[fault].answered);
    await page.act({ type, side: 0 });
    expect([view(0).state, view(1).state]).toEqual(["stopped", "stopped"]);
    await page.act({ type: "startServer", side: 0 }, { type: "startServer", side: 1 });
    for (const side of [0, 1]) {
      const { state, outage } = view(side);
      expect([state, outage.restarted, outage.lostWrites > 0]).toEqual(["running", true, loses]);
      // A reply that is being written at that instant is counted by one and not the other.
      expect(Math.abs(outage.lostWrites - foretold[side])).toBeLessThanOrEqual(1);
    }
  },
);

test("what a console deleted before a crash is not counted as lost", async () => {
  const { page, view, seek } = await watching("aof-fsync", ["always"], { thinkTime: 50_000 });
  await seek(500);
  await page.type("FLUSHALL");
  await page.act({ type: "cutPower", side: 0 }, { type: "startServer", side: 0 });
  expect(view().outage).toMatchObject({ restarted: true, lostWrites: 0 });
});

test("with the AOF turned off, the keys that it had loaded are at risk until a snapshot", async () => {
  const { page, view } = await watching("sandbox");
  await page.type("MSET a 1 b 2 c 3");
  await page.act({ type: "killServer", side: 0 }, { type: "startServer", side: 0 });
  await page.type("CONFIG SET appendonly no");
  expect([view().keys, view().exposure.kill.answered]).toEqual([3, 3]);
  await page.type("SAVE");
  expect(view().exposure.power.answered).toBe(0);
});

test("a write is in the buffer, then in the page cache, and only then answered", async () => {
  const { page, view, reach } = await watching("aof-fsync", ["everysec"], { clients: 1 });
  await reach("buffered");
  const seen = new Set();
  for (let step = 0; step < 5; step++) {
    const { buffer, pageCache, power } = view().exposure;
    seen.add([buffer.writes, pageCache.writes, power.answered].join());
    await page.act({ type: "stepForward" });
  }
  expect([...seen]).toEqual(["1,0,0", "0,1,0", "0,1,1"]);
});

test("a background save fills a temporary file while pages are copied, then renames it", async () => {
  const { view, reach, roles, seek } = await watching("rdb-snapshot", ["bgsave"], { keys: 20_000 });
  await reach("half-written");
  const { save, snapshots } = view();
  expect(roles()).toEqual(["snapshot dump.rdb", "temporary temp-PID.rdb"]);
  expect(save).toMatchObject({ state: "running", step: "write" });
  expect(save.writtenBytes).toBe(view().files[1].size);
  expect(save.pages.copiedShown).toHaveLength(save.pages.copied);
  expect(save.pages.copied).toBeGreaterThan(0);
  await seek(500);
  expect([view().save.state, ...roles()]).toEqual(["done", "snapshot dump.rdb"]);
  expect(view().exposure.power.answered).toBe(view().snapshots.changes);
  expect(view().snapshots.rules).toEqual(snapshots.rules);
});

test("files take their roles from the manifest on disk, through a rewrite", async () => {
  const { reach, roles } = await watching("aof-rewrite", ["rewrite"], SMALL_LOG);
  const [manifest, older, newer] = ["manifest manifest", "1.incr.aof", "increment 2.incr.aof"];
  await reach("half-written");
  expect(roles()).toEqual([
    ...[manifest, "base 1.base.rdb", `increment ${older}`, newer],
    "temporary temp-rewriteaof-PID.aof",
  ]);
  await reach("manifest-swapped");
  const now = [manifest, "base 2.base.rdb", newer];
  expect(roles()).toEqual([...now, "history 1.base.rdb", `history ${older}`]);
  await reach("recovered");
  expect(roles()).toEqual(now);
});

test("a torn tail is shown in the file, and is what the restart cuts off", async () => {
  const { view, reach, read } = await watching("aof-rewrite", ["torn-tail"], SMALL_LOG);
  await reach("crash");
  const { pieces, size } = await read(INCREMENT, "end");
  const torn = pieces.at(-1);
  expect([torn.kind, pieces.at(-2).command.words[0].head]).toEqual(["torn", "INCR"]);
  expect(view().files[2].tornBytes).toBe(size - torn.start);
  await reach("recovered");
  expect([view().start.tornBytes, view().files[2].size]).toEqual([size - torn.start, torn.start]);
});

test.each([INCREMENT, "appendonlydir/appendonly.aof.1.base.rdb"])(
  "any page of %s is small, and has no gaps",
  async (path) => {
    const { read } = await watching("aof-rewrite", ["rewrite"], SMALL_LOG);
    for (const offset of ["end", 0, 70_001, 1e9]) {
      const { pieces, from, pageSize, size } = await read(path, offset);
      expect(pieces[0].start).toBeLessThanOrEqual(from);
      expect(pieces.at(-1).end).toBeGreaterThanOrEqual(Math.min(size, from + pageSize));
      expect(pieces.slice(1).map(({ start }) => start)).toEqual(
        pieces.slice(0, -1).map(({ end }) => end),
      );
      expect(pieces.map(({ bytes }) => bytes).join("").length).toBeLessThan(2 * pageSize);
      expect(pieces.map(({ kind }) => kind)).not.toContain("unreadable");
    }
    expect(await read("no-such-file", 0)).toBeUndefined();
  },
);

test("watching changes nothing in the run", async () => {
  const setup = { scenario: "aof-rewrite", variants: ["crash-midway"], knobs: SMALL_LOG };
  const { page, read } = await watching(setup.scenario, setup.variants, setup.knobs);
  await read(INCREMENT, "end");
  const [summary] = await page.playToEnd();
  expect(summary.digest).toBe((await runHeadless(setup)).digest);
});
