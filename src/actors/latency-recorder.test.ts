import fc from "fast-check";
import { expect, test } from "vitest";
import { LatencyRecorder } from "./latency-recorder";

test("the metrics agree with the list of latencies", () => {
  const latencies = fc.array(fc.integer({ min: 1, max: 2e9 }), { minLength: 1, maxLength: 300 });
  fc.assert(
    fc.property(latencies, (list) => {
      const recorder = new LatencyRecorder(1000);
      for (const latency of list) recorder.record(2e9 - latency, 2e9);
      const metrics = recorder.metrics(4e9);
      const sorted = list.toSorted((a, b) => a - b);
      const p99 = sorted[Math.ceil(list.length * 0.99) - 1] / 1e6;
      expect(metrics.requests).toBe(list.length);
      expect(metrics.opsPerSec).toBe(list.length / 4);
      expect(metrics.maxLatencyMs).toBe(sorted.at(-1) / 1e6);
      expect(metrics.p99LatencyMs).toBeGreaterThanOrEqual(p99);
      expect(metrics.p99LatencyMs).toBeLessThanOrEqual(p99 * 1.04 + 1e-6);
    }),
  );
});

test("a long run's curve stays short and loses no request", () => {
  const recorder = new LatencyRecorder(10);
  for (let now = 0; now < 20_480; now++) recorder.record(now - 5, now);
  const curve = recorder.curve(81_920);
  expect(curve.length).toBeLessThanOrEqual(200);
  const counts = curve.map(({ opsPerSec, start, end }) => (opsPerSec * (end - start)) / 1e9);
  expect(counts.reduce((sum, count) => sum + count)).toBe(20_480);
  expect(curve[0]).toMatchObject({ meanLatency: 5, maxLatency: 5 });
  expect(curve.at(-1)).toMatchObject({ opsPerSec: 0, maxLatency: 0 });
});
