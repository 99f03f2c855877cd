import fc from "fast-check";
import { expect, test } from "vitest";
import { Dice } from "../../../../test/support/dice";
import { anyData, save, SMALL_THRESHOLDS } from "../../../../test/support/rdb-files";
import { stillServer } from "../../../../test/support/still-server";
import { annotateRdb } from "./annotate";

function annotated(...commands: string[]) {
  const { server, run } = stillServer();
  commands.forEach(run);
  const bytes = save(server);
  return annotateRdb(bytes, 0, bytes.length);
}

function largeFile() {
  const { server, run } = stillServer({ config: SMALL_THRESHOLDS });
  anyData(new Dice(3), 400).forEach(run);
  return save(server);
}

test("labels each part of a small file", () => {
  const spans = annotated("SET visits 300 PXAT 2000000000000");
  const words = spans.map(({ kind, value, start, end }) => [kind, value, end - start]);
  expect(words.slice(0, 7)).toEqual([
    ["magic", "REDIS", 5],
    ["version", "10", 4],
    ["aux", undefined, 1],
    ["length", "9", 1],
    ["aux-name", "redis-ver", 9],
    ["length", "6", 1],
    ["aux-value", "7.0.15", 6],
  ]);
  expect(words.slice(-10)).toEqual([
    ["select-db", "0", 2],
    ["resize", "1", 2],
    ["resize-deadlines", "1", 1],
    ["deadline", "2000000000000", 9],
    ["type", "String", 1],
    ["length", "6", 1],
    ["key", "visits", 6],
    ["string", "300", 3],
    ["end", undefined, 1],
    ["checksum", expect.any(String), 8],
  ]);
});

test("shows what compressed and packed bytes stand for", () => {
  const long = "ab".repeat(500);
  expect(annotated(`SET k ${long}`).slice(-4, -2)).toMatchObject([
    { kind: "compressed-length", value: "1000" },
    { kind: "string", storedAs: "compressed", value: long.slice(0, 64) },
  ]);
  expect(annotated("SET k 7").at(-3)).toMatchObject({ storedAs: "integer", value: "7" });
  expect(annotated("HSET k name Ada").at(-3)).toMatchObject({
    kind: "listpack",
    items: ["name", "Ada"],
  });
  expect(annotated("SADD k 3 1").at(-3)).toMatchObject({ kind: "intset", items: ["1", "3"] });
});

test("any window gives the spans of the whole that overlap it, with landmarks or without", () => {
  const bytes = largeFile();
  const whole = annotateRdb(bytes, 0, bytes.length);
  const landmarks: number[] = [];
  fc.assert(
    fc.property(fc.nat(bytes.length + 9), fc.integer({ min: 1, max: 500 }), (from, size) => {
      const expected = whole.filter(({ start, end }) => end > from && start < from + size);
      expect(annotateRdb(bytes, from, from + size)).toEqual(expected);
      expect(annotateRdb(bytes, from, from + size, landmarks)).toEqual(expected);
    }),
  );
  expect(landmarks.length).toBeGreaterThan(3);
});

test("a cut file ends in an unreadable span, and an AOF's commands trail", () => {
  const bytes = largeFile();
  const cut = bytes.length - 3;
  expect(annotateRdb(bytes.subarray(0, cut), cut - 1, cut)).toEqual([
    { kind: "unreadable", start: cut - 5, end: cut, problem: { kind: "truncated", offset: cut } },
  ]);
  const longer = Buffer.concat([bytes, Buffer.from("*1\r\n")]);
  expect(annotateRdb(longer, bytes.length, Infinity)).toMatchObject([{ kind: "trailing" }]);
});
