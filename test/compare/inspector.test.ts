// The bytes that the inspector draws, against those that real Redis holds for the same value.
import { expect } from "vitest";
import { KeyHistory } from "../../src/lab/observers/keys";
import { intsetDrawing } from "../../src/lab/views/inspector/intset";
import { listpackDrawing } from "../../src/lab/views/inspector/listpack";
import { quicklistDrawing } from "../../src/lab/views/inspector/quicklist";
import { stringDrawing } from "../../src/lab/views/inspector/string";
import { compareTest, Dice } from "../support/compare";
import { rdbLength, UNCOMPRESSED } from "./collection-effects";
import { INTEGER_EDGES } from "./collection-inputs";

const RDB_TYPES = { hash: "\x10", zset: "\x11", set: "\x0b", list: "\x12" };
const PACKED_NODE = "\x02";
const VERSION_AND_CHECKSUM_BYTES = 10;
const ROUNDS = 25;

function describe(drawing, { server }, key, viewport) {
  const db = server.databases[0];
  const { value } = db.values.peek(key);
  const source = { server, observers: [new KeyHistory({ redis: { server } })] };
  return drawing.describe({ source, db, key, value, viewport, cache: new WeakMap() });
}

/** Reads a block as a learner would, a window at a time. Only a long string's tail is not drawn. */
function pageThrough(blockAt) {
  const { states, terminator, window } = blockAt(0);
  const entries = [];
  while (entries.length < window.total) {
    const { cells, window } = blockAt(entries.length);
    entries.push(...cells.slice(entries.length - window.start));
  }
  const bytes = entries.map(
    (cell) => cell.tag + cell.data + "x".repeat(cell.omitted) + cell.backLength,
  );
  const block = states.at(-1).header + bytes.join("") + terminator;
  return rdbLength(block.length) + block;
}

function drawnPayload(pair, type) {
  if (type !== "list") {
    const drawing = type === "set" ? intsetDrawing : listpackDrawing;
    return pageThrough((start) => describe(drawing, pair, type, { start, count: 6 }));
  }
  const { total } = describe(quicklistDrawing, pair, type, {}).window;
  const nodes = Array.from({ length: total }, (_, open) =>
    pageThrough(
      (inner) =>
        describe(quicklistDrawing, pair, type, { start: open, open, inner, count: 4 }).block,
    ),
  );
  return rdbLength(total) + nodes.map((node) => PACKED_NODE + node).join("");
}

function generate(dice) {
  const integer = () => (dice.chance(0.3) ? dice.pick(INTEGER_EDGES) : dice.below(300) - 100);
  const binary = () =>
    String.fromCharCode(...Array.from({ length: dice.below(65) }, () => dice.below(256)));
  const short = () => (dice.chance(0.5) ? integer() : binary());
  const any = () =>
    dice.chance(0.15) ? "x".repeat(dice.pick([65, 126, 127, 4095, 4096])) : short();
  const name = () => dice.pick(["a", "b", "cc", "", 7, 5000, -1]);
  const score = () => dice.pick([0, 1.5, -3, 0.1, 1e17, "inf", dice.below(100_000)]);
  return [
    dice.pick([
      ["HSET", "hash", short(), short()],
      ["HSET", "hash", name(), short()],
      ["HDEL", "hash", name()],
    ]),
    dice.pick([
      ["ZADD", "zset", score(), short()],
      ["ZADD", "zset", score(), name()],
      ["ZREM", "zset", name()],
    ]),
    dice.chance(0.7)
      ? ["SADD", "set", dice.pick([-1, 1]) * (1 + dice.below(2 ** dice.below(31)))]
      : ["SREM", "set", dice.pick([1, 2, -1])],
    dice.pick([
      ["RPUSH", "list", any()],
      ["LPUSH", "list", any()],
      ["LSET", "list", 0, short()],
      ["LREM", "list", 1, ""],
    ]),
  ];
}

for (const seed of [1, 2, 3]) {
  compareTest(
    `the drawn listpacks and intsets are those in Redis's DUMP (seed ${seed})`,
    async (pair) => {
      const dice = new Dice(seed);
      const client = await pair.connect();
      await client.run(["HSET hash kept 1", "ZADD zset 1 kept", "SADD set 0", "RPUSH list kept"]);
      for (let round = 0; round < ROUNDS; round++) {
        await client.run([1, 2, 3, 4].flatMap(() => generate(dice)));
        if (round === ROUNDS - 5) await client.run([["SADD", "set", "-9223372036854775808"]]);
        for (const [type, rdbType] of Object.entries(RDB_TYPES)) {
          const { real } = await client.ask(["EXISTS", type], ["DUMP", type]);
          expect(rdbType + drawnPayload(pair, type)).toBe(
            real.slice(0, -VERSION_AND_CHECKSUM_BYTES),
          );
        }
      }
    },
    { config: { ...UNCOMPRESSED, "list-max-listpack-size": "7" } },
  );
}

compareTest("the drawn SDS header has Redis's length, spare room and block", async (pair) => {
  const client = await pair.connect();
  const littleEndian = (bytes) => Buffer.from(bytes, "latin1").readUIntLE(0, bytes.length);
  for (const length of [1, 20, 44, 45, 58, 250, 256, 1000]) {
    const growth = [1, 1, 30, 300, 9000, 9000, 30_000].map((more) => [
      "APPEND",
      "s",
      "y".repeat(more),
    ]);
    for (const command of [["SET", "s", "x".repeat(length)], ...growth]) {
      await client.run([command]);
      const { header, sds, encoding } = describe(stringDrawing, pair, "s", {});
      const { real } = await client.ask("PING", "DEBUG SDSLEN s");
      const [used, room] = [header.len, header.alloc].map(littleEndian);
      const block = encoding === "raw" ? `val_zmalloc: ${sds.allocatedBytes}` : "";
      expect(JSON.stringify(real)).toContain(
        `val_sds_len:${used}, val_sds_avail:${room - used}, ${block}`,
      );
    }
  }
});
