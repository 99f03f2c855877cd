import fc from "fast-check";
import { expect, test } from "vitest";
import { type Int64, toInt64 } from "../../common/numbers";
import { Meter } from "../work";
import { Intset } from "./intset";

const nearEdges = fc
  .tuple(fc.constantFrom(0n, 15n, 31n, 32n, 53n, 63n), fc.boolean(), fc.bigInt(-2n, 2n))
  .map(([bits, negative, delta]) =>
    BigInt.asIntN(64, (negative ? -1n : 1n) * (1n << bits) + delta),
  );
const values = fc.oneof(fc.bigInt(-20n, 20n), nearEdges, fc.bigInt(-(1n << 63n), (1n << 63n) - 1n));
const canonical = (value: bigint) => toInt64(value) as Int64;

function expectedBlob(sorted: bigint[], width: number) {
  const littleEndian = (value: bigint, size: number) =>
    Array.from({ length: size }, (_, i) => Number((value >> BigInt(8 * i)) & 0xffn));
  const header = [BigInt(width), BigInt(sorted.length)].flatMap((word) => littleEndian(word, 4));
  return [...header, ...sorted.flatMap((value) => littleEndian(value, width))];
}

test("holds a sorted set of integers, as wide as the widest that it ever held", () => {
  const operations = fc.array(fc.tuple(fc.boolean(), values), { maxLength: 80, size: "max" });
  fc.assert(
    fc.property(operations, (steps) => {
      const intset = new Intset(new Meter());
      const model = new Set<bigint>();
      let width = 2;
      for (const [adds, value] of steps) {
        expect(intset.has(canonical(value))).toBe(model.has(value));
        if (adds) {
          expect(intset.add(canonical(value))).toBe(!model.has(value));
          model.add(value);
          while (BigInt.asIntN(8 * width, value) !== value) width *= 2;
        } else {
          expect(intset.remove(canonical(value))).toBe(model.delete(value));
        }
      }
      const sorted = [...model].sort((a, b) => (a < b ? -1 : 1));
      expect(sorted.map((_, index) => intset.at(index))).toEqual(sorted.map(canonical));
      expect([...intset.blob]).toEqual(expectedBlob(sorted, width));
    }),
  );
});

test("a copy shares nothing with its original", () => {
  const original = new Intset(new Meter());
  original.add(7);
  const copy = original.copy();
  copy.add(-100_000);
  expect([...original.blob]).toEqual(expectedBlob([7n], 2));
  expect([...copy.blob]).toEqual(expectedBlob([-100_000n, 7n], 4));
});
