import fc from "fast-check";
import { expect, test } from "vitest";
import { expandLzf, LzfCompressor, MAX_EXPANSION } from "./lzf";

const repetitive = fc
  .array(fc.tuple(fc.uint8Array({ minLength: 1, maxLength: 50 }), fc.integer({ min: 1, max: 400 })))
  .map((runs) => Buffer.concat(runs.flatMap(([run, times]) => Array<Uint8Array>(times).fill(run))));

function compress(input: Uint8Array, compressor = new LzfCompressor()) {
  const output = new Uint8Array(input.length);
  return output.slice(0, compressor.compress(input, input.length, output, input.length - 4));
}

test("expands to what was compressed, whatever the compressor saw before", () => {
  const used = new LzfCompressor();
  fc.assert(
    fc.property(repetitive, (input) => {
      const packed = compress(input, used);
      expect(Buffer.compare(packed, compress(input))).toBe(0);
      fc.pre(packed.length > 0);
      const output = Buffer.alloc(input.length);
      expect(expandLzf(packed, 0, packed.length, output, output.length)).toBe(true);
      expect(output.equals(input)).toBe(true);
      expect(input.length).toBeLessThanOrEqual(packed.length * MAX_EXPANSION);
    }),
  );
});

test("gives up on bytes that do not repeat", () => {
  expect(compress(Uint8Array.from({ length: 256 }, (_, i) => i))).toHaveLength(0);
});

test.each([
  ["a copy from before the start", [0x00, 7, 0x20, 1], 4],
  ["literals past the end", [0x03, 1, 2], 4],
  ["a copy with no distance", [0x00, 7, 0x20], 4],
  ["too little output", [0x00, 7], 2],
  ["too much output", [0x00, 7, 0xe0, 255, 0], 100],
  ["input left over", [0x00, 7, 0x00, 7], 1],
])("refuses %s", (_, input, length) => {
  const output = new Uint8Array(length);
  expect(expandLzf(Uint8Array.from(input), 0, input.length, output, length)).toBe(false);
});
