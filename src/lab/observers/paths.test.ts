import { expect, test } from "vitest";
import { RedisClient } from "../../actors/redis-client";
import { spawn } from "../../actors/actor";
import { SECOND } from "../../common/time";
import { loadLua } from "../../engine/scripting/loader";
import { Production } from "../../scenarios/production";
import { loadScenario } from "../../scenarios/registry";
import { PathHistory } from "./paths";

async function start(id, variant, knobs, listening = true) {
  const production = new Production(await loadScenario(id), {
    variant,
    seed: 1,
    knobs,
    epochMs: 0,
  });
  const { redis } = production.cast;
  const history = new PathHistory({ redis, production, isConsole: () => false });
  if (listening) redis.server.trace = (event) => event.kind === "step" && history.onStep(event);
  return { production, redis, history };
}

test.each([
  ["rehash", "scan", { fields: 64, meanwhile: 1 }],
  ["skiplist", "insert", { members: 128 }],
])("following %s does not change its run", async (...setup) => {
  const runs = [await start(...setup), await start(...setup, false)];
  for (const { production } of runs) production.sim.scheduler.runUntil(production.duration);
  expect(runs.map(({ history }) => history.paths.length > 0)).toEqual([true, false]);
  expect(runs[0].production.summarise()).toEqual(runs[1].production.summarise());
});

test("only a marked client is followed, and a path is bounded and names a conversion", async () => {
  const { production, redis, history } = await start("rehash", "grow", { fields: 8, meanwhile: 0 });
  const client = new RedisClient(redis);
  const numbers = (count) => Array.from({ length: count }, (_, i) => `${i}`);
  spawn(
    (function* () {
      yield* client.call(["SADD", "unseen", "a"]);
      yield* client.call(["CLIENT", "SETNAME", "followed"]);
      yield* client.call(["SADD", "s", ...numbers(513)]);
      yield* client.call(["SADD", "s", ...numbers(9000)]);
    })(),
  );
  production.sim.scheduler.runUntil(SECOND);
  const [converting, huge] = history.paths;
  expect(history.paths).toHaveLength(2);
  expect(converting.keys).toMatchObject([
    {
      key: "s",
      before: undefined,
      after: "hashtable",
      conversion: { from: "intset", setting: "set-max-intset-entries" },
    },
  ]);
  expect([converting.truncated, huge.truncated, huge.argv.length]).toEqual([false, true, 16]);
  expect(redis.server.environment.probe).toBeUndefined();
});

test("only the start of a long script is followed, and the next command is again", async () => {
  await loadLua();
  const { production, redis, history } = await start("rehash", "grow", { fields: 8, meanwhile: 0 });
  const client = new RedisClient(redis);
  spawn(
    (function* () {
      yield* client.call(["CLIENT", "SETNAME", "followed"]);
      yield* client.call(["EVAL", "for i = 1, 5000 do redis.call('SADD', 's', i) end", "0"]);
      yield* client.call(["SCARD", "s"]);
    })(),
  );
  production.sim.scheduler.runUntil(SECOND);
  expect(history.paths.slice(-2).map(({ argv }) => argv.join(" "))).toEqual([
    "SADD s 256",
    "SCARD s",
  ]);
});
