import { expect, test } from "vitest";
import { MILLISECOND } from "../../common/time";
import { CircuitBreaker } from "./circuit-breaker";
import { TokenBucket } from "./token-bucket";

test("a bucket allows one burst, then its rate, and saves up no more than it holds", () => {
  const clock = { now: 0 };
  const bucket = new TokenBucket(clock, { refill: 100, burst: 5 });
  const allowed = () => Array.from({ length: 50 }).filter(() => bucket.take()).length;
  expect(allowed()).toBe(5);
  clock.now = 25 * MILLISECOND;
  expect(allowed()).toBe(2);
  clock.now = 30 * MILLISECOND;
  expect(allowed()).toBe(1);
  clock.now = 10_000 * MILLISECOND;
  expect(allowed()).toBe(5);
});

test("a breaker lets one trial through, and does not take an older call's result for it", () => {
  const clock = { now: 0 };
  const breaker = new CircuitBreaker(clock, { failureShare: 50, coolDown: 100 });
  for (let call = 0; call < 10; call++) breaker.record(false, 0);
  expect(breaker.allows()).toBe(false);
  clock.now = 100 * MILLISECOND;
  expect([breaker.allows(), breaker.allows()]).toEqual([true, false]);
  breaker.record(true, 0);
  expect(breaker.state).toBe("half-open");
  breaker.record(true, clock.now);
  expect(breaker.state).toBe("closed");
});
