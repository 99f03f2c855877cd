import { expect, test } from "vitest";
import { START_MS, stillServer } from "../../../../test/support/still-server";
import { TAB_LIMITS } from "../../limits";

test("a batch too large to send is refused before the group's cursor moves", () => {
  const { run } = stillServer({ limits: { ...TAB_LIMITS, replyBytes: 2000 } });
  run("XGROUP CREATE s g 0 MKSTREAM");
  for (let id = 1; id <= 5; id++) run(["XADD", "s", id, "f", "x".repeat(500)]);
  expect(run("XREADGROUP GROUP g c NOACK STREAMS s >")).toMatch(/^ERR Redis Lab limit/);
  expect(run("XREADGROUP GROUP g c COUNT 1 STREAMS s >")).toMatchObject([["s", [{ 0: "1-0" }]]]);
});

test.each(["XREADGROUP GROUP g c STREAMS s 0", "XCLAIM s g d 0 1 2 3 4 5", "XAUTOCLAIM s g d 0 0"])(
  "%s is refused past the reply limit, and counts no delivery",
  (command) => {
    const { run, propagated } = stillServer({ limits: { ...TAB_LIMITS, replyBytes: 2000 } });
    run("XGROUP CREATE s g 0 MKSTREAM");
    for (let id = 1; id <= 5; id++) {
      run(["XADD", "s", id, "f", "x".repeat(500)]);
      run("XREADGROUP GROUP g c STREAMS s >");
    }
    const pending = run("XPENDING s g - + 9");
    expect(run(command)).toMatch(/^ERR Redis Lab limit/);
    expect(propagated(command)).toEqual([]);
    expect(run("XPENDING s g - + 9")).toEqual(pending);
    expect(run("XCLAIM s g d 0 1 2 3 4 5 JUSTID")).toHaveLength(5);
  },
);

test("the log gets the id and the time that the clock gave", () => {
  const { run, propagated, wait } = stillServer();
  const id = `${START_MS}-0`;
  run("XGROUP CREATE s g 0 MKSTREAM");
  expect(propagated("XADD s * f v", "XADD s * f w")).toEqual([
    `XADD s ${id} f v`,
    `XADD s ${START_MS}-1 f w`,
  ]);
  wait(25);
  expect(propagated("XREADGROUP GROUP g c COUNT 1 STREAMS s >")).toEqual([
    `XCLAIM s g c 0 ${id} TIME ${START_MS + 25} RETRYCOUNT 1 FORCE JUSTID LASTID ${id}`,
  ]);
  wait(40);
  expect(run("XPENDING s g - + 1")).toEqual([[id, "c", 40, 1]]);
});
