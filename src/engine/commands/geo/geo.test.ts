import { expect, test } from "vitest";
import { Dice } from "../../../../test/support/dice";
import { stillServer } from "../../../../test/support/still-server";

test("GEOADD is logged as the ZADD that it becomes, if it changed anything", () => {
  const { propagated } = stillServer();
  const add = "GEOADD Sicily NX 13.361389 38.115556 Palermo";
  expect(propagated(add, add)).toEqual(["zadd Sicily NX 3479099956230698 Palermo"]);
});

test("a search finds what measuring every place finds, and COUNT keeps the first of them", () => {
  const { run } = stillServer();
  const dice = new Dice(1);
  const names = Array.from({ length: 1500 }, (_, i) => `p${i}`);
  for (const name of names) run(["GEOADD", "g", 9 + dice.fraction(), 48 + dice.fraction(), name]);
  for (const radius of [2000, 15_000, 90_000]) {
    const centre = dice.pick(names);
    const inside = names
      .map((name) => ({ name, metres: Number(run(["GEODIST", "g", centre, name])) }))
      .filter(({ metres }) => metres <= radius)
      .sort((a, b) => a.metres - b.metres)
      .map(({ name }) => name);
    const search = `GEOSEARCH g FROMMEMBER ${centre} BYRADIUS ${radius} m`;
    expect(run(`${search} ASC`)).toEqual(inside);
    expect(run(`${search} COUNT 7`)).toEqual(inside.slice(0, 7));
    expect(run(`${search} COUNT 7 DESC`)).toEqual(inside.toReversed().slice(0, 7));
  }
});
