// One visit to a scenario, as a learner makes it: to its end, back along the timeline, and then playing.
import type { Locator } from "@playwright/test";
import { median, range } from "d3-array";
import { shareOf } from "../src/ui/shell/transport/track-scale";
import { timeUntilDrawn } from "./drawn";
import { type Frames, timeFrames } from "./frames";
import type { OpenLab } from "./surfaces";

export const PLAYED_MS = 2000;
const COMMANDS_TYPED = 5;
/** Where the thumb is dragged to, as shares of the timeline's length. */
const SCRUBS = [0.9, 0.3, 0.7, 0.5, 0.8];
const CLOCK = { selector: "[role=timer]" };
const SUMMARY = { selector: "section [role=alert]" };

export interface Played {
  readonly replayMs: number;
  /** The slowest. */
  readonly scrubMs: number;
  readonly frames: Frames;
  /** The median. */
  readonly replyMs: number;
  readonly slowestReplyMs: number;
}

/** Drags over the recorded frames, and lets go at the share `landing` of the run. */
async function scrub({ root, page }: OpenLab, slider: Locator, landing: number): Promise<number> {
  const box = await slider.boundingBox();
  if (!box) throw new Error("The timeline is not on show.");
  const moveTo = (share: number): Promise<void> =>
    page.mouse.move(box.x + share * (box.width - 1), box.y + box.height / 2);
  await moveTo(1);
  await page.mouse.down();
  const waitsMs: number[] = [];
  for (const share of SCRUBS) {
    waitsMs.push(await timeUntilDrawn(root, "pointermove", CLOCK, () => moveTo(share)));
  }
  await moveTo(shareOf(landing, 1, true));
  await page.mouse.up();
  return Math.max(...waitsMs);
}

async function typeWhilePlaying(lab: OpenLab): Promise<number[]> {
  const start = performance.now();
  const waitsMs: number[] = [];
  for (const count of range(1, COMMANDS_TYPED + 1)) {
    // The prompt comes back after a refusal too, which is the answer of a server that is down.
    waitsMs.push(await lab.enter(`ECHO typed-${count}`, new RegExp(`typed-${count}.*> `, "s")));
    const due = start + (count * PLAYED_MS) / COMMANDS_TYPED;
    await lab.page.waitForTimeout(Math.max(0, due - performance.now()));
  }
  return waitsMs;
}

/** `from` is the share of the run at which playing starts. */
export async function timePlaying(lab: OpenLab, from: number): Promise<Played> {
  const { root, page } = lab;
  const transport = root.locator("[data-part=transport]");
  const slider = transport.locator("input[aria-label=Timeline]");
  await slider.focus();
  const replayMs = await timeUntilDrawn(root, "keydown", SUMMARY, () => page.keyboard.press("End"));
  const scrubMs = await scrub(lab, slider, from);

  await lab.wakeConsole();
  // A click would take the keyboard from the console.
  await transport.locator("button", { hasText: /^Play$/ }).dispatchEvent("click");
  let waitsMs: number[] = [];
  const frames = await timeFrames(page, async () => (waitsMs = await typeWhilePlaying(lab)));
  return {
    replayMs,
    scrubMs,
    frames,
    replyMs: median(waitsMs) ?? NaN,
    slowestReplyMs: Math.max(...waitsMs),
  };
}
