import fc from "fast-check";
import { expect, test } from "vitest";
import { fromArray } from "./bytes";
import { Murmur64 } from "./murmur";

function withBigints(input: Uint8Array, seed: bigint) {
  const times = (word: bigint) => BigInt.asUintN(64, word * 0xc6a4a7935bd1e995n);
  const fold = (word: bigint) => word ^ (word >> 47n);
  let hash = seed ^ times(BigInt(input.length));
  for (let at = 0; at < input.length; at += 8) {
    const block = input.subarray(at, at + 8);
    const word = block.reduceRight((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
    hash = times(hash ^ (block.length === 8 ? times(fold(times(word))) : word));
  }
  return fold(times(fold(hash)));
}

test("hashing in halves equals hashing in 64-bit words", () => {
  const seeds = fc.bigInt(0n, 2n ** 64n - 1n);
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 40, size: "max" }), seeds, (input, seed) => {
      const [high, low] = [Number(seed >> 32n), Number(seed & 0xffffffffn)];
      const hash = new Murmur64().hash(fromArray(input), high, low);
      expect((BigInt(hash.high) << 32n) | BigInt(hash.low)).toBe(withBigints(input, seed));
    }),
    { numRuns: 2000 },
  );
});
