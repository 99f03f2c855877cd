import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../common/random";
import { sdsAllocated } from "../structures/allocation";
import { Dict } from "../structures/dict";
import { reportedBytes } from "../structures/dict-inspection";
import { createEnvironment } from "../structures/environment";
import { SetValue } from "./set";

const NOT_INTEGERS = ["", "word", "01", "-0", "+1", "9223372036854775808", "\0\xff"];
const member = fc.oneof(
  { weight: 40, arbitrary: fc.integer({ min: -15, max: 15 }).map(String) },
  { weight: 2, arbitrary: fc.constantFrom("70000", "-9223372036854775808") },
  { weight: 1, arbitrary: fc.constantFrom(...NOT_INTEGERS) },
);
const operations = fc.array(fc.tuple(fc.boolean(), member), { maxLength: 100, size: "max" });

test("acts as a plain set, and leaves the intset for good when it must", () => {
  fc.assert(
    fc.property(fc.nat(30), operations, (limit, steps) => {
      const set = new SetValue(createEnvironment(new Random(limit)));
      const model = new Set<string>();
      let converted = false;
      for (const [adds, name] of steps) {
        expect(set.has(name)).toBe(model.has(name));
        if (adds) {
          expect(set.add(name, { "set-max-intset-entries": limit })).toBe(!model.has(name));
          model.add(name);
          converted ||= model.size > limit || NOT_INTEGERS.includes(name);
        } else {
          expect(set.remove(name)).toBe(model.delete(name));
        }
        expect([set.length, set.encoding]).toEqual([
          model.size,
          converted ? "hashtable" : "intset",
        ]);
      }
      const members = set.members();
      const copy = set.copy();
      expect([...members].sort()).toEqual([...model].sort());
      expect(set.elements(2, 5).map(({ bytes }) => bytes)).toEqual(members.slice(2, 7));
      if (model.size > 0) expect(model).toContain(set.randomMember());
      if (set.structure instanceof Dict) {
        const strings = members.reduce((sum, { length }) => sum + sdsAllocated(length), 0);
        expect(set.bytes).toBe(16 + reportedBytes(set.structure) + strings);
      }
      for (const name of members) set.remove(name);
      expect([copy.encoding, new Set(copy.members())]).toEqual([set.encoding, model]);
    }),
  );
});
