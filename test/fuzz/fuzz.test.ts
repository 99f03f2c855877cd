import { expect, test } from "vitest";
import { howToRepeat, runCase, TARGETS } from "./targets";

test.each(Object.keys(TARGETS))(
  "damaged input is refused clearly, or works: %s",
  async (target) => {
    const outcomes = new Set<boolean>();
    for (let seed = 1; seed <= TARGETS[target][1]; seed++) {
      const accepted = await runCase(target, seed).catch((cause: unknown) => {
        throw new Error(`To repeat it: ${howToRepeat(target, seed)}`, { cause });
      });
      outcomes.add(accepted);
    }
    // Otherwise the damage is too light or too heavy to test anything.
    expect(outcomes).toEqual(new Set([true, false]));
  },
);
