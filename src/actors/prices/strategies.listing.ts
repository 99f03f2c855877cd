import { key, LEASE, marker, type Read, type Work, type Write } from "./prices";

export const readPrice: Read = function* (app, id) {
  const { redis, db } = app;
  let price = yield* redis.get(key(id));
  if (price) return price;
  price = yield* db.query(id);
  if (price) yield* cache(app, id, price);
  return price;
};

export const cache: Write = function* (app, id, price) {
  const { redis, knobs, use } = app;
  const ttl = [];
  if (use.expiry) ttl.push("EX", knobs.ttl);
  yield* redis.set(key(id), price, ...ttl);
};

export const updateBoth: Write = function* (app, id, price) {
  const { db } = app;
  yield* db.update(id, price);
  yield* cache(app, id, price);
};

export const deleteThenWrite: Write = function* (app, id, price) {
  const { redis, db } = app;
  yield* redis.del(key(id));
  yield* db.update(id, price);
};

export const writeThenDelete: Write = function* (app, id, price) {
  const { redis, db } = app;
  yield* db.update(id, price);
  yield* redis.del(key(id));
};

export const doubleDelete: Write = function* (app, id, price) {
  const { redis, db, knobs, sleep } = app;
  yield* redis.del(key(id));
  yield* db.update(id, price);
  yield* sleep(knobs.delay);
  yield* redis.del(key(id));
};

export const writeDatabase: Write = function* (app, id, price) {
  const { db } = app;
  yield* db.update(id, price);
};

export const readDatabase: Read = function* (app, id) {
  const { db } = app;
  return yield* db.query(id);
};

export const readMarked: Read = function* (app, id) {
  const { redis, knobs, queue } = app;
  const price = yield* readPrice(app, id);
  const due = yield* redis.set(marker(id), 1, "NX", "EX", knobs.ttl);
  if (due) queue.add(id);
  return price;
};

export const writeAndUnmark: Write = function* (app, id, price) {
  const { redis, db } = app;
  yield* db.update(id, price);
  yield* redis.del(marker(id));
};

export const refreshBehind: Work = function* (app) {
  const { db, queue } = app;
  for (const id of yield* queue.take()) {
    const price = yield* db.query(id);
    if (price) yield* cache(app, id, price);
  }
};

export const readLocked: Read = function* (app, id) {
  const { locksOf } = app;
  const lock = locksOf(id).read;
  yield* lock.lock(LEASE);
  try {
    return yield* readPrice(app, id);
  } finally {
    yield* lock.unlock();
  }
};

export const writeLocked: Write = function* (app, id, price) {
  const { locksOf } = app;
  const lock = locksOf(id).write;
  yield* lock.lock(LEASE);
  try {
    yield* writeThenDelete(app, id, price);
  } finally {
    yield* lock.unlock();
  }
};

export const followBinlog: Work = function* (app) {
  const { redis, binlog } = app;
  for (const id of yield* binlog.take()) {
    yield* redis.del(key(id));
  }
};

export const readOrAdd: Read = function* (app, id) {
  const { redis, db } = app;
  let price = yield* redis.get(key(id));
  if (price) return price;
  price = yield* db.query(id);
  if (price) yield* redis.set(key(id), price, "NX");
  return price;
};

export const writeCache: Write = function* (app, id, price) {
  const { queue } = app;
  yield* cache(app, id, price);
  queue.add(id);
};

export const flushBehind: Work = function* (app) {
  const { redis, db, knobs, queue, sleep } = app;
  const ids = yield* queue.take();
  yield* sleep(knobs.delay);
  for (const id of ids) {
    const price = yield* redis.get(key(id));
    if (price) yield* db.update(id, price);
  }
};
