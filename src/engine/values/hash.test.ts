import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../common/random";
import { twoByTwo } from "../../common/resp/encode";
import { sdsAllocated } from "../structures/allocation";
import { Dict } from "../structures/dict";
import { reportedBytes } from "../structures/dict-inspection";
import { createEnvironment } from "../structures/environment";
import { HashValue } from "./hash";

const text = fc.oneof(
  { arbitrary: fc.nat(12).map(String), weight: 10 },
  { arbitrary: fc.constantFrom("", "a", "b", "01"), weight: 5 },
  fc.string({ maxLength: 40, size: "max" }),
);

const step = fc.record({
  kind: fc.constantFrom("set", "set", "set", "delete", "delete", "copy"),
  field: text,
  value: text,
});

const thresholds = fc.record({
  "hash-max-listpack-entries": fc.nat(20),
  "hash-max-listpack-value": fc.nat(60),
});

test("a hash behaves as a Map, and converts for good at either threshold", () => {
  const steps = fc.array(step, { maxLength: 80, size: "max" });
  fc.assert(
    fc.property(thresholds, steps, fc.nat(10), (limits, steps, start) => {
      let hash = new HashValue(createEnvironment(new Random(1)));
      const model = new Map<string, string>();
      let converted = false;
      for (const { kind, field, value } of steps) {
        if (kind === "set") {
          expect(hash.set(field, value, limits)).toBe(!model.has(field));
          model.set(field, value);
          converted ||= model.size > limits["hash-max-listpack-entries"];
          converted ||= Math.max(field.length, value.length) > limits["hash-max-listpack-value"];
        } else if (kind === "delete") {
          expect(hash.delete(field)).toBe(model.delete(field));
        } else {
          const original = hash;
          hash = original.copy();
          original.set(field, "the copy must not see this", limits);
        }
        expect(hash.get(field)).toBe(model.get(field));
        expect([hash.length, hash.encoding]).toEqual([
          model.size,
          converted ? "hashtable" : "listpack",
        ]);
      }
      const pairs = twoByTwo(hash.flat());
      expect(converted ? pairs.toSorted() : pairs).toEqual(
        converted ? [...model].sort() : [...model],
      );
      expect(hash.elements(start, 3).map(({ bytes, detail }) => [bytes, detail])).toEqual(
        pairs.slice(start, start + 3),
      );
      if (hash.fields instanceof Dict) {
        const strings = pairs.flat().reduce((sum, { length }) => sum + sdsAllocated(length), 0);
        expect(hash.bytes).toBe(16 + reportedBytes(hash.fields) + strings);
      }
    }),
  );
});
