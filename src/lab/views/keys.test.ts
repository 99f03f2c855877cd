import { expect, test } from "vitest";
import { LabDriver } from "../../../test/support/lab-driver";
import { toBytes } from "../../common/bytes";
import { runHeadless } from "../headless";

async function watching(commands, setup = { scenario: "sandbox" }) {
  const page = await LabDriver.open(setup);
  const view = () => page.frame.worlds[0].views.keys;
  const ask = (query) =>
    page.act({
      type: "watch",
      views: { keys: { sides: [{ search: "", start: 0, count: 50, ...query }] } },
    });
  await ask({});
  for (const command of commands) await page.type(command);
  return {
    page,
    view,
    ask,
    names: () => view().rows.map(({ name }) => name.head),
    value: () => view().selection.stored.value,
    changed: () =>
      view()
        .selection.stored.value.elements.filter((e) => e.changed)
        .map((e) => e.text.head),
    async settle() {
      while (view().unsettled) await page.tick(16);
    },
  };
}

test("rows are in natural order, agree with MEMORY USAGE, and are found by text or glob", async () => {
  const { page, view, ask, names } = await watching(["MSET k10 1 k9 tea 茶 x", "RPUSH k2 a b"]);
  expect(names()).toEqual(["k2", "k9", "k10", toBytes("茶")]);
  for (const { name, memory } of view().rows.slice(0, 3)) {
    expect(await page.type(`MEMORY USAGE ${name.head}`)).toBe(`(integer) ${memory}`);
  }
  await ask({ search: toBytes("茶") });
  expect(names()).toEqual([toBytes("茶")]);
  await ask({ search: "k?" });
  expect(names()).toEqual(["k2", "k9"]);
});

test.each([
  [["RPUSH k a b", "LPUSH k c"], ["c"], []],
  [["RPUSH k a b a c", "LREM k 0 a"], [], ["a", "a"]],
  [["RPUSH k a b c", "LSET k 1 x"], ["x"], []],
  [["HSET k a 1 b 2", "HSET k a 1 b 3"], ["b"], []],
  [["SADD k a b", "SREM k a z"], [], ["a"]],
  [["ZADD k 1 a 2 b", "ZINCRBY k 5 a"], ["a"], []],
])("%j marks only what changed", async (commands, marked, removed) => {
  const { changed, value } = await watching(commands);
  expect(changed()).toEqual(marked);
  expect(value().removed.map(({ head }) => head)).toEqual(removed);
});

test.each([
  [["SADD k 1", "SADD k x"], { reason: "notInteger" }],
  [
    ["CONFIG SET hash-max-listpack-entries 1", "HSET k a 1", "HSET k b 2"],
    { reason: "entries", limit: 1 },
  ],
  [["ZADD k 1 a", `ZADD k 2 ${"m".repeat(65)}`], { reason: "value", limit: 64 }],
])("a conversion names its threshold (%#)", async (commands, conversion) => {
  const { view } = await watching(commands);
  expect(view().news.conversion).toMatchObject(conversion);
});

test("an expired key stays stored until a command or the cycle finds it", async () => {
  const { page, view } = await watching([
    "DEBUG SET-ACTIVE-EXPIRE 0",
    "SET a 1 PX 50",
    "SET b 1 PX 50",
  ]);
  await page.wait(300);
  expect(view().rows.map(({ ttlMs }) => ttlMs < 0)).toEqual([true, true]);
  await page.type("GET a");
  expect(view().news).toMatchObject({ kind: "lazyExpiry", command: "GET" });
  await page.type("DEBUG SET-ACTIVE-EXPIRE 1");
  await page.wait(300);
  expect(view().news).toMatchObject({ kind: "activeExpiry", key: { head: "b" }, count: 1 });
  expect(view().removed.at(-1)).toMatchObject({ name: { head: "b" }, expired: true });
});

test("the selection follows changes across databases until a key is picked, however long its name", async () => {
  const long = "k".repeat(500);
  const { page, view, ask, value } = await watching(["SELECT 3", `MSET ${long}1 one ${long}2 two`]);
  expect(view()).toMatchObject({ db: 3, selection: { row: 1 } });
  await ask({ db: 3, key: view().rows[0].name });
  await page.type("SET other 1");
  expect(value().elements[0].text.head).toBe("one");
});

