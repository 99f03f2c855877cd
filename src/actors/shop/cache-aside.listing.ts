import type { Bytes } from "../../common/bytes";
import type { Actor } from "../actor";
import { REFUSED } from "../app/failure";
import { ALL_IDS, key, lockKey, type Lookup, NOTHING, type Shop, stamp, unstamp } from "./shop";

type Save = (shop: Shop, id: number, row: Bytes) => Actor<unknown>;
type Serve = (shop: Shop, id: number, cached: Bytes) => Actor<Bytes>;

export const getProduct: Lookup = function* (shop, id) {
  const { redis, use } = shop;
  if (use.validate && id < 1) return null;
  if (use.bloom) {
    const maybe = yield* redis.call("BF.EXISTS", ALL_IDS, id);
    if (!maybe) return null;
  }
  const row = yield* redis.get(key(id));
  if (use.nullCache && row === NOTHING) return null;
  if (use.logical && row) return yield* serveStamped(shop, id, row);
  if (use.marker && row) return yield* serveMarked(shop, id, row);
  if (row) return row;
  if (use.mutex) return yield* loadOnce(shop, id);
  return yield* load(shop, id);
};

export const load: Lookup = function* (shop, id) {
  const { redis, db, breaker, knobs, use } = shop;
  if (use.breaker && !breaker.allows()) throw REFUSED;
  const row = yield* db.query(id);
  if (use.nullCache && !row) yield* redis.set(key(id), NOTHING, "EX", knobs.nullTtl);
  if (row) yield* save(shop, id, row);
  return row;
};

export const save: Save = function* (shop, id, row) {
  const { redis, knobs, use, random, now } = shop;
  let ms = knobs.ttl * 1000;
  if (use.jitter) ms += random(knobs.spread * 1000);
  if (use.logical) return yield* redis.set(key(id), stamp(row, now() + ms));
  if (use.marker) {
    yield* redis.set(`fresh:${id}`, 1, "PX", ms);
    ms *= 3;
  }
  return yield* redis.set(key(id), row, "PX", ms);
};

export const loadOnce: Lookup = function* (shop, id) {
  const { redis, knobs, random, sleep } = shop;
  const lock = lockKey(id % knobs.locks);
  const me = `${random(1e9)}`;
  while (!(yield* redis.set(lock, me, "NX", "EX", 5))) {
    yield* sleep(knobs.retry);
    if (yield* redis.get(key(id))) return yield* getProduct(shop, id);
  }
  try {
    if (!(yield* redis.get(key(id)))) return yield* load(shop, id);
  } finally {
    yield* redis.delIfEqual(lock, me);
  }
  return yield* getProduct(shop, id);
};

export const serveStamped: Serve = function* (shop, id, cached) {
  const { redis, now, later } = shop;
  const [deadline, row] = unstamp(cached);
  if (now() < deadline) return row;
  if (yield* redis.set(`refresh:${id}`, 1, "NX", "EX", 5)) later(load(shop, id));
  return row;
};

export const serveMarked: Serve = function* (shop, id, row) {
  const { redis, knobs, later } = shop;
  const stale = yield* redis.set(`fresh:${id}`, 1, "NX", "EX", knobs.ttl);
  if (stale) later(load(shop, id));
  return row;
};

export const prewarm: (shop: Shop) => Actor = function* (shop) {
  const { knobs, later, sleep } = shop;
  for (let n = 0; ; n++) {
    later(load(shop, 1 + (n % knobs.products)));
    yield* sleep((knobs.ttl * 900) / knobs.products);
  }
};
