import type { Locator } from "@playwright/test";

/** What shows that the page has answered: the text of `selector` matches, or else has changed. */
export interface Sign {
  readonly selector: string;
  readonly pattern?: RegExp;
}

const PATIENCE_MS = 30_000;

/**
 * Milliseconds from the browser's receipt of `event`, which `cause` brings about, to the end of the
 * first frame that draws the sign. It is all timed in the page, so driving the browser costs nothing.
 */
export async function timeUntilDrawn(
  within: Locator,
  event: "keydown" | "pointermove",
  sign: Sign,
  cause: () => Promise<unknown>,
): Promise<number> {
  // tsx rewrites named functions, so there can be none in here.
  const watch = await within.evaluateHandle(
    (element, { event, selector, pattern, patienceMs }) => {
      const root = element.shadowRoot ?? element;
      const before = root.querySelector(selector)?.textContent;
      const caused = new Promise<Event>((resolve) =>
        addEventListener(event, resolve, { capture: true, once: true }),
      );
      const drawn = caused.then(async ({ timeStamp }) => {
        for (;;) {
          await new Promise(requestAnimationFrame);
          await scheduler.postTask(() => {}, { priority: "user-blocking" });
          const text = root.querySelector(selector)?.textContent;
          const waitedMs = performance.now() - timeStamp;
          if (pattern ? pattern.test(text ?? "") : text !== before) return waitedMs;
          if (waitedMs > patienceMs) throw new Error(`${selector} still says: ${text}`);
        }
      });
      return { drawn };
    },
    { event, ...sign, patienceMs: PATIENCE_MS },
  );
  await cause();
  return watch.evaluate(({ drawn }) => drawn);
}
