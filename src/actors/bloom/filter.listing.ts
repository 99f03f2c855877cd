import { type Add, type Ask, type Chore, FILTER, NEXT_FILTER } from "./catalogue";

export const reserveFixed: Chore = function* (catalogue) {
  const { redis, errorRate, plan } = catalogue;
  yield* redis.call("BF.RESERVE", FILTER, errorRate, plan.capacity, "NONSCALING");
};

export const reserveScaling: Chore = function* (catalogue) {
  const { redis, errorRate, plan } = catalogue;
  yield* redis.call("BF.RESERVE", FILTER, errorRate, plan.capacity, "EXPANSION", 2);
};

export const addToFilter: Add = function* (catalogue, id) {
  const { redis } = catalogue;
  yield* redis.call("BF.ADD", FILTER, id);
};

export const askFilter: Ask = function* (catalogue, id) {
  const { redis } = catalogue;
  return (yield* redis.call("BF.EXISTS", FILTER, id)) === 1;
};

export const addToBitmap: Add = function* (catalogue, id) {
  const { redis, bitsOf } = catalogue;
  for (const bit of bitsOf(id)) {
    yield* redis.call("SETBIT", FILTER, bit, 1);
  }
};

export const askBitmap: Ask = function* (catalogue, id) {
  const { redis, bitsOf } = catalogue;
  for (const bit of bitsOf(id)) {
    if (!(yield* redis.call("GETBIT", FILTER, bit))) return false;
  }
  return true;
};

export const addOrRebuild: Add = function* (catalogue, id) {
  const { redis, plan } = catalogue;
  const held = Number(yield* redis.call("BF.CARD", FILTER));
  if (held >= plan.capacity) yield* rebuildFilter(catalogue);
  else yield* addToFilter(catalogue, id);
};

export const rebuildFilter: Chore = function* (catalogue) {
  const { redis, ids, errorRate, plan } = catalogue;
  const capacity = Math.max(plan.capacity, 2 * ids.size);
  yield* redis.call("DEL", NEXT_FILTER);
  yield* redis.call("BF.RESERVE", NEXT_FILTER, errorRate, capacity, "NONSCALING");
  yield* redis.call("BF.MADD", NEXT_FILTER, ...ids);
  yield* redis.call("RENAME", NEXT_FILTER, FILTER);
  plan.capacity = capacity;
};
