import { expect, test } from "vitest";
import { stillServer } from "../../../../test/support/still-server";
import { STANDARD_ERROR } from "../../structures/hyperloglog/registers";

const SPARSE_HEADER = `HYLL\x01${"\0".repeat(10)}\x80`;

test("estimates scatter by the standard error", () => {
  const { run } = stillServer();
  const size = 50_000;
  const squares = Array.from({ length: 16 }, (_, key) => {
    run(["PFADD", key, ...Array.from({ length: size }, (_, i) => `${key}:${i}`)]);
    return (Number(run(["PFCOUNT", key])) / size - 1) ** 2;
  });
  const spread = Math.sqrt(squares.reduce((sum, square) => sum + square) / squares.length);
  expect(spread).toBeGreaterThan(STANDARD_ERROR / 2);
  expect(spread).toBeLessThan(STANDARD_ERROR * 1.5);
});

test("PFCOUNT is logged when it stores a count, and only then", () => {
  const { propagated } = stillServer();
  expect(propagated("PFADD h a", "PFCOUNT h", "PFCOUNT h")).toEqual(["PFADD h a", "PFCOUNT h"]);
});

test("a string that ends in half a run is refused and left as it is", () => {
  const { run } = stillServer();
  run(["SET", "h", `${SPARSE_HEADER}\x7f`]);
  for (const command of ["PFADD h a", "PFCOUNT h", "PFMERGE h"]) {
    expect(run(command)).toBe("INVALIDOBJ Corrupted HLL object detected");
  }
  expect(run("GET h")).toBe(`${SPARSE_HEADER}\x7f`);
});

test("PFSELFTEST passes", () => {
  expect(stillServer().run("PFSELFTEST")).toBe("OK");
});
