import { describe, expect, test } from "vitest";
import { stillServer } from "../../../test/support/still-server";
import type { AggregateReply } from "../../common/resp/reply";
import { TAB_LIMITS } from "../limits";

const SIZE = 12;
const names = Array.from({ length: SIZE }, (_, i) => String(i));
const tables = { "set-max-intset-entries": 0, "zset-max-listpack-entries": 0 };

function filled(config = {}) {
  const lab = stillServer({ config });
  lab.run(["SADD", "set", ...names]);
  lab.run(["ZADD", "zset", ...names.flatMap((name) => [`${name}.5`, name])]);
  return lab;
}

describe.each([
  ["compact encodings", {}],
  ["tables", tables],
])("with %s", (_, config) => {
  // The counts take each strategy in turn: drawing, sifting, everything, and repeats.
  test.each([1, 3, 8, SIZE, -5, -30])("a count of %i favours no member", (count) => {
    const { run } = filled(config);
    for (const command of ["SRANDMEMBER set", "ZRANDMEMBER zset"]) {
      const rounds = Math.ceil(6000 / Math.abs(count));
      const draws = Array.from({ length: rounds }, () => run(`${command} ${count}`) as string[]);
      const sizes = draws.map((picks) => (count > 0 ? new Set(picks).size : picks.length));
      expect(new Set(sizes)).toEqual(new Set([Math.abs(count)]));
      const picks = draws.flat();
      expect(new Set(picks)).toEqual(new Set(names));
      for (const name of names) {
        const share = picks.filter((pick) => pick === name).length / picks.length;
        expect(share * SIZE).toBeCloseTo(1, 0);
      }
    }
  });

  test.each([3, 8, -20])("a count of %i keeps each score with its member", (count) => {
    const { items } = filled(config).run(`ZRANDMEMBER zset ${count} WITHSCORES`) as AggregateReply;
    const members = items.filter((_, i) => i % 2 === 0);
    expect(members).toHaveLength(Math.abs(count));
    expect(items).toEqual(
      members.flatMap((member) => [member, { kind: "double", value: Number(member) + 0.5 }]),
    );
  });

  test.each([1, 4, 11])("SPOP of %i removes what it returns, and propagates that", (count) => {
    const { run, propagated } = filled(config);
    const twin = filled(config);
    const writes = propagated(`SPOP set ${count}`).filter((write) => write.startsWith("SREM"));
    const { items: popped } = twin.run(`SPOP set ${count}`) as AggregateReply;
    const { items: left } = run("SMEMBERS set") as AggregateReply;
    expect(writes).toEqual((popped as string[]).map((member) => `SREM set ${member}`));
    expect(popped).toHaveLength(count);
    expect([...popped, ...left].sort()).toEqual([...names].sort());
  });
});

test("a count that would outgrow the tab is refused, with the limit named", () => {
  const { run } = filled();
  const tooMany = `at most ${TAB_LIMITS.generatedElements} elements`;
  expect(run("SRANDMEMBER set -9223372036854775807")).toContain(tooMany);
  expect(run("ZRANDMEMBER zset -2000001 WITHSCORES")).toContain(tooMany);
  expect(run("SRANDMEMBER set 9223372036854775807")).toHaveLength(SIZE);
  run(["SADD", "wide", "m".repeat(1_000_000)]);
  expect(run("SRANDMEMBER wide -200")).toContain("a reply is limited to 128 MB");
});
