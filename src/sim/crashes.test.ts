import { describe, expect, test } from "vitest";
import { sleep, spawn } from "../actors/actor";
import { RedisClient } from "../actors/redis-client";
import { Random } from "../common/random";
import { MILLISECOND, SECOND } from "../common/time";
import { configFromPairs } from "../engine/config/load";
import { RedisProcess } from "./process";
import { Simulation } from "./simulation";

const PRELOADED = 20;
/** Too random to compress, so that a snapshot takes several writes. */
const FILLER = new Random(0).hex(5000);
const FAULTS = ["kill", "cutPower"];

/** One client appends 1, 2, 3... to a list, while another sends `commands` some way into the run. */
function start(seed, settings, commands) {
  const sim = new Simulation(seed, 0);
  const config = configFromPairs(Object.entries({ save: "", hz: "100", ...settings }));
  const redis = new RedisProcess(sim, { config, keepsSettings: true });
  const run = { sim, redis, acknowledged: 0, answered: 0 };
  const random = sim.random.stream("test");
  function* writer() {
    const client = new RedisClient(redis);
    const filler = Array.from({ length: PRELOADED }, (_, i) => [`key:${i}`, FILLER]);
    yield* client.call(["MSET", ...filler.flat()]);
    spawn(operator());
    while ((yield* client.call(["RPUSH", "log", `${run.acknowledged + 1}`])) !== undefined) {
      run.acknowledged++;
      yield sleep(sim.scheduler, random.below(8 * MILLISECOND));
    }
  }
  function* operator() {
    const client = new RedisClient(redis);
    for (const command of commands) {
      yield sleep(sim.scheduler, 16 * MILLISECOND + random.below(MILLISECOND));
      if ((yield* client.call(command.split(" "))) === undefined) return;
      run.answered++;
    }
  }
  spawn(writer());
  return run;
}

/** Crashes a fresh run during each operation on the disk, at its end, and once replies have left. */
function* crashEverywhere(fault, ...setup) {
  const scout = start(...setup);
  const points = new Set();
  scout.redis.disk.onActivity = ({ start, end }) => {
    for (const time of [(start + end) / 2, end, end + 40_000]) points.add(Math.floor(time));
  };
  scout.sim.scheduler.runUntil(70 * MILLISECOND);
  for (const time of points) {
    const run = start(...setup);
    run.sim.scheduler.runUntil(time);
    const { state } = run.redis.server.persistence.aof;
    run.redis[fault]();
    run.sim.scheduler.runUntil(time + MILLISECOND);
    run.redis.start();
    expect(run.redis.startFailure, `${fault} at ${time} ns`).toBeUndefined();
    const { values } = run.redis.server.databases[0];
    const log = values.peek("log")?.value;
    const kept = log?.elements(0, log.length).map(({ bytes }) => Number(bytes)) ?? [];
    expect(kept).toEqual(kept.map((_, index) => index + 1));
    expect(values.size - (log ? 1 : 0)).toBeOneOf(log ? [PRELOADED] : [0, PRELOADED]);
    yield { ...run, time, state, kept: kept.length };
  }
}

describe.each(FAULTS)("%s at every point", (fault) => {
  test.each([
    [1, "yes"],
    [2, "no"],
  ])(
    "of two rewrites loses no write that appendfsync always confirmed (seed %i)",
    (seed, preamble) => {
      const settings = {
        appendonly: "yes",
        appendfsync: "always",
        "aof-use-rdb-preamble": preamble,
      };
      const bases = new Set();
      for (const run of crashEverywhere(fault, seed, settings, ["BGREWRITEAOF", "BGREWRITEAOF"])) {
        expect(run.kept, `at ${run.time} ns`).toBeGreaterThanOrEqual(run.acknowledged);
        bases.add(run.redis.server.persistence.aof.folder.manifest.base.sequence);
      }
      expect([...bases].sort()).toEqual([1, 2, 3]);
    },
  );

  test("of a rewrite under everysec leaves files that load", () => {
    const runs = [...crashEverywhere(fault, 3, { appendonly: "yes" }, ["BGREWRITEAOF"])];
    const lost = Math.max(...runs.map(({ acknowledged, kept }) => acknowledged - kept));
    expect(lost > 0).toBe(fault === "cutPower");
  });

  test.each(["SAVE", "BGSAVE"])("of %s leaves the old snapshot or the new", (command) => {
    const runs = [...crashEverywhere(fault, 4, {}, ["SAVE", command])];
    const [none, first, second, ...more] = new Set(
      runs.map(({ kept }) => kept).sort((a, b) => a - b),
    );
    expect([none, first > 0, second > first, more]).toEqual([0, true, true, []]);
    for (const { answered, kept } of runs.filter(({ answered }) => answered > 0)) {
      expect(kept).toBeGreaterThanOrEqual(answered === 2 && command === "SAVE" ? second : first);
    }
  });

  test("of turning the AOF off and on again never brings back the stale one", () => {
    const settings = { appendonly: "yes", appendfsync: "always" };
    const commands = ["CONFIG SET appendonly no", "CONFIG SET appendonly yes"];
    const runs = [...crashEverywhere(fault, 5, settings, commands)];
    for (const { redis, kept, acknowledged, answered, time } of runs) {
      if (answered === 0 || !redis.server.config.appendonly) continue;
      expect(kept, `at ${time} ns`).toBeGreaterThanOrEqual(acknowledged);
    }
    expect(runs.at(-1).redis.server.config.appendonly).toBe(true);
  });
});

test("under everysec a power cut loses the writes since the last second began", () => {
  const run = start(6, { appendonly: "yes" }, []);
  run.sim.scheduler.runUntil(2 * SECOND);
  const beforeSync = run.acknowledged;
  run.sim.scheduler.runUntil(2.5 * SECOND);
  run.redis.cutPower();
  run.redis.start();
  const { length } = run.redis.server.databases[0].lookupRead("log");
  expect(length - beforeSync).toBeOneOf([0, 1, 2]);
  expect(run.acknowledged).toBeGreaterThan(length + 50);
});
