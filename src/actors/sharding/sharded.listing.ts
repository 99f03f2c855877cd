import type { Lookup } from "./sharded-cache";

export const getSharded: Lookup = function* ({ serverFor, query }, key) {
  const redis = serverFor(key);
  const cached = yield* redis.get(key);
  if (cached !== null) return cached;
  const row = yield* query(key);
  yield* redis.set(key, row);
  return row;
};
