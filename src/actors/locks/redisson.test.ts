import { beforeAll, expect, test } from "vitest";
import { SECOND } from "../../common/time";
import { loadLua } from "../../engine/scripting/loader";
import { RedisProcess } from "../../sim/process";
import { Simulation } from "../../sim/simulation";
import { sleep, spawn } from "../actor";
import { ConnectionPool } from "../app/connection-pool";
import { Redis } from "../app/redis";
import { Redisson } from "./redisson";

beforeAll(loadLua);

function world() {
  const sim = new Simulation(1, 0);
  const process = new RedisProcess(sim, { config: { save: [] } });
  const pool = new ConnectionPool(process, { maxTotal: 8, redisTimeout: 3000 });
  const redis = new Redis((argv) => pool.call(argv));
  const news = [];
  const second = () => Math.round(sim.scheduler.now / SECOND);
  const client = (id) =>
    new Redisson({ process, redis, id, onNews: (kind) => news.push(`${second()} ${id} ${kind}`) });
  const wait = (seconds) => sleep(sim.scheduler, seconds * SECOND);
  function* hold(lock, { from = 0, seconds, lease = undefined }) {
    yield wait(from);
    yield* lock.lock(lease);
    yield wait(seconds);
    yield* lock.unlock();
  }
  const run = (...actors) => {
    actors.forEach((actor) => spawn(actor));
    sim.scheduler.runUntil(sim.scheduler.now + 100 * SECOND);
  };
  const only = (...kinds) => news.filter((line) => kinds.includes(line.split(" ")[2]));
  return { redis, client, wait, hold, run, only };
}

test("the watchdog renews every 10 s, and the release wakes the waiter", () => {
  const { client, hold, run, only } = world();
  run(
    hold(client("A").getLock("k"), { seconds: 45 }),
    hold(client("B").getLock("k"), { from: 1, seconds: 1 }),
  );
  expect(only("renewed")).toEqual([10, 20, 30, 40].map((at) => `${at} A renewed`));
  expect(only("granted", "woken")).toEqual(["0 A granted", "45 B woken", "45 B granted"]);
});

test("a named lease is never renewed, and its expiry publishes nothing", () => {
  const { client, hold, run, only } = world();
  run(
    hold(client("A").getLock("k"), { seconds: 45, lease: 30_000 }),
    hold(client("B").getLock("k"), { from: 1, seconds: 20, lease: 30_000 }),
  );
  expect(only("granted", "renewed", "woken", "notHeld", "released")).toEqual([
    ...["0 A granted", "30 B granted", "45 A notHeld", "50 B released"],
  ]);
});

test("holds are counted, and a fenced lock's tokens only rise", () => {
  const { redis, client, run } = world();
  const [mine, theirs] = [1, 2].map((thread) => client("A").getFencedLock("k", thread));
  const seen = [];
  run(
    (function* () {
      yield* mine.lock();
      yield* mine.lock();
      seen.push(yield* redis.call("HGETALL", "k"));
      seen.push(yield* mine.unlock(), yield* theirs.tryLock());
      seen.push(yield* mine.unlock(), yield* theirs.tryLock(), [mine.token, theirs.token]);
    })(),
  );
  expect(seen).toEqual([["A:1", "2"], true, false, true, true, [2, 3]]);
});

test("a release wakes one thread of a client, and a writer's wakes all its readers", () => {
  const { client, hold, run, only } = world();
  const [a, b] = [client("A"), client("B")];
  const later = { from: 1, seconds: 5 };
  run(
    hold(a.getLock("k"), { seconds: 5 }),
    ...[1, 2].map((thread) => hold(b.getLock("k", thread), later)),
  );
  run(
    hold(a.getReadWriteLock("k").write, { seconds: 5 }),
    ...[1, 2].map((thread) => hold(b.getReadWriteLock("k", thread).read, later)),
    hold(a.getReadWriteLock("k", 2).write, { from: 6, seconds: 1 }),
  );
  expect(only("woken")).toEqual([
    ...["5 B woken", "10 B woken", "105 B woken", "105 B woken", "110 A woken"],
  ]);
});

test("a waiter whose subscription is killed subscribes again", () => {
  const { redis, client, wait, hold, run, only } = world();
  run(
    hold(client("A").getLock("k"), { seconds: 5 }),
    hold(client("B").getLock("k"), { from: 1, seconds: 1 }),
    (function* () {
      yield wait(2);
      yield* redis.call("CLIENT", "KILL", "TYPE", "pubsub");
    })(),
  );
  expect(only("woken")).toEqual(["5 B woken"]);
});
