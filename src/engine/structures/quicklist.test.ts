import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../common/random";
import { Meter, type Prices } from "../work";
import { createEnvironment, PLAIN_NODE_BYTES } from "./environment";
import { Quicklist } from "./quicklist";

const step = fc.record({
  kind: fc.constantFrom("push", "push", "insert", "insert", "pop", "set", "cut", "remove", "copy"),
  end: fc.constantFrom("head", "tail"),
  index: fc.nat(),
  count: fc.integer({ min: 1, max: 6 }),
  value: fc.oneof(
    fc.constantFrom("a", "b", "7"),
    fc.integer().map(String),
    fc.nat(3000).map((size) => "s".repeat(size)),
  ),
});

function nodesOf(list: Quicklist) {
  const nodes = [];
  for (let node = list.head; node; node = node.next) nodes.push(node);
  return nodes;
}

function listOf(
  fill: number,
  values: Iterable<string>,
  { meter = new Meter(), depth = 0, plainNodeBytes = PLAIN_NODE_BYTES } = {},
) {
  const environment = { ...createEnvironment(new Random(1), meter), plainNodeBytes };
  const list = new Quicklist(environment, fill, depth);
  for (const value of values) list.push("tail", value);
  return list;
}

function indexesOf(model: string[], value: string, end: string) {
  const indexes = [...model.keys()].filter((index) => model[index] === value);
  return end === "head" ? indexes : indexes.reverse();
}

function expectSoundNodes(list: Quicklist, plainNodeBytes: number) {
  const nodes = nodesOf(list);
  expect(list.nodeCount).toBe(nodes.length);
  expect(list.tail).toBe(nodes.at(-1));
  expect(nodes.every((node, i) => node.previous === nodes[i - 1])).toBe(true);
  const most = Math.max(1, list.maxNodeEntries);
  expect(nodes.every(({ pack }) => pack.length > 0 && pack.length <= most)).toBe(true);
  expect(list.bytes).toBe(nodes.reduce((sum, { blockBytes }) => sum + 40 + blockBytes, 40));
  for (const [i, { compressed, size, pack }] of nodes.entries()) {
    const interior = list.depth > 0 && Math.min(i, nodes.length - 1 - i) >= list.depth;
    // A run of one letter always compresses.
    if (!interior || size > 500) expect(compressed).toBe(interior);
    if (pack.read().some((value) => value.length >= plainNodeBytes)) expect(pack.length).toBe(1);
  }
}

test("a quicklist behaves as an array under every fill, depth and plain size", () => {
  const options = fc.record({
    depth: fc.nat(2),
    plainNodeBytes: fc.constantFrom(PLAIN_NODE_BYTES, 1, 1000),
  });
  const steps = fc.array(step, { maxLength: 80, size: "max" });
  fc.assert(
    fc.property(fc.constantFrom(-2, -1, 0, 1, 3, 5), options, steps, (fill, options, steps) => {
      let list = listOf(fill, [], options);
      let model: string[] = [];
      for (const { kind, end, index, count, value } of steps) {
        const at = index % model.length;
        if (kind === "push" || model.length === 0) {
          for (let i = 0; i < count; i++) list.push(end, value);
          model.splice(end === "head" ? 0 : Infinity, 0, ...Array<string>(count).fill(value));
        } else if (kind === "insert") {
          expect(list.insertBeside("absent", end, value)).toBe(false);
          expect(list.insertBeside(model[at], end, value)).toBe(true);
          model.splice(model.indexOf(model[at]) + Number(end === "tail"), 0, value);
        } else if (kind === "pop") {
          expect(list.pop(end)).toBe(end === "head" ? model.shift() : model.pop());
        } else if (kind === "set") {
          expect(list.get(at)).toBe(model[at]);
          list.set(at, value);
          model[at] = value;
        } else if (kind === "cut") {
          expect(list.range(at, count)).toEqual(model.splice(at, count));
          list.removeRange(at, count);
        } else if (kind === "remove") {
          const doomed = indexesOf(model, model[at], end).slice(0, count);
          expect(list.removeEqual(model[at], end, count)).toBe(doomed.length);
          model = model.filter((_, i) => !doomed.includes(i));
        } else {
          const original = list;
          list = original.copy();
          original.set(at, "the copy must not see this");
        }
        expect(list.length).toBe(model.length);
      }
      expect(list.observe(0, Infinity)).toEqual(model);
      expectSoundNodes(list, options.plainNodeBytes);
    }),
  );
});

test("an insertion splits a full node, and the pieces merge with their neighbours", () => {
  const list = listOf(4, "abcdefghi");
  const layout = () => nodesOf(list).map(({ pack }) => pack.read().join(""));
  expect(layout()).toEqual(["abcd", "efgh", "i"]);
  list.insertBeside("f", "tail", "X");
  expect(layout()).toEqual(["abcd", "ef", "Xghi"]);
});

test("the ends cost the same at any length, the middle costs more, and observing is free", () => {
  const costs = (length: number) => {
    const meter = new Meter({ Node: 1, CompactEntry: 1 } as Prices);
    const list = listOf(10, "x".repeat(length), { meter });
    const actions = [
      () => list.get(length - 1),
      () => list.get(length / 2),
      () => list.observe(50, 9),
    ];
    return actions.map((act) => {
      meter.time = 0;
      act();
      return meter.time;
    });
  };
  expect(costs(100)).toEqual([1, 5, 0]);
  expect(costs(10_000)).toEqual([1, 500, 0]);
});
