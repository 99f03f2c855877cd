import fc from "fast-check";
import { expect, test } from "vitest";
import { RadixTree } from "./radix-tree";

const LENGTH = 5;
const anyKey = fc.string({
  unit: fc.constantFrom("\0", "a", "\xff"),
  minLength: LENGTH,
  maxLength: LENGTH,
});

/** Redis's nodes, counted from the keys alone: a run of bytes without a choice makes one node. */
function countNodes(keys: string[], depth = 0, inRun = false): number {
  if (depth === LENGTH || keys.length === 0) return 1;
  const bytes = [...new Set(keys.map((key) => key[depth]))];
  if (bytes.length === 1) return (inRun ? 0 : 1) + countNodes(keys, depth + 1, true);
  const below = bytes.map((byte) => keys.filter((key) => key[depth] === byte));
  return below.reduce((sum, part) => sum + countNodes(part, depth + 1), 1);
}

test("a radix tree behaves as a sorted map, and counts its nodes as Redis does", () => {
  const change = fc.record({
    key: anyKey,
    probe: anyKey,
    removeAt: fc.option(fc.nat(), { freq: 2 }),
  });
  fc.assert(
    fc.property(fc.array(change, { maxLength: 120, size: "max" }), (changes) => {
      const tree = new RadixTree<number>();
      const model = new Map<string, number>();
      for (const [step, { key, probe, removeAt }] of changes.entries()) {
        if (removeAt === null || removeAt % 3 === 0) {
          tree.set(key, step);
          model.set(key, step);
        } else {
          const doomed = [...model.keys(), key][removeAt % (model.size + 1)];
          expect(tree.delete(doomed)).toBe(model.delete(doomed));
        }
        const keys = [...model.keys()].sort();
        expect([tree.size, tree.nodeCount, tree.last?.key, tree.get(probe), tree.items()]).toEqual([
          ...[keys.length, countNodes(keys), keys.at(-1), model.get(probe)],
          keys.map((each) => model.get(each)),
        ]);
        expect(tree.ceiling(probe)?.key).toBe(keys.find((each) => each >= probe));
        expect(tree.floor(probe)?.key).toBe(keys.filter((each) => each <= probe).at(-1));
      }
    }),
  );
});
