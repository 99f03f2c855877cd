import { expect } from "vitest";
import { compareTest } from "../support/compare";

compareTest("a key that expires inside the transaction that made it wakes nobody", async (pair) => {
  const [waiter, writer] = [await pair.connect(), await pair.connect()];
  await waiter.run(["BRPOP k 0"]);
  await writer.run(["MULTI", "RPUSH k stale", "PEXPIRE k 10", "DEBUG SLEEP 0.05", "EXEC"]);
  await writer.run(["RPUSH k fresh"]);
  expect(await waiter.receive()).toEqual([["k", "fresh"]]);
});
