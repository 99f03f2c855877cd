import { MILLISECOND, type Nanos } from "../../common/time";
import type { RedisProcess } from "../../sim/process";
import { type Actor, sleep, spawn } from "../actor";
import { RedisClient } from "../redis-client";

const BIG_KEY = "promo:page";
const READERS = 32;
const PAUSE = 100 * MILLISECOND;

export interface Promotion {
  readonly from: Nanos;
  readonly until: Nanos;
  readonly bytes: number;
}

/** Another team keeps a whole page under one key, and each of its servers fetches it again and again. */
export function* promote(redis: RedisProcess, { from, until, bytes }: Promotion): Actor {
  const { scheduler } = redis.sim;
  const random = redis.sim.random.stream("promotion");
  function* fetchOften(): Actor {
    const client = new RedisClient(redis);
    yield sleep(scheduler, random.fraction() * PAUSE);
    while (scheduler.now < until) {
      yield* client.call(["GET", BIG_KEY]);
      yield sleep(scheduler, PAUSE);
    }
    client.close();
  }
  yield sleep(scheduler, from - scheduler.now);
  const author = new RedisClient(redis);
  yield* author.call(["SET", BIG_KEY, "".padEnd(bytes, "<li>On sale</li>")]);
  author.close();
  for (let reader = 0; reader < READERS; reader++) spawn(fetchOften());
}