test("a large database keeps its rows through a rehash, and a search of it finds every match", async () => {
  const { page, view, ask, names, settle } = await watching(["DEBUG POPULATE 16384"]);
  await settle();
  expect(view()).toMatchObject({ matches: 16_384, sorted: false, news: { kind: "bulk" } });
  const before = names();
  for (const command of ["SET grow 1", "DEL grow"]) await page.type(command);
  await page.wait(2000);
  expect(names()).toEqual(before);
  await page.type(`DEL ${before[3]}`);
  expect(names().slice(0, 49)).toEqual(before.toSpliced(3, 1));
  await page.type(`SET ${before[3]} back`);
  await ask({ search: "key:1?0" });
  await settle();
  expect(names()).toEqual(Array.from({ length: 10 }, (_, digit) => `key:1${digit}0`));
});

test("a long list turns to the page that changed, with its nodes", async () => {
  const items = Array.from({ length: 300 }, (_, index) => index).join(" ");
  const { value, changed } = await watching([
    "CONFIG SET list-max-listpack-size 100",
    `RPUSH k ${items}`,
    "RPUSH k last",
  ]);
  expect(changed()).toEqual(["last"]);
  expect(value().nodes).toMatchObject({
    count: 4,
    shown: [{ first: 200 }, { first: 300, entries: 1 }],
  });
});

test("a change to a value that no event has announced marks only what is new", async () => {
  const { view, value } = await watching(["DEBUG POPULATE 1", "APPEND key:0 !"]);
  expect(view().news.before).toEqual({ encoding: "embstr", length: 7 });
  expect(value().span).toEqual([7, 8]);
});

test("watching the keys changes no run", async () => {
  const setup = { scenario: "reactor", knobs: { clients: 6, thinkTime: 100, keys: 12_000 } };
  const { page, view } = await watching([], setup);
  await page.act({ type: "speed", speed: 2_000_000 });
  const [{ digest }] = await page.playToEnd();
  expect(view().news).toMatchObject({ kind: "written", command: "SET" });
  expect(digest).toBe((await runHeadless(setup)).digest);
});

test.each([
  [["SET k text"], "text"],
  [["SET k text", "SETBIT k 0 1", "EXPIRE k 99"], "bitmap"],
  [["SETBIT a 1 1", "BITOP NOT k a"], "bitmap"],
  [["SETBIT k 3 1", "SET k text"], "text"],
  [["PFADD k a"], "hyperLogLog"],
  [["PFADD k a", "APPEND k damage"], "text"],
  [["GEOADD k 13 38 a 15 37 b", "ZREM k a"], "geo"],
  [["ZADD k 1700000000000000 microseconds"], "scores"],
  [["ZADD k 1700000000000 milliseconds"], undefined],
  [["GEOADD a 13 38 a", "GEORADIUS a 13 38 9 km STOREDIST k"], undefined],
])("after %j the value is read as %s", async (commands, reading) => {
  const { value } = await watching(commands);
  expect(value().choice?.chosen).toBe(reading);
});

test("a bitmap's page turns to the bits that were written", async () => {
  const { page, value } = await watching(["SETBIT k 100001 1"]);
  expect(value()).toMatchObject({ start: 99_968, figure: { bytes: [0, 0, 0, 0, 0x40], ones: 1 } });
  await page.type("BITFIELD k GET u8 0 SET u4 #17 15");
  expect(value()).toMatchObject({ start: 64, figure: { written: [[68, 72]], ones: 5 } });
});

test("a HyperLogLog's figure agrees with Redis's commands, and looking changes nothing", async () => {
  const { page, value } = await watching(["PFADD k ada bo cy"]);
  const { start, figure } = value();
  const { index, value: register } = figure.added;
  expect(figure.registers[index - start]).toBe(register);
  expect(await page.type("PFDEBUG DECODE k")).toContain(`v:${register},1`);
  expect(await page.type("GETBIT k 120"), "the cached count is stale").toBe("(integer) 1");
  expect(await page.type("PFCOUNT k")).toBe(`(integer) ${figure.estimate}`);
});

test("a large geo set turns to the page of the place that was added", async () => {
  const places = Array.from({ length: 700 }, (_, i) => `${i / 100} ${i / 50} p${i}`);
  const { value, changed } = await watching([
    `GEOADD k ${places.join(" ")}`,
    "GEOADD k 6.5 13 new",
  ]);
  expect(changed()).toEqual(["new"]);
  const { longitude, latitude } =
    value().figure.places[value().elements.findIndex((e) => e.changed)];
  expect([longitude.toFixed(4), latitude.toFixed(4)]).toEqual(["6.5000", "13.0000"]);
  expect(value().figure.others.length).toBeLessThanOrEqual(300);
});
