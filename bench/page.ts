import { button, playFlatOut } from "../e2e/shell-page";
import { timeFrames } from "./frames";
import { type Showing, withSurfaces } from "./surfaces";
import { startTable } from "./table";
import { judgedOnTime } from "./targets";

const MEASURED_MS = 3000;
const THREADS: Showing = { scenario: "io-threads", beside: "single", knobs: { clients: 200 } };
const LOADS: readonly (readonly [name: string, Showing])[] = [
  ...["threads", "loop", "throughput", "keys"].map(
    (panel) => [`200 clients a side, ${panel}`, { ...THREADS, panel }] as const,
  ),
  [
    "30 nodes a side, views",
    { scenario: "cluster-failover", beside: "partition", knobs: { masters: 10, replicas: 2 } },
  ],
];

/** Frames in Chromium while two variants run side by side and flat out. */
export function benchmarkPage(pattern: RegExp): Promise<void> {
  return withSurfaces(async (visit) => {
    console.log("\nSide by side and flat out\n");
    const printRow = startTable([
      "Load and panel",
      "Frames a second",
      "On time",
      "Longest frame (ms)",
    ]);
    for (const [name, showing] of LOADS.filter(([each]) => pattern.test(each))) {
      const frames = await visit("page", showing, async ({ page }) => {
        await playFlatOut(page);
        await button(page, "Continue").click();
        return timeFrames(page, () => page.waitForTimeout(MEASURED_MS));
      });
      const { perSecond, longestMs } = frames;
      printRow([name, perSecond.toFixed(1), judgedOnTime(frames), longestMs.toFixed(0)]);
    }
  });
}
