import { beforeAll, describe, expect, test } from "vitest";
import { loadLua } from "../../engine/scripting/loader";
import { RedisProcess } from "../../sim/process";
import { Simulation } from "../../sim/simulation";
import { spawn } from "../actor";
import { Stepper } from "../race/stepper";
import { RedisClient } from "../redis-client";
import { PriceRace } from "./price-race";
import { STRATEGIES } from "./strategies";

beforeAll(loadLua);

function stage(variant, readers = 1, writers = 1, expiry = variant === "ttl") {
  const sim = new Simulation(1, 1e12);
  const process = new RedisProcess(sim, { config: { save: [] } });
  const plan = { strategy: STRATEGIES[variant], knobs: { ttl: 60, delay: 100 }, use: { expiry } };
  const stepper = new Stepper(
    process,
    (host) => new PriceRace(host, { ...plan, readers, writers }),
  );
  const play = (order) => {
    stepper.follow(order);
    while (stepper.busy) sim.scheduler.runNext();
    return stepper.heat;
  };
  const ask = (...argv) => {
    let reply;
    spawn(
      (function* () {
        reply = yield* new RedisClient(process).call(argv);
      })(),
    );
    sim.scheduler.runUntil(sim.scheduler.now + 1e6);
    return reply;
  };
  return { process, stepper, play, ask, search: () => [...stepper.search()].at(-1) };
}

describe("the search", () => {
  test.each([
    ["update-both", 0, 2, "forever"],
    ["delete-then-write", 1, 1, "forever"],
    ["write-then-delete", 1, 1, "forever"],
    ["double-delete", 1, 1, "forever"],
    ["binlog", 1, 1, "forever"],
    ["ttl", 1, 1, "untilTtl"],
    ["expiry-marker", 1, 1, "untilRefresh"],
  ])("finds an order of %s that leaves Redis behind", (variant, readers, writers, name) => {
    const { search, play, ask } = stage(variant, readers, writers);
    const { worst, exhaustive } = search();
    expect([worst.verdict.name, exhaustive]).toEqual([name, true]);

    const { race, over, order } = play(worst.order);
    expect([race.judge(), over, order]).toEqual([worst.verdict, true, worst.order]);
    expect(ask("GET", "price:1")).toBe(worst.verdict.values.old);
    expect(race.read().at(-1).value).not.toBe(worst.verdict.values.old);
    expect(ask("TTL", "price:1") > 0).toBe(name === "untilTtl");
  });

  test("finds the order in which writing behind loses a write", () => {
    const { search, play, ask } = stage("write-behind");
    const { race, runners } = play(search().worst.order);
    expect(runners[0].ending.result.name).toBe("wrote");
    expect([race.judge().name, race.read().at(-1).value]).toEqual(["lost", "10"]);
    expect(ask("GET", "price:1")).not.toBe("20");
  });

  test.each([
    ["read-write-lock", 1, 1],
    ["read-write-lock", 0, 2],
    ["no-cache", 1, 2],
    ["write-then-delete", 0, 2],
  ])("clears %s with %i reading and %i writing", (variant, readers, writers) => {
    expect(stage(variant, readers, writers).search()).toMatchObject({
      exhaustive: true,
      worst: undefined,
    });
  });

  test("tries each order once", () => {
    // Two writers of two moves interleave in 6 ways. An eviction comes before one of the 4, or never.
    expect(stage("update-both", 0, 2).search().tried).toBe(6 * 5);
  });

  test("says so when it has stopped early", () => {
    expect(stage("double-delete", 1, 2).search()).toMatchObject({ tried: 1000, exhaustive: false });
  });

  test("finds that a TTL bounds what would last for ever", () => {
    expect(stage("double-delete", 1, 1, true).search().worst.verdict.name).toBe("untilTtl");
  });
});

describe("the stepper", () => {
  test("a read that begins after the commit is stale, and one that began before it is not", () => {
    const { play } = stage("write-then-delete");
    expect(play("121").race.judge().name).toBe("moment");
    expect(play("211").race.judge().name).toBe("consistent");
  });

  test("undoing puts the keys back, and an impossible move is passed over", () => {
    const { play, ask } = stage("delete-then-write");
    play("1");
    expect(ask("GET", "price:1")).toBe(null);
    play("");
    expect(ask("GET", "price:1")).toBe("10");
    expect(play("1119022").order).toBe("1122");
  });

  test("a writer waits for the reader's lock, and is woken by its release", () => {
    const { play } = stage("read-write-lock");
    expect(play("21").ready).toEqual([1, 2]);
    expect(play("212").ready).toEqual([1, 2]);
    expect(play("2122").ready).toEqual([0, 2]);
    expect(play("21221111").race.judge().name).toBe("consistent");
  });

  test("a race that is given up leaves no connection and no lock", () => {
    const { play, ask } = stage("read-write-lock");
    play("21");
    play("");
    expect(ask("CLIENT", "LIST").trim().split("\n")).toHaveLength(1);
    expect(ask("EXISTS", "lock:1")).toBe(0);
  });

  test("another client's commands count", () => {
    const { play, ask, stepper } = stage("delete-then-write");
    expect(play("12221").race.judge().name).toBe("forever");
    ask("EXPIRE", "price:1", "5");
    expect(stepper.heat.race.judge().name).toBe("untilTtl");
    play("1");
    ask("LPUSH", "price:1", "x");
    expect(play("12").runners[1].ending).toEqual({ cause: "redis-error" });
  });

  test("a race is not over while someone waits for a lock that an outsider holds", () => {
    const { play, ask } = stage("read-write-lock");
    play("");
    ask("HSET", "lock:1", "mode", "write");
    expect(play("12")).toMatchObject({ ready: [2], over: false });
  });

  test("a dead server fails the moves", () => {
    const { play, process } = stage("read-write-lock");
    process.kill();
    expect(play("12").runners[0].ending).toEqual({ cause: "redis-down" });
  });
});
