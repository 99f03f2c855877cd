import type { Bytes } from "../../common/bytes";
import type { RedisProcess } from "../../sim/process";

/** As `preload`, with each key's time to live in milliseconds. */
export function preloadExpiring(
  redis: RedisProcess,
  keys: readonly Bytes[],
  value: Bytes,
  lifetimeMs: (key: Bytes) => number,
): void {
  redis.preload(keys.length, (index) => keys[index], value);
  const [db] = redis.server.databases;
  redis.inNoTime(() => {
    db.deadlines.resize(keys.length);
    for (const key of keys) db.setDeadline(key, redis.sim.wallMs + lifetimeMs(key));
  });
}

export function numberedKeys(prefix: Bytes, count: number): Bytes[] {
  return Array.from({ length: count }, (_, id) => `${prefix}:${id}`);
}
