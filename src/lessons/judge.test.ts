import { describe, expect, test } from "vitest";
import { LabDriver } from "../../test/support/lab-driver";
import { block, firstStep } from "../../test/support/lessons";
import { readBuiltIn } from "./course";
import { judge } from "./judge";

/** A learner at the page, on a challenge's step. */
async function attempt(step) {
  const driver = new LabDriver();
  const { setup, moves } = step.stage;
  await driver.settle((await driver.lab.open(setup, { moves, afresh: true })).update);
  const challenge = step.blocks.find(({ kind }) => kind === "challenge");
  const answer = async () => JSON.parse(JSON.stringify(await driver.lab.answer()));
  return { driver, challenge, answer, verdict: async () => judge(challenge, await answer()) };
}

const challengeOf = async (id) =>
  (await readBuiltIn(id, "en")).lesson.steps.find((step) => step.id === "challenge");
const passes = ({ checks }) => checks.map(({ passed }) => passed);

describe("on a plain server", async () => {
  const step = await challengeOf("first-steps");

  test("any right route passes, a wrong one is told what was found, and judging leaves no trace", async () => {
    const { driver, verdict, answer } = await attempt(step);
    await driver.type("SET session ada");
    const before = await answer();
    expect((await verdict()).checks).toEqual([
      { passed: true, found: '"ada"' },
      { passed: false, found: "(integer) -1" },
    ]);
    expect(await answer()).toEqual(before);
    await driver.wait(500);
    for (const line of ["PEXPIRE session 300000", "SELECT 3", "MULTI"]) await driver.type(line);
    expect((await verdict()).passed).toBe(true);
  });

  test("an answer from a file is refused if it is damaged, too large or too slow", async () => {
    const { challenge, answer } = await attempt(step);
    const { setup } = await answer();
    const input = { type: "command", console: 1, argv: ["PING"] };
    const kindOf = async (data, hasTime?) => (await judge(challenge, data, hasTime)).refusal?.kind;
    expect(await kindOf(null)).toBe("damaged");
    expect(await kindOf({ setup, inputs: [{ time: 0, side: 1, input }] })).toBe("damaged");
    expect(await kindOf({ setup: { ...setup, scenario: "sandbox" }, inputs: [] })).toBe(
      "forbidden",
    );
    expect(await kindOf({ setup, inputs: Array(2001).fill({ time: 0, side: 0, input }) })).toBe(
      "tooLarge",
    );
    let looks = 1000;
    expect(
      await kindOf({ setup, inputs: [{ time: 1e18, side: 0, input }] }, () => looks-- > 0),
    ).toBe("tooSlow");
  });

  test("set-up commands are neither repeated nor counted, and the trial comes after the answer", async () => {
    const { driver, verdict } = await attempt(
      await firstStep([
        block("stage", "do: INCR n"),
        block(
          "challenge",
          `task: T\nthen: INCR n\nsolution: { do: INCR n }\nchecks:
  - { command: GET n, is: = 3, why: W }
  - { that: commands <= 1, why: W }
  - { avoid: SET, why: W }
  - { command: INFO clients, field: blocked_clients, is: = 0, why: W }`,
        ),
      ]),
    );
    await driver.type("INCR n");
    expect(passes(await verdict())).toEqual([true, true, true, true]);
    await driver.type("set n 2");
    expect(passes(await verdict())).toEqual([true, false, false, true]);
  });
});

describe("in a scenario", async () => {
  const step = await challengeOf("reactor");
  const remove = step.blocks[0].solution.commands[0];

  test("the metrics at the end catch a slow route", async () => {
    const { driver, verdict } = await attempt(step);
    await driver.type("KEYS item:777?");
    await driver.type(remove);
    expect(passes(await verdict())).toEqual([true, true, false]);
  });

  test("what is done after the end is late", async () => {
    const { driver, verdict } = await attempt(step);
    await driver.act({ type: "seek", time: Infinity });
    await driver.type(remove);
    expect(await verdict()).toMatchObject({ passed: false, refusal: { kind: "late" } });
  });

  test("knobs and faults that the challenge does not offer are refused by name", async () => {
    const { driver, verdict, challenge, answer } = await attempt(step);
    const { setup } = await answer();
    const eased = { setup: { ...setup, seed: 2, knobs: { ...setup.knobs, keys: 1 } }, inputs: [] };
    expect((await judge(challenge, eased)).refusal.names).toEqual(["keys", "seed"]);
    await driver.act({ type: "killServer", side: 0 });
    expect((await verdict()).refusal.names).toEqual(["faults"]);
  });

  test("a key that a crash lost cannot be typed in again through a script", async () => {
    const { driver, verdict } = await attempt(await challengeOf("rdb-snapshot"));
    await driver.act({ type: "seek", time: 2.8e9 });
    await driver.type(`EVAL "return redis.call('SET', 'order:1', 'paid')" 0`);
    expect(passes(await verdict())).toEqual([true, true, false]);
  });

  test("a race is judged by the order of its moves", async () => {
    const race = await firstStep(
      [
        block(
          "challenge",
          "task: T\nmay: order\nchecks: { that: raceHarm > 0, why: W }\nsolution: { do: { order: 1 } }",
        ),
      ],
      "scenario: cache-consistency\nvariant: delete-then-write",
    );
    const { driver, verdict } = await attempt(race);
    await driver.act({ type: "order", side: 0, order: "1111122222" });
    expect((await verdict()).passed).toBe(false);
    await driver.act({ type: "order", side: 0, order: "1222221111" });
    expect((await verdict()).passed).toBe(true);
  });
});
