import { compareTest } from "../support/compare";
import { expectSameListpacks, UNCOMPRESSED } from "./collection-effects";
import { INTEGER_EDGES } from "./collection-inputs";

/** Around each length at which an entry's tag or its backward length grows. */
const STRING_LENGTHS = [64, 126, 4096, 16_378, 2_097_146].flatMap((edge) => [edge - 1, edge]);

compareTest(
  "a listpack has Redis's bytes at the edge of every encoding",
  async (pair) => {
    const client = await pair.connect();
    await client.run([["RPUSH", "integers", ...INTEGER_EDGES], "LRANGE integers 0 -1"]);
    await expectSameListpacks(pair, client, "integers");
    for (const length of STRING_LENGTHS) {
      const key = `string${length}`;
      // LSET keeps it in one node, where reaching the second element means stepping back over it.
      await client.run([`RPUSH ${key} a b c d`, ["LSET", key, 2, "s".repeat(length)]]);
      await client.run([`LPOS ${key} b RANK -1`, `LPOS ${key} d`]);
      await expectSameListpacks(pair, client, key);
    }
  },
  { config: UNCOMPRESSED },
);
