const LOOK_MS = 100;
/** Nobody reads a page that moves faster than this, in pixels a second. */
const READING_SPEED = 400;

/**
 * Calls back once an element is no longer being swept along. Starting a figure takes a few frames,
 * which would be missed from the scrolling, for a reader who may only be passing.
 */
export function whenDweltOn(element: Element, then: () => void): void {
  const look = (before: DOMRect): void =>
    void setTimeout(() => {
      const now = element.getBoundingClientRect();
      const moved = Math.hypot(now.x - before.x, now.y - before.y);
      if (moved > (READING_SPEED * LOOK_MS) / 1000) look(now);
      else then();
    }, LOOK_MS);
  look(element.getBoundingClientRect());
}
