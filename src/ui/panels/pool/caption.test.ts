import { expect, test } from "vitest";
import { LabDriver } from "../../../../test/support/lab-driver";
import { narrate } from "./caption";

test("once a stall is over, a pool that is catching up is not called too small", async () => {
  const knobs = { rate: 20_000, maxTotal: 32, maxIdle: 32, minIdle: 32 };
  const variants = ["blocked-server", "undersized"];
  const page = await LabDriver.open({ scenario: "connection-pool", variants, knobs });
  await page.act({ type: "watch", views: { pool: {} } }, { type: "seek", time: 109e6 });
  const [recovering, small] = page.frame.worlds.map(({ views }) => views.pool);
  expect(recovering.law.needed).toBeGreaterThan(32);
  expect(narrate([recovering], (key) => key)).toBe("caption.draining.long");
  expect(narrate([small], (key) => key)).toBe("caption.exhausted.long");
});
