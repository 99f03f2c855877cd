import fc from "fast-check";
import { expect, test } from "vitest";
import { Meter } from "../work";
import { Listpack, NOWHERE } from "./listpack";

const value = fc.oneof(
  fc.constantFrom("a", "b", "1", "01", "-0", ""),
  fc.string({ unit: fc.nat(255).map((code) => String.fromCharCode(code)) }),
  fc
    .tuple(fc.bigInt(-2n, 2n), fc.bigInt(0n, 64n), fc.constantFrom(1n, -1n))
    .map(([nudge, bits, sign]) => String(sign * (1n << bits) + nudge)),
  fc.constantFrom(63, 64, 125, 126, 4095, 4096, 16_377, 16_378).map((size) => "s".repeat(size)),
);

const step = fc.record({
  kind: fc.constantFrom("insert", "insert", "append", "replace", "remove", "double"),
  index: fc.nat(),
  count: fc.nat(4),
  value,
});

function packOf(values: string[]) {
  const pack = new Listpack(new Meter());
  for (const item of values) pack.append(item);
  return pack;
}

test("a listpack behaves as an array, and its bytes do not depend on its history", () => {
  fc.assert(
    fc.property(fc.array(step, { maxLength: 40, size: "max" }), (steps) => {
      const pack = packOf([]);
      const model: string[] = [];
      for (const { kind, index, count, value } of steps) {
        const at = index % (model.length + 1);
        if (kind === "insert") {
          expect(pack.get(pack.insert(pack.seek(at), value))).toBe(value);
          model.splice(at, 0, value);
        } else if (kind === "double" && model.length < 20) {
          pack.appendAll(pack.copy());
          model.push(...model);
        } else if (kind === "replace" && at < model.length) {
          pack.replace(pack.seek(at), value);
          model[at] = value;
        } else if (kind === "remove" && at < model.length) {
          expect(pack.remove(pack.seek(at), count)).toBe(pack.seek(at));
          model.splice(at, count);
        } else {
          pack.append(value);
          model.push(value);
        }
        for (const [start, length] of [
          [0, 2],
          [at, count],
          [at, count + 1],
          [at, 1],
          [0, 2],
        ]) {
          expect(pack.read(start, length)).toEqual(model.slice(start, start + length));
        }
      }
      const backwards = [];
      for (let at = pack.last(); at !== NOWHERE; at = pack.previous(at))
        backwards.push(pack.get(at));
      expect(backwards.reverse()).toEqual(model);
      expect(pack.length).toBe(model.length);
      expect(Buffer.compare(pack.block, packOf(model).block)).toBe(0);
    }),
  );
});

test("find compares only the entries that it does not skip", () => {
  fc.assert(
    fc.property(fc.array(value, { maxLength: 12 }), value, fc.nat(2), (values, other, skip) => {
      const pack = packOf(values);
      for (const wanted of [...values, other]) {
        const index = values.findIndex((item, i) => i % (skip + 1) === 0 && item === wanted);
        expect(pack.find(wanted, skip)).toBe(pack.seek(index));
      }
    }),
  );
});

test("an integer and its spelling are the same entry", () => {
  fc.assert(
    fc.property(fc.maxSafeInteger(), (integer) => {
      const pack = packOf([String(integer)]);
      expect(pack.content(pack.first())).toBe(integer);
      pack.replace(pack.first(), integer);
      expect(pack.block).toEqual(packOf([String(integer)]).block);
    }),
  );
});

test("the header stops counting at 65535 entries, and the listpack does not", () => {
  const pack = packOf(Array.from({ length: 70_000 }, () => "7"));
  expect([...pack.block.subarray(4, 6)]).toEqual([0xff, 0xff]);
  expect(pack.length).toBe(70_000);
  pack.remove(pack.first(), 69_999);
  expect([...pack.block]).toEqual([9, 0, 0, 0, 1, 0, 7, 1, 0xff]);
});
