import type { Ordering } from "./order-desk";

export const placeOrder: Ordering = function* ({ redis, use }, key, order) {
  yield* redis.set(key, order);
  if (use.wait) return (yield* redis.call("WAIT", 1, 500)) !== 0;
  return true;
};
