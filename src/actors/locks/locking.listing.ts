import type { Actor } from "../actor";
import { type Job, LOCK, type Strategy } from "./job";
import type { Lock } from "./lock";

type Sale = (job: Job, token?: number) => Actor;
type Check = (job: Job, lock: Lock, ms?: number) => Actor;

export const withSetnx: Strategy = function* (job) {
  const { redis, me, knobs, sleep } = job;
  while (!(yield* redis.call("SETNX", LOCK, me))) {
    yield* sleep(knobs.retry);
  }
  yield* redis.call("EXPIRE", LOCK, knobs.lease);
  yield* sellSeat(job);
  yield* redis.del(LOCK);
};

export const withSetNxPx: Strategy = function* (job) {
  const { redis, me, knobs, sleep } = job;
  const ms = knobs.lease * 1000;
  while (!(yield* redis.set(LOCK, me, "NX", "PX", ms))) {
    yield* sleep(knobs.retry);
  }
  yield* sellSeat(job);
  yield* redis.delIfEqual(LOCK, me);
};

export const withRedisson: Strategy = function* (job) {
  const { redisson, knobs, use } = job;
  const lock = redisson.getLock(LOCK);
  let ms;
  if (use.ownLease) ms = knobs.lease * 1000;
  yield* lock.lock(ms);
  try {
    if (use.reenter) yield* checkOrder(job, lock, ms);
    yield* sellSeat(job);
  } finally {
    yield* lock.unlock();
  }
};

export const checkOrder: Check = function* (job, lock, ms) {
  const { work } = job;
  yield* lock.lock(ms);
  yield* work(7);
  yield* lock.unlock();
};

export const withFence: Strategy = function* (job) {
  const { redisson } = job;
  const lock = redisson.getFencedLock(LOCK);
  yield* lock.lock();
  yield* sellSeat(job, lock.token);
  yield* lock.unlock();
};

export const withWriteLock: Strategy = function* (job) {
  const { redisson } = job;
  const { write } = redisson.getReadWriteLock(LOCK);
  yield* write.lock();
  yield* sellSeat(job);
  yield* write.unlock();
};

export const withReadLock: Strategy = function* (job) {
  const { redisson, knobs, work } = job;
  const { read } = redisson.getReadWriteLock(LOCK);
  yield* read.lock();
  yield* work(knobs.work / 2);
  yield* read.unlock();
};

export const sellSeat: Sale = function* (job, token) {
  const { seats, knobs, work } = job;
  const seat = seats.firstFree(token);
  yield* work(knobs.work);
  seats.book(seat, token);
};
