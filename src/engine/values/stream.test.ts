import fc from "fast-check";
import { expect, test } from "vitest";
import { Listpack } from "../structures/listpack";
import type { Content } from "../structures/listpack-entry";
import {
  compareIds,
  decodeId,
  encodeId,
  MAX_ID,
  MIN_ID,
  toUnsigned,
} from "../structures/stream-id";
import { StreamLog } from "../structures/stream-log";
import type { StreamEntry } from "../structures/stream-node";
import { Meter } from "../work";
import { StreamValue } from "./stream";

const meter = new Meter();
const half = fc.oneof(fc.bigInt(0n, 9n), fc.bigInt(0n, (1n << 64n) - 1n)).map(toUnsigned);
const anyId = fc.record({ ms: half, seq: half }, { noNullPrototype: true });
const pair = fc.tuple(fc.constantFrom("f", "f", "7"), fc.constantFrom("", "-3", "x".repeat(70)));
const anyFields = fc.array(pair, { minLength: 1, maxLength: 2 }).map((pairs) => pairs.flat());
const anyLimits = fc.record({
  "stream-node-max-entries": fc.constantFrom(0, 1, 4),
  "stream-node-max-bytes": fc.constantFrom(0, 150),
});
const anyStep = fc.record({
  id: anyId,
  other: anyId,
  fields: anyFields,
  action: fc.constantFrom("add", "add", "add", "delete", "maxlen", "minid"),
  pick: fc.nat(20),
});

function packOf(contents: Content[]) {
  const pack = new Listpack(meter);
  for (const content of contents) pack.append(content);
  return pack;
}

test("ids sort as their bytes do, and come back from them", () => {
  fc.assert(
    fc.property(anyId, anyId, (a, b) => {
      expect(decodeId(encodeId(a))).toEqual(a);
      expect(encodeId(a) < encodeId(b)).toBe(compareIds(a, b) < 0);
    }),
  );
});

test("a stream behaves as a sorted array, and can be rebuilt from its nodes", () => {
  const anySteps = fc.uniqueArray(anyStep, { selector: ({ id }) => encodeId(id), size: "medium" });
  fc.assert(
    fc.property(anySteps, anyLimits, (steps, limits) => {
      const stream = new StreamValue(new StreamLog(meter));
      let model: StreamEntry[] = [];
      steps.sort((a, b) => compareIds(a.id, b.id));
      for (const { id, other, fields, action, pick } of steps) {
        const target = model.at(pick)?.id ?? other;
        const lengthBefore = model.length;
        if (action === "add") {
          stream.append({ id, fields }, limits);
          model.push({ id, fields });
        } else if (action === "delete") {
          model = model.filter((entry) => compareIds(entry.id, target) !== 0);
          expect(stream.delete(target)).toBe(model.length < lengthBefore);
        } else {
          const threshold = action === "maxlen" ? pick : target;
          model = model.filter((entry, at) =>
            action === "maxlen" ? at >= lengthBefore - pick : compareIds(entry.id, target) >= 0,
          );
          const dropped = stream.trim({ threshold, approximate: false, limit: Infinity });
          expect(dropped).toBe(lengthBefore - model.length);
        }
        const from = model.filter((entry) => compareIds(entry.id, other) >= 0);
        const upTo = model.filter((entry) => compareIds(entry.id, target) <= 0);
        expect(stream.log.range(other, MAX_ID, 3)).toEqual(from.slice(0, 3));
        expect(stream.log.range(MIN_ID, target, 3, true)).toEqual(upTo.reverse().slice(0, 3));
        expect(stream.log.observe(pick, 3)).toEqual(model.slice(pick, pick + 3));
        expect([stream.length, stream.firstId]).toEqual([model.length, model.at(0)?.id ?? MIN_ID]);
      }
      const rebuilt = new StreamLog(meter);
      for (const { masterId, pack } of stream.log.nodes.items()) {
        expect(rebuilt.restoreNode(masterId, pack.copy())).toBe(true);
      }
      expect(rebuilt.range(MIN_ID, MAX_ID)).toEqual(model);
      expect(rebuilt.bytes).toBe(stream.log.copy().bytes);
    }),
  );
});

test("a tampered node is refused, or else reads alike in both directions", () => {
  const sound = [2, 1, 1, "f", 0, 2, 0, 0, "a", 4, 3, 1, 0, "b", 4, 0, 2, 0, 1, "g", "c", 6];
  const strays = [-1, 0, 1, 2, 3, 4, 6, 99, 1n << 62n, "x"];
  const variants = sound.flatMap((_, at) => [
    sound.slice(0, at),
    sound.filter((_, index) => index !== at),
    ...strays.map((stray) => sound.map((content, index) => (index === at ? stray : content))),
  ]);
  const accepted = variants.filter((contents) => {
    const log = new StreamLog(meter);
    if (!log.restoreNode({ ms: 5, seq: 0 }, packOf(contents))) return false;
    const entries = log.range(MIN_ID, MAX_ID);
    expect(entries).toHaveLength(log.length);
    expect(log.range(MIN_ID, MAX_ID, Infinity, true).reverse()).toEqual(entries);
    return true;
  });
  expect(accepted).toContainEqual(sound);
  expect(accepted.length).toBeLessThan(variants.length / 2);
});
