import { expect, test } from "vitest";
import { stillServer } from "../../../../test/support/still-server";

test.each(["SETBIT k 4294967295 1", "BITFIELD k SET u8 #500000000 1"])(
  "%s is refused by the limit's name, and creates nothing",
  (command) => {
    const { run } = stillServer();
    expect(run(command)).toBe("ERR Redis Lab limit: a value is limited to 64 MB");
    expect(run("EXISTS k")).toBe(0);
  },
);

test("a BITFIELD whose writes all fail is logged if it made the string grow", () => {
  const { propagated } = stillServer();
  const refused = "BITFIELD k OVERFLOW FAIL INCRBY u2 0 9";
  expect(propagated(refused, refused)).toEqual([refused]);
});
