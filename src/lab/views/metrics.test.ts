import { expect, test } from "vitest";
import { LabDriver } from "../../../test/support/lab-driver";
import { runHeadless } from "../headless";

const SETUP = { scenario: "io-threads", knobs: { clients: 20 } };

test("widened windows add up to the run's own summary, and a restart keeps them as a ghost", async () => {
  const page = await LabDriver.open(SETUP);
  const { end } = page.transport;
  await page.act(
    { type: "watch", views: { metrics: { window: end / 25 } } },
    { type: "speed", speed: end },
  );
  const [{ digest, metrics }] = await page.playToEnd();
  const { curve, overall, ghost } = page.frame.worlds[0].views.metrics;
  expect(ghost).toBeUndefined();
  expect(curve).toHaveLength(25);
  const replies = curve.reduce(
    (sum, point) => sum + (point.opsPerSec * (point.end - point.start)) / 1e9,
    0,
  );
  expect(replies).toBeCloseTo(metrics.requests);
  expect(overall.meanLatency / 1e6).toBeCloseTo(metrics.meanLatencyMs, 6);
  expect(overall.maxLatency / 1e6).toBe(metrics.maxLatencyMs);
  expect(digest).toBe((await runHeadless(SETUP)).digest);

  await page.open({ ...SETUP, knobs: { clients: 20, threads: 2 } });
  expect(page.frame.worlds[0].views.metrics).toMatchObject({ curve: [], ghost: curve });
});
