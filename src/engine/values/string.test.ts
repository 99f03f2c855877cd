import fc from "fast-check";
import { expect, test } from "vitest";
import { defaultConfig } from "../config/settings";
import { StringValue } from "./string";

const config = defaultConfig();
const encode = (bytes: string) => StringValue.encode(bytes, config);
const anyBytes = fc.oneof(
  fc.uint8Array({ maxLength: 300, size: "max" }).map((array) => String.fromCharCode(...array)),
  fc.bigInt(-(2n ** 64n), 2n ** 64n).map(String),
  fc.nat(20_000).map(String),
);

test("edits, reads and copies agree with a plain string", () => {
  const edit = fc.record({
    offset: fc.option(fc.nat(600)),
    bytes: anyBytes,
    window: fc.tuple(fc.nat(900), fc.nat(900)),
    readsAll: fc.boolean(),
  });
  fc.assert(
    fc.property(anyBytes, fc.array(edit), (first, edits) => {
      const value = encode(first);
      let model = first;
      for (const { offset, bytes, window, readsAll } of edits) {
        const [copy, before] = [value.copy(), model];
        expect(copy.encoding).toBe(value.encoding);
        const at = offset ?? model.length;
        value.write(at, bytes);
        model = model.slice(0, at).padEnd(at, "\0") + bytes + model.slice(at + bytes.length);
        if (readsAll) expect(value.read()).toBe(model);
        expect(value.slice(...window)).toBe(model.slice(...window));
        expect([value.length, value.encoding, value.isShared]).toEqual([
          model.length,
          "raw",
          false,
        ]);
        expect(value.bytes).toBeGreaterThan(model.length);
        expect(copy.read()).toBe(before);
      }
      expect(value.elements(0, Infinity)).toEqual([{ bytes: model }]);
    }),
  );
});

test("the encoding is the smallest that gives the same bytes back", () => {
  fc.assert(
    fc.property(anyBytes, (bytes) => {
      const isInteger = /^-?\d+$/.test(bytes) && String(BigInt.asIntN(64, BigInt(bytes))) === bytes;
      const value = encode(bytes);
      expect(value.encoding).toBe(isInteger ? "int" : bytes.length <= 44 ? "embstr" : "raw");
      expect(value.read()).toBe(bytes);
    }),
  );
});

test("a small integer costs nothing until eviction needs its access bits", () => {
  expect(["9999", "10000", "-1"].map((bytes) => encode(bytes).bytes)).toEqual([0, 16, 16]);
  const evicting = { ...config, maxmemory: 1, "maxmemory-policy": "allkeys-lru" } as const;
  expect(StringValue.encode("1", evicting).bytes).toBe(16);
});

test("a run of appends moves each byte only a few times", () => {
  const value = encode("");
  let moved = 0;
  for (let i = 0; i < 40_000; i++) {
    const { bytes, length } = value;
    value.write(length, "0123456789".repeat(5));
    if (value.bytes !== bytes) moved += length;
  }
  expect(value.length).toBe(2_000_000);
  expect(moved).toBeLessThan(2 * value.length);
});
