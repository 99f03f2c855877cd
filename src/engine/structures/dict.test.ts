import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../common/random";
import { Dict } from "./dict";
import { randomEntry } from "./dict-sampling";
import { createEnvironment } from "./environment";

const newDict = (seed = 1) => new Dict(createEnvironment(new Random(seed)));
const edits = fc.array(
  fc.tuple(fc.constantFrom("add", "add", "delete", "find", "shrink"), fc.nat(200).map(String)),
  { maxLength: 600, size: "max" },
);

function contents(dict) {
  const entries = [];
  dict.observe(({ key, value }) => entries.push([key, value]));
  return entries;
}

test("a dict behaves as a Map does, mid-rehash or not", () => {
  fc.assert(
    fc.property(fc.nat(), edits, (seed, steps) => {
      const dict = newDict(seed);
      const model = new Map();
      for (const [index, [edit, key]] of steps.entries()) {
        if (edit === "shrink") dict.shrinkIfSparse();
        else expect(dict[edit](key, index)?.value).toBe(model.get(key));
        if (edit === "add" && !model.has(key)) model.set(key, index);
        if (edit === "delete") model.delete(key);
      }
      expect(dict.size).toBe(model.size);
      expect(contents(dict).sort()).toEqual([...model].sort());
    }),
  );
});

test("it starts to double when full, and each operation moves one bucket", () => {
  const dict = newDict();
  for (let i = 0; i < 64; i++) dict.add(`k${i}`, i);
  dict.rehash(Infinity);
  expect([dict.table.length, dict.target]).toEqual([64, undefined]);
  dict.add("one more", 0);
  expect(dict.target).toHaveLength(128);
  const occupied = () => dict.table.filter(Boolean).length;
  const before = occupied();
  dict.peek("k1");
  expect(occupied()).toBe(before);
  dict.find("k1");
  expect(occupied()).toBe(before - 1);
});

test("a scan finds every entry that stays, while the table grows and shrinks", () => {
  fc.assert(
    fc.property(fc.nat(), fc.boolean(), (seed, shrinking) => {
      const dict = newDict(seed);
      const lasting = Array.from({ length: 20 }, (_, i) => `stays${i}`);
      for (const key of lasting) dict.add(key, 0);
      for (let i = 0; shrinking && i < 900; i++) dict.add(`${i}`, 0);
      const seen = new Set();
      let cursor = 0;
      let passing = 0;
      do {
        cursor = dict.scan(cursor, ({ key }) => seen.add(key));
        for (let i = 0; i < 10; i++, passing++)
          dict[shrinking ? "delete" : "add"](`${passing % 900}`, 0);
        dict.shrinkIfSparse();
      } while (cursor !== 0);
      expect([...seen]).toEqual(expect.arrayContaining(lasting));
    }),
    { numRuns: 40 },
  );
});

test("random picks reach every entry", () => {
  const dict = newDict();
  for (let i = 0; i < 70; i++) dict.add(`k${i}`, i);
  const picked = new Set(Array.from({ length: 3000 }, () => randomEntry(dict).key));
  expect(picked.size).toBe(70);
});
