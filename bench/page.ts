import { button, playFlatOut } from "../e2e/shell-page";
import { timeFrames } from "./frames";
import { type Showing, withSurfaces } from "./surfaces";
import { startTable } from "./table";
import { judgedOnTime } from "./targets";

const MEASURED_MS = 3000;
const PANELS = ["threads", "loop", "throughput", "keys"];
const HEAVIEST: Showing = { scenario: "io-threads", beside: "single", knobs: { clients: 200 } };

/** Frames in Chromium while two variants of `io-threads` run flat out, side by side. */
export function benchmarkPage(pattern: RegExp): Promise<void> {
  return withSurfaces(async (visit) => {
    console.log("\nio-threads flat out, 200 clients a side\n");
    const printRow = startTable(["Panel", "Frames a second", "On time", "Longest frame (ms)"]);
    for (const panel of PANELS.filter((name) => pattern.test(name))) {
      const frames = await visit("page", { ...HEAVIEST, panel }, async ({ page }) => {
        await playFlatOut(page);
        await button(page, "Continue").click();
        return timeFrames(page, () => page.waitForTimeout(MEASURED_MS));
      });
      const { perSecond, longestMs } = frames;
      printRow([panel, perSecond.toFixed(1), judgedOnTime(frames), longestMs.toFixed(0)]);
    }
  });
}
