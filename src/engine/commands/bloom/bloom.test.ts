import { describe, expect, test } from "vitest";
import { stillServer } from "../../../../test/support/still-server";
import { TAB_LIMITS } from "../../limits";

const range = (length: number, prefix = "item") =>
  Array.from({ length }, (_, i) => `${prefix}:${i}`);

describe("as RedisBloom 8.6.2 answers", () => {
  test("BF.ADD makes a default filter", () => {
    const { run } = stillServer();
    expect(["BF.ADD f a", "BF.ADD f a", "BF.EXISTS f a", "BF.EXISTS f b"].map(run)).toEqual([
      1, 0, 1, 0,
    ]);
    expect(run("BF.DEBUG f")).toEqual([
      "size:1",
      "bytes:144 bits:1152 hashes:8 hashwidth:64 capacity:100 size:1 ratio:0.005",
    ]);
    expect(["TYPE f", "OBJECT ENCODING f", "MEMORY USAGE f", "BF.INFO f SIZE"].map(run)).toEqual([
      "MBbloom--",
      "raw",
      272,
      [240],
    ]);
    expect(run("SCAN 0 TYPE mbbloom--")).toEqual(["0", ["f"]]);
  });

  test.each([
    ["BF.RESERVE f x 1", "ERR bad error rate"],
    ["BF.RESERVE f 1 1", "ERR error rate must be in the range (0.000000, 1.000000)"],
    ["BF.RESERVE f 0.1 0", "ERR capacity must be in the range [1, 1073741824]"],
    ["BF.RESERVE f 0.1 1 EXPANSION", "ERR no expansion"],
    ["BF.RESERVE f 0.1 1 NONSCALING EXPANSION 2", "Nonscaling filters cannot expand"],
    ["BF.INSERT f NOCREATE ITEMS a", "ERR not found"],
    ["BF.INSERT f CAPACITY 0 ITEMS a", "Bad capacity"],
    ["BF.INSERT f what ITEMS a", "Unknown argument received"],
    ["BF.INSERT f ERROR 0.1 ITEMS", "ERR wrong number of arguments for 'bf.insert' command"],
    ["BF.INFO f", "ERR not found"],
    ["BF.LOADCHUNK f 1 junk", "ERR received bad data"],
    ["BF.LOADCHUNK f 2 junk", "ERR not found"],
  ])("%s is refused, and makes no key", (command, error) => {
    const { run } = stillServer();
    expect([run(command), run("DBSIZE")]).toEqual([error, 0]);
  });

  test("a key of another type is empty to BF.EXISTS, and wrong to the rest", () => {
    const { run } = stillServer();
    run("SET s v");
    expect(run("BF.MEXISTS s v")).toEqual([0]);
    expect(run("BF.ADD s v")).toMatch(/^WRONGTYPE/);
    expect(run("BF.CARD s")).toMatch(/^WRONGTYPE/);
  });

  test("RESP3 has booleans", () => {
    const { run } = stillServer();
    run("HELLO 3");
    expect(run("BF.MADD f a a")).toMatchObject([{ value: true }, { value: false }]);
  });

  test("COPY is refused, and leaves its target alone", () => {
    const { run } = stillServer();
    ["BF.ADD f a", "SET s v"].forEach(run);
    expect(run("COPY f s REPLACE")).toBe("ERR not supported for this module key");
    expect(run("GET s")).toBe("v");
  });
});

test("a filter that has grown fiftyfold stays within its error rate", () => {
  const { run } = stillServer();
  run("BF.RESERVE f 0.01 1000");
  run(["BF.MADD", "f", ...range(50_000)]);
  expect(run("BF.INFO f FILTERS")).toEqual([6]);
  expect(run(["BF.MEXISTS", "f", ...range(50_000)])).not.toContain(0);
  const answers = run(["BF.MEXISTS", "f", ...range(100_000, "stranger")]) as number[];
  const rate = answers.filter(Boolean).length / answers.length;
  expect(rate).toBeGreaterThan(0.008);
  expect(rate).toBeLessThan(0.0115);
});

test("a full filter refuses an item, and the refusal is not logged", () => {
  const { run, propagated } = stillServer();
  const full = "ERR non scaling filter is full";
  expect(run("BF.INSERT f CAPACITY 2 NONSCALING ITEMS a b c d")).toMatchObject([
    1,
    1,
    { text: full },
  ]);
  expect(run("BF.ADD f e")).toBe(full);
  expect(propagated("BF.ADD f e", "BF.ADD f a")).toEqual(["BF.ADD f a"]);
});

test("a filter is neither made nor grown past the limit on a value", () => {
  const { run } = stillServer({ limits: { ...TAB_LIMITS, valueBytes: 1024 * 1024 } });
  expect(run("BF.RESERVE huge 0.001 1000000000")).toMatch(/^ERR Redis Lab limit/);
  run("BF.RESERVE f 0.001 100 EXPANSION 32768");
  run(["BF.MADD", "f", ...range(100)]);
  expect(run("BF.ADD f more")).toMatch(/^ERR Redis Lab limit/);
  expect([run("BF.CARD f"), run("DBSIZE")]).toEqual([100, 1]);
});

test("BF.SCANDUMP and BF.LOADCHUNK make an equal filter", () => {
  const { run } = stillServer();
  run(["BF.MADD", "f", ...range(500)]);
  const next = (cursor: number) => run(["BF.SCANDUMP", "f", cursor]) as [number, string];
  for (let [cursor, data] = next(0); cursor > 0; [cursor, data] = next(cursor)) {
    expect(run(["BF.LOADCHUNK", "g", cursor, data])).toBe("OK");
  }
  expect(run("DUMP g")).toBe(run("DUMP f"));
});

test("a header with any one byte changed is refused, or gives a filter that works", () => {
  const { run } = stillServer({ limits: { ...TAB_LIMITS, valueBytes: 1024 * 1024 } });
  run("BF.ADD f a");
  const [, header] = run("BF.SCANDUMP f 0") as [number, string];
  for (let at = 0; at < header.length; at++) {
    for (const byte of ["\x00", "\x06", "\xff"]) {
      const loaded = run([
        "BF.LOADCHUNK",
        "g",
        1,
        header.slice(0, at) + byte + header.slice(at + 1),
      ]);
      if (loaded === "OK") expect([run("BF.ADD g b"), run("BF.EXISTS g b")]).toEqual([1, 1]);
      else expect(loaded).toMatch(/^ERR (received bad data|Redis Lab does not support)/);
      run("DEL g");
    }
  }
});
