import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Page } from "@playwright/test";
import { expect } from "./test";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Runs axe over the page and its frames of the same origin, or over what `within` selects. */
export async function expectAccessible(
  page: Page,
  within?: string,
  rulesLeftOut: readonly string[] = [],
): Promise<void> {
  for (const frame of page.frames()) {
    if (await frame.evaluate(() => !window.axe)) await frame.evaluate(AXE);
  }
  const rules = Object.fromEntries(rulesLeftOut.map((id) => [id, { enabled: false }]));
  const findings = await page.evaluate(
    async ({ within, rules }) => {
      // Text that is still fading in would be judged by a colour that it only passes through.
      for (const animation of document.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
      }
      // Describing each element that passes would take longer than the checks.
      const options = { rules, resultTypes: ["violations"] };
      const { violations } = await window.axe.run(within ?? document, options);
      return violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]);
    },
    { within, rules },
  );
  expect(findings, `axe on ${page.url()}`).toEqual([]);
}
