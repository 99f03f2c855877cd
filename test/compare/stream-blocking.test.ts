import { expect } from "vitest";
import { reply } from "../../src/common/resp/reply";
import { compareTest } from "../support/compare";
import { block, received, run } from "./blocking-steps";
import { watchEffects } from "./collection-effects";

const KEY_GONE = reply.error("UNBLOCKED the stream key no longer exists");
const AS_MEMBER = "XREADGROUP GROUP g c BLOCK 0 STREAMS s >";
const ALONE = "XREAD BLOCK 0 STREAMS s $";

compareTest(
  "an entry wakes every reader, but one consumer in each group",
  async (pair) => {
    const expectSameEffects = await watchEffects(pair);
    await run(pair, "XGROUP CREATE s g $ MKSTREAM", "XGROUP CREATE s h $");
    const waiters = await block(
      pair,
      ALONE,
      "XREAD BLOCK 0 COUNT 1 STREAMS other s s 0 0 9",
      "XREAD BLOCK 0 STREAMS s 2-0",
      "XREADGROUP GROUP g a BLOCK 0 STREAMS s >",
      "XREADGROUP GROUP g b BLOCK 0 STREAMS s >",
      "XREADGROUP GROUP h a BLOCK 0 NOACK STREAMS s >",
    );
    const woken = async () => (await received(waiters)).map((replies) => replies.length);
    await run(pair, "MULTI", "XADD s 1 f v", "XADD s 2 f w", "EXEC");
    expect(await woken()).toEqual([1, 1, 0, 1, 0, 1]);
    await run(pair, "XADD s 3 f x", "XPENDING s g", "XINFO GROUPS s");
    expect(await woken()).toEqual([0, 0, 1, 0, 1, 0]);
    await expectSameEffects();
  },
  { events: true },
);

for (const ending of [
  ["DEL s"],
  ["SET s text"],
  ["RENAME s t"],
  ["FLUSHALL"],
  ["SWAPDB 0 1"],
  ["MULTI", "DEL s", "RPUSH s x", "EXEC"],
  ["PEXPIRE s 1"],
]) {
  compareTest(`${ending.join(", ")} releases a consumer, and not a lone reader`, async (pair) => {
    await run(pair, "XGROUP CREATE s g $ MKSTREAM");
    const [member, alone] = await block(pair, AS_MEMBER, ALONE);
    await run(pair, ...ending);
    if (ending[0].startsWith("PEXPIRE")) await pair.sleep(300);
    expect(await received([member, alone])).toEqual([[KEY_GONE], []]);
    await run(pair, "DEL s", "XADD s 1 f v");
    expect(await alone.receive()).toHaveLength(1);
  });
}

compareTest(
  "a consumer is released when its group goes, with the stream or alone",
  async (pair) => {
    for (const ending of ["XGROUP DESTROY s g", "RENAME t s"]) {
      await run(pair, "XGROUP CREATE s g $ MKSTREAM", "XADD t 1-* f v");
      const [member] = await block(pair, AS_MEMBER);
      await run(pair, ending);
      expect(await member.receive()).toEqual([
        reply.error("NOGROUP the consumer group this client was blocked on no longer exists"),
      ]);
    }
  },
);

compareTest("an entry deleted before the wake-up leaves an empty batch", async (pair) => {
  await run(pair, "XGROUP CREATE s g $ MKSTREAM");
  const waiters = await block(pair, ALONE, AS_MEMBER);
  await run(pair, "MULTI", "XADD s 1 f v", "XDEL s 1", "EXEC");
  expect((await received(waiters))[0]).toEqual([[["s", []]]]);
});

compareTest("a woken reader gets a thousand entries at most", async (pair) => {
  const [reader] = await block(pair, ALONE);
  const adds = Array.from({ length: 1005 }, () => "XADD t 1-* f v");
  await run(pair, ...adds, "RENAME t s");
  expect(await reader.receive()).toMatchObject([[["s", { length: 1000 }]]]);
});

compareTest("a wait times out", async (pair) => {
  const [reader] = await block(pair, "XREAD BLOCK 400 STREAMS s $");
  await pair.sleep(700);
  expect(await reader.receive()).toEqual([reply.nullArray]);
});
