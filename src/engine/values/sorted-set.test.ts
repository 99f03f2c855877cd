import fc from "fast-check";
import { expect, test } from "vitest";
import { formatDouble } from "../../common/numbers";
import { Random } from "../../common/random";
import { createEnvironment } from "../structures/environment";
import { compareScored, type Scored } from "../structures/score-order";
import { SortedSetValue } from "./sorted-set";
import { formatPackedScore, PackedRanking } from "./sorted-set-listpack";

const LONGEST_PACKED = 8;
const member = fc.oneof(
  { weight: 60, arbitrary: fc.stringMatching(/^[ab01]{0,3}$/) },
  { weight: 1, arbitrary: fc.constantFrom("8 bytes.", "nine byte", "\0\xff") },
);
// Adding zero turns -0 into 0: the encodings differ on it, as they do in Redis.
const score = fc
  .oneof(fc.integer({ min: -3, max: 3 }), fc.double({ noNaN: true }))
  .map((value) => value + 0);
const kind = fc.constantFrom("set", "set", "set", "set", "set", "remove", "cut");
const operations = fc.array(fc.record({ kind, member, score }), { maxLength: 100, size: "max" });

const plain = (entries: Scored[]) => entries.map(({ member, score }) => ({ member, score }));
const configFor = (entries: number) => ({
  "zset-max-listpack-entries": entries,
  "zset-max-listpack-value": LONGEST_PACKED,
});

function expectToHold(zset: SortedSetValue, model: Scored[]) {
  const { ranking } = zset;
  expect(plain(zset.entries())).toEqual(model);
  expect(plain(zset.entries(true)).reverse()).toEqual(model);
  expect(model.map(({ member }) => ranking.rankOf(member))).toEqual(model.map((_, rank) => rank));
  expect(zset.elements(2, 5)).toEqual(
    model.slice(2, 7).map(({ member, score }) => ({ bytes: member, detail: formatDouble(score) })),
  );
  if (ranking instanceof PackedRanking) {
    const pairs = model.flatMap(({ member, score }) => [member, formatPackedScore(score)]);
    expect(ranking.listpack.read()).toEqual(pairs);
  }
}

test("acts as a sorted array in both encodings, and leaves the listpack for good when it must", () => {
  fc.assert(
    fc.property(fc.nat(50), operations, (limit, steps) => {
      const zset = new SortedSetValue(createEnvironment(new Random(limit)));
      let model: Scored[] = [];
      let converted = false;
      for (const { kind, member, score } of steps) {
        const current = model.find((entry) => entry.member === member)?.score;
        const others = model.filter((entry) => entry.member !== member);
        expect(zset.ranking.scoreOf(member)).toBe(current);
        if (kind === "remove") {
          expect(zset.ranking.remove(member)).toBe(current !== undefined);
          model = others;
        } else if (kind === "set") {
          if (current === undefined) zset.insert(member, score, configFor(limit));
          else zset.ranking.rescore(member, score);
          model = [...others, { member, score }].sort(compareScored);
          converted ||= model.length > limit || member.length > LONGEST_PACKED;
        } else {
          const start = zset.ranking.advance(0, { score, member: undefined, afterEquals: false });
          const end = zset.ranking.retreat(zset.length, {
            score,
            member: undefined,
            afterEquals: true,
          });
          if (start < end) zset.ranking.removeRange(start, end);
          model = model.filter((entry) => entry.score !== score);
        }
        expect([zset.length, zset.encoding]).toEqual([
          model.length,
          converted ? "skiplist" : "listpack",
        ]);
      }
      expectToHold(zset, model);
      const copy = zset.copy();
      for (const { member } of model) zset.ranking.remove(member);
      expect(copy.encoding).toBe(zset.encoding);
      expectToHold(copy, model);
    }),
  );
});

test("a stored result is packed whenever it fits", () => {
  const entries = fc.uniqueArray(fc.record({ member, score }), {
    selector: (entry) => entry.member,
  });
  fc.assert(
    fc.property(fc.nat(10), entries, (limit, unsorted) => {
      const model = plain(unsorted).sort(compareScored);
      const environment = createEnvironment(new Random(limit));
      const zset = SortedSetValue.fromSorted(model, environment, configFor(limit));
      const short = model.every(({ member }) => member.length <= LONGEST_PACKED);
      expect(zset.encoding).toBe(short && model.length <= limit ? "listpack" : "skiplist");
      expectToHold(zset, model);
    }),
  );
});
