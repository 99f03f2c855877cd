import fc from "fast-check";
import { expect, test } from "vitest";
import { fromArray } from "../../common/bytes";
import { SipHash } from "./siphash";

const wrap = (value) => BigInt.asUintN(64, value);
const rotate = (value, bits) => wrap((value << bits) | (value >> (64n - bits)));
const littleEndian = (bytes) => bytes.reduceRight((sum, byte) => (sum << 8n) | BigInt(byte), 0n);

/** SipHash-c-d as its paper defines it, on 64-bit words. */
function plainSipHash(key, input, compressionRounds, finalRounds) {
  const [k0, k1] = [littleEndian(key.slice(0, 8)), littleEndian(key.slice(8))];
  const v = [
    k0 ^ 0x736f6d6570736575n,
    k1 ^ 0x646f72616e646f6dn,
    k0 ^ 0x6c7967656e657261n,
    k1 ^ 0x7465646279746573n,
  ];
  const mix = (to, from, bits) => {
    v[to] = wrap(v[to] + v[from]);
    v[from] = rotate(v[from], bits) ^ v[to];
  };
  const rounds = (count) => {
    for (let round = 0; round < count; round++) {
      mix(0, 1, 13n);
      v[0] = rotate(v[0], 32n);
      mix(2, 3, 16n);
      mix(0, 3, 21n);
      mix(2, 1, 17n);
      v[2] = rotate(v[2], 32n);
    }
  };
  const padded = [...input, ...Array(7 - (input.length % 8)).fill(0), input.length % 256];
  for (let at = 0; at < padded.length; at += 8) {
    const word = littleEndian(padded.slice(at, at + 8));
    v[3] ^= word;
    rounds(compressionRounds);
    v[0] ^= word;
  }
  v[2] ^= 0xffn;
  rounds(finalRounds);
  return v[0] ^ v[1] ^ v[2] ^ v[3];
}

test("the plain model gives the paper's test vector", () => {
  const counting = (length) => Array.from({ length }, (_, i) => i);
  expect(plainSipHash(counting(16), counting(15), 2, 4)).toBe(0xa129ca6149be45e5n);
});

test("the hash is the low 30 bits of SipHash-1-2", () => {
  const keys = fc.uint8Array({ minLength: 16, maxLength: 16 });
  fc.assert(
    fc.property(keys, fc.uint8Array({ maxLength: 300, size: "max" }), (key, input) => {
      const hash = new SipHash(new Int32Array(key.slice().buffer)).of(fromArray(input));
      expect(BigInt(hash)).toBe(BigInt.asUintN(30, plainSipHash([...key], [...input], 1, 2)));
    }),
  );
});
