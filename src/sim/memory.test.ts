import { expect, test } from "vitest";
import { encodeCommand } from "../common/resp/encode";
import { MICROSECOND, MILLISECOND, type Nanos, SECOND } from "../common/time";
import type { Config } from "../engine/config/settings";
import type { StepEvent } from "../engine/trace";
import { Link } from "./link";
import { RedisProcess } from "./process";
import { Simulation } from "./simulation";

const MEMBERS = Array.from({ length: 20_000 }, (_, i) => `m${i}`).join(" ");

function start(config: Partial<Config> = {}) {
  const sim = new Simulation(1, 0);
  const redis = new RedisProcess(sim, { config });
  let received = "";
  const link = new Link(redis, { received: (bytes) => (received += bytes), closed() {} });
  /** Sends the lines, lets time pass, and returns the replies and the steps taken. */
  const play = (duration: Nanos, ...lines: string[]) => {
    const steps: StepEvent[] = [];
    received = "";
    redis.server.trace = (event) => event.kind === "step" && steps.push(event);
    for (const line of lines) link.send(encodeCommand(line.split(" ")));
    sim.scheduler.runUntil(sim.scheduler.now + duration);
    const durations = (name: string) =>
      steps.filter(({ step }) => step.name === name).map(({ start, end }) => end - start);
    return { received, durations };
  };
  play(5 * MILLISECOND);
  return { redis, server: redis.server, play };
}

test.each([
  ["DEL s", "UNLINK s"],
  ["FLUSHDB", "FLUSHDB ASYNC"],
])("%s stalls the main thread, while after %s the memory comes back later", (atOnce, lazily) => {
  const { server, play } = start();
  const empty = server.memory.usedBytes;
  play(SECOND, `SADD s ${MEMBERS}`);
  const [stall] = play(SECOND, atOnce).durations("execute");
  play(SECOND, `SADD s ${MEMBERS}`);
  const { received, durations } = play(stall / 2, lazily, "DBSIZE", "INFO memory");
  expect(durations("execute")[0]).toBeLessThan(stall / 100);
  expect(received).toMatch(/:0\r\n.*lazyfree_pending_objects:1\r\nlazyfreed_objects:0/s);
  expect(server.memory.usedBytes).toBeGreaterThan(empty + 500_000);
  expect(play(stall).received + play(MILLISECOND, "INFO memory").received).toContain(
    "lazyfree_pending_objects:0\r\nlazyfreed_objects:1",
  );
  expect(server.memory.usedBytes).toBeLessThan(empty + 1000);
});

test("a large excess is evicted in slices, with commands served between them", () => {
  const { redis, server, play } = start({ "maxmemory-policy": "allkeys-lru" });
  redis.preload(30_000, (i) => `key:${i}`, "x".repeat(100));
  play(2 * MILLISECOND, "CONFIG SET maxmemory 2mb");
  expect(play(2 * MILLISECOND, "SET k v").received).toBe("+OK\r\n");
  expect(server.memory.excessBytes()).toBeGreaterThan(0);
  const slices = play(SECOND).durations("evictionTimer");
  expect(slices.length).toBeGreaterThan(20);
  expect(Math.max(...slices)).toBeLessThan(600 * MICROSECOND);
  expect(server.memory.excessBytes()).toBeLessThanOrEqual(0);
  expect(play(SECOND, "INFO stats").received).toMatch(
    /total_eviction_exceeded_time:[1-9]\d*\r\ncurrent_eviction_exceeded_time:0/,
  );
});

test("the highest tenacity evicts it all in one stall, which the latency monitor records", () => {
  const config = { "maxmemory-eviction-tenacity": 100, "latency-monitor-threshold": 1 };
  const { redis, play } = start({ "maxmemory-policy": "allkeys-lru", ...config });
  redis.preload(30_000, (i) => `key:${i}`, "x".repeat(100));
  expect(play(SECOND, "CONFIG SET maxmemory 2mb").durations("evictionTimer")).toHaveLength(1);
  expect([...redis.server.latency.series.keys()]).toEqual(["eviction-cycle"]);
});

test.each([
  [10, /^-OOM/],
  [100, /^\+OK/],
])(
  "with a tenacity of %d, a write that waits for the background thread gets %s",
  (tenacity, answer) => {
    const { server, play } = start({
      "maxmemory-policy": "allkeys-lru",
      "lazyfree-lazy-eviction": true,
      "maxmemory-eviction-tenacity": tenacity,
    });
    play(SECOND, `SADD s ${MEMBERS}`);
    server.config.maxmemory = server.memory.usedBytes - 100_000;
    expect(play(SECOND, "SET k v").received).toMatch(answer);
    expect(play(SECOND, "SET k v").received).toBe("+OK\r\n");
  },
);
