import type { Bytes } from "../../common/bytes";
import { Failure, NO_TOKEN, POOL_FULL, REFUSED } from "../app/failure";
import { DEFAULT_ANSWER as DEFAULT } from "../app/request";
import { DOWN } from "./dependencies";
import type { Handler } from "./service";

export const getDetails: Handler = function* (service, id) {
  const { pool, breaker, use } = service;
  try {
    if (use.isolation && pool.full) throw POOL_FULL;
    if (use.breaker && !breaker.allows()) throw REFUSED;
    return yield* readCached(service, id);
  } catch (error) {
    if (use.degrade && error instanceof Failure) return DEFAULT;
    throw error;
  }
};

export const readCached: Handler = function* (service, id) {
  const { cache, db, use } = service;
  const hit = yield* cache.get(id);
  const down = hit === DOWN;
  if (hit && !down) return hit;
  if (use.degrade && (down || db.busy)) return DEFAULT;
  const row = yield* readRow(service, id);
  if (row && !down) yield* cache.set(id, row);
  return row;
};

export const getStock: Handler = function* (service, id) {
  const { pool, use } = service;
  if (use.isolation && pool.full) throw POOL_FULL;
  return yield* readRow(service, id);
};

export const readRow: Handler<Bytes | null> = function* (service, id) {
  const { bucket, db, use } = service;
  if (use.limit && !bucket.take()) throw NO_TOKEN;
  return yield* db.query(id);
};
