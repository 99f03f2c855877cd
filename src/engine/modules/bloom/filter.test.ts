import fc from "fast-check";
import { expect, test } from "vitest";
import { Murmur64 } from "../../../common/murmur";
import { BloomFilter } from "./filter";
import { ItemHashes } from "../../../common/bloom/hashes";
import { sizeFor } from "../../../common/bloom/sizing";

test("a position is (a + i·b) mod 2^64 mod m, exactly", () => {
  const whole = ({ high, low }: Murmur64) => (BigInt(high) << 32n) | BigInt(low);
  const indexes = fc.integer({ min: 0, max: 1075 });
  const sizes = fc.integer({ min: 1, max: 2 ** 31 });
  fc.assert(
    fc.property(fc.string(), indexes, sizes, (item, i, bits) => {
      const a = new Murmur64().hash(item, 0xc6a4a793, 0x5bd1e995);
      const b = new Murmur64().hash(item, a.high, a.low);
      const expected = BigInt.asUintN(64, whole(a) + BigInt(i) * whole(b)) % BigInt(bits);
      expect(new ItemHashes().of(item).position(i, bits)).toBe(Number(expected));
    }),
    { numRuns: 2000 },
  );
});

test.each([
  [1, 0.25, 64, 3],
  [100, 0.005, 1152, 8],
  [1_000_000, 0.01, 9_585_088, 7],
])("%i items at %f take %i bits and %i hashes", (capacity, errorRate, bits, hashes) => {
  expect(sizeFor(capacity, errorRate)).toMatchObject({ bits, hashes });
});

test.each([
  [1000, 0.1],
  [5000, 0.01],
  [20_000, 0.001],
  [200_000, 0.02],
])("%i items at %f: no false negative, and as many false positives as theory says", (n, p) => {
  const filter = BloomFilter.create({ capacity: n, errorRate: p, expansion: 2, scales: false });
  const holds = (item: string) => filter.mayHold(filter.hashes.of(item));
  const members = Array.from({ length: n }, (_, i) => `member:${i}`);
  for (const member of members) filter.add(filter.hashes.of(member));
  expect(members.every(holds)).toBe(true);

  const trials = 300_000;
  let mistakes = 0;
  for (let i = 0; i < trials; i++) if (holds(`stranger:${i}`)) mistakes++;
  const { hashes, bits } = filter.newest.sizing;
  const theory = (1 - Math.exp((-hashes * n) / bits)) ** hashes;
  expect(mistakes / trials / theory).toBeGreaterThan(0.85);
  expect(mistakes / trials / theory).toBeLessThan(1.15);
});
