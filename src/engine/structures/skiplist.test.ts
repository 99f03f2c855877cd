import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../common/random";
import { Meter, type Prices } from "../work";
import { createEnvironment } from "./environment";
import { compareScored, justBefore } from "./score-order";
import { Skiplist, type SkiplistNode } from "./skiplist";

const score = fc.oneof(fc.integer({ min: -5, max: 5 }), fc.double({ noNaN: true }));
const operation = fc.record({
  kind: fc.constantFrom("insert", "insert", "insert", "insert", "remove", "rescore", "cut"),
  score,
  place: fc.nat(),
});

function nodesOf(list: Skiplist) {
  const nodes: SkiplistNode[] = [];
  for (let node = list.header.forward; node; node = node.forward) nodes.push(node);
  return nodes;
}

/** Each lane must lead to the next node that is tall enough, and span exactly the distance. */
function findBrokenLinks(list: Skiplist) {
  const nodes = nodesOf(list);
  const chain = [list.header, ...nodes];
  const broken = chain.flatMap((node, place) =>
    node.lanes.flatMap((lane, level) => {
      const target = chain.findIndex((other, i) => i > place && other.lanes.length > level);
      const span = (target < 0 ? nodes.length : target) - place;
      return lane.forward === chain[target] && lane.span === span ? [] : [`lane ${place}/${level}`];
    }),
  );
  if (nodes.some((node, i) => node.backward !== nodes[i - 1])) broken.push("backward");
  if (list.tail !== nodes.at(-1)) broken.push("tail");
  const tallest = Math.max(0, ...nodes.map(({ lanes }) => lanes.length));
  if (list.header.lanes.length !== tallest) broken.push("height");
  return broken;
}

test("keeps its order, spans and backward pointers through any changes", () => {
  const operations = fc.array(operation, { maxLength: 150, size: "max" });
  fc.assert(
    fc.property(fc.nat(), operations, (seed, steps) => {
      const list = new Skiplist(createEnvironment(new Random(seed)));
      const emptyBytes = list.bytes;
      const model: SkiplistNode[] = [];
      steps.forEach(({ kind, score, place }, step) => {
        const rank = place % model.length;
        if (kind === "insert" || model.length === 0) model.push(list.insert(`m${step}`, score));
        else if (kind === "remove") list.remove(model.splice(rank, 1)[0]);
        else if (kind === "rescore") model[rank] = list.rescore(model[rank], score);
        else expect(list.removeRange(rank, 3).length).toBe(model.splice(rank, 3).length);
        model.sort(compareScored);
        expect(findBrokenLinks(list)).toEqual([]);
      });
      const ranks = model.map((_, rank) => rank);
      expect(nodesOf(list).map((node) => model.indexOf(node))).toEqual(ranks);
      expect(model.map((node) => list.rankOf(justBefore(node.score, node.member)))).toEqual(ranks);
      expect(ranks.filter((rank) => list.at(rank) !== model[rank])).toEqual([]);
      list.removeRange(0, list.length);
      expect([list.length, list.bytes]).toEqual([0, emptyBytes]);
    }),
    { numRuns: 60 },
  );
});

test("promotes one node in four, so a search follows few pointers and a peek is free", () => {
  const meter = new Meter({ Node: 1 } as Prices);
  const list = new Skiplist(createEnvironment(new Random(1), meter));
  for (let i = 0; i < 20_000; i++) list.insert(`m${i}`, (i * 7919) % 20_000);
  const promoted = nodesOf(list).filter(({ lanes }) => lanes.length > 0);
  expect(promoted.length / list.length).toBeCloseTo(0.25, 1);

  meter.time = 0;
  expect(list.peekAt(12_345)?.score).toBe(12_345);
  expect(meter.time).toBe(0);
  for (let rank = 0; rank < list.length; rank++) list.at(rank);
  expect(meter.time / list.length).toBeLessThan(40);
});
