import { expect } from "vitest";
import { reply } from "../../src/common/resp/reply";
import { compareCommands, compareTest, Dice, type Link } from "../support/compare";
import { block, received, run } from "./blocking-steps";
import { watchEffects } from "./collection-effects";

const withEvents = { events: true };

compareCommands("timeouts are checked first, and nothing blocks inside MULTI", [
  "MULTI",
  ...["0", "0.001", "-1", "-0.0001", "-0", "x", "''", "' 1'", "1e400", "-1e400", "1e5000"]
    .concat("1e-400", "0x10", "nan")
    .flatMap((timeout) => [`BLPOP q ${timeout}`, `BRPOPLPUSH q r ${timeout}`])
    // Converting a value past 64 bits is undefined in C: Arm saturates, and x86 turns negative.
    .filter((command) => process.arch === "arm64" || !command.endsWith(" 1e400")),
  "BLMOVE q r UP LEFT x",
  "BLMOVE q r LEFT LEFT 0",
  "BLMPOP 0 1 q LEFT",
  "EXEC",
]);

compareTest(
  "waiters are served in order of arrival, after the whole push",
  async (pair) => {
    const waiters = await block(
      pair,
      "BLPOP other q q 0",
      "BRPOP q 0",
      "BLMPOP 0 1 q LEFT COUNT 5",
      "BLPOP q 0",
    );
    expect(await run(pair, "RPUSH q a b c d", "EXISTS q")).toEqual([4, 0]);
    expect(await received(waiters)).toEqual([[["q", "a"]], [["q", "d"]], [["q", ["b", "c"]]], []]);
    expect(await run(pair, "RPUSH other x", "LLEN other")).toEqual([1, 1]);
  },
  withEvents,
);

compareTest(
  "an element travels a chain of moves, and round a circle once",
  async (pair) => {
    const waiters = await block(
      pair,
      "BRPOPLPUSH c a 0",
      "BLMOVE b c LEFT RIGHT 0",
      "BLMOVE a b RIGHT RIGHT 0",
      "BLMOVE a a LEFT LEFT 0",
    );
    expect(await run(pair, "RPUSH a job", "LRANGE a 0 -1", "EXISTS b c")).toEqual([1, ["job"], 0]);
    expect(await received(waiters)).toEqual([["job"], ["job"], ["job"], ["job"]]);
  },
  withEvents,
);

compareTest(
  "a destination of the wrong type fails one waiter and leaves the element to the next",
  async (pair) => {
    const waiters = await block(pair, "BLMOVE q text LEFT LEFT 0", "BLPOP q 0");
    await run(pair, "SET text x", "RPUSH q job");
    expect(await received(waiters)).toMatchObject([[{ kind: "error" }], [["q", "job"]]]);
  },
  withEvents,
);

compareTest(
  "only a list that is still there after EXEC wakes a waiter",
  async (pair) => {
    const [waiter] = await block(pair, "BLPOP q 0");
    await run(pair, "MULTI", "RPUSH q gone", "DEL q", "EXEC");
    await run(pair, "MULTI", "RPUSH q gone", "SET q text", "EXEC", "DEL q", "ZADD q 1 m", "DEL q");
    await run(pair, "SELECT 1", "RPUSH q elsewhere");
    expect(await waiter.receive()).toEqual([]);
    await run(pair, "MULTI", "LPUSH q first", "LPUSH q second", "EXEC");
    expect(await waiter.receive()).toEqual([["q", "second"]]);
  },
  withEvents,
);

compareTest(
  "a list that arrives without a push wakes a waiter",
  async (pair) => {
    for (const arrival of [
      ["RPUSH from 1", "RENAME from q"],
      ["RPUSH from 1", "COPY from q", "DEL from"],
      ["RPUSH from 1", "SORT from STORE q", "DEL from"],
      ["SELECT 1", "RPUSH q 1", "MOVE q 0"],
      ["SELECT 1", "RPUSH q 1", "SWAPDB 0 1"],
    ]) {
      const [waiter] = await block(pair, "BLPOP q 0");
      await run(pair, ...arrival);
      expect(await waiter.receive()).toEqual([["q", "1"]]);
    }
  },
  withEvents,
);

compareTest("a served move breaks a WATCH on its destination", async (pair) => {
  await block(pair, "BRPOPLPUSH q done 0");
  const watcher = await pair.connect();
  const replies = await watcher.run(["WATCH done", "RPUSH q job", "MULTI", "PING", "EXEC"]);
  expect(replies.at(-1)).toEqual(reply.nullArray);
});

compareTest("a waiter that has gone takes nothing", async (pair) => {
  const [gone, staying] = await block(pair, "BLPOP q 0", "BLPOP q 0");
  await gone.close();
  await run(pair, "RPUSH q job");
  expect(await staying.receive()).toEqual([["q", "job"]]);
});

compareTest("a timeout answers nil, and the rest of the pipeline follows", async (pair) => {
  const commands = ["BLPOP q 0.001", "BLMOVE q r LEFT LEFT 0.001", "BLMPOP 0.001 1 q LEFT"];
  const waiters = [];
  for (const protocol of [2, 3] as const) {
    for (const command of commands)
      waiters.push({ command, link: await pair.connect({ protocol }) });
  }
  // Written without comparing: either server may be the first to notice the time.
  for (const { command, link } of waiters) {
    const bytes = link.record(command) + link.record("ECHO next");
    link.write(bytes, bytes);
  }
  while (pair.server.loop.step());
  await pair.sleep(250);
  for (const { link } of waiters) expect((await link.receive()).slice(1)).toEqual(["next"]);
});

function blockingCommand(dice: Dice, key: () => string) {
  const side = () => dice.pick(["LEFT", "RIGHT"]);
  return dice.pick([
    [dice.pick(["BLPOP", "BRPOP"]), ...dice.many(1, 3, key), 0],
    ["BLMPOP", 0, 2, key(), key(), side(), "COUNT", dice.between(1, 3)],
    ["BLMOVE", key(), key(), side(), side(), 0],
    ["BRPOPLPUSH", key(), key(), 0],
  ]);
}

for (let seed = 1; seed <= Number(process.env.SEEDS ?? 2); seed++) {
  compareTest(
    `six clients block and push at random (seed ${seed})`,
    async (pair) => {
      const dice = new Dice(seed);
      const key = () => dice.pick(["a", "b", "c", "d"]);
      const producer = await pair.connect();
      const clients: Link[] = [];
      while (clients.length < 6) clients.push(await pair.connect({ protocol: dice.pick([2, 3]) }));
      const expectSameEffects = await watchEffects(pair);
      let mostBlocked = 0;
      for (let turn = 0; turn < 250; turn++) {
        const idle = clients.filter((link) => !link.connection?.client.wait);
        mostBlocked = Math.max(mostBlocked, clients.length - idle.length);
        if (idle.length > 0 && dice.chance(0.7)) {
          await dice.pick(idle).run([blockingCommand(dice, key)]);
          continue;
        }
        const write = () =>
          dice.chance(0.6)
            ? [dice.pick(["LPUSH", "RPUSH"]), key(), ...dice.many(1, 2, () => dice.below(1000))]
            : dice.pick([`DEL ${key()} ${key()}`, `RENAME ${key()} ${key()}`, "SET d text"]);
        await producer.run(["MULTI", ...dice.many(1, 4, write), "EXEC"]);
      }
      expect(mostBlocked).toBeGreaterThan(2);
      await expectSameEffects();
    },
    { ...withEvents, seed },
  );
}
