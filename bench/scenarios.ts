import { maxIndex, range, sum } from "d3-array";
import { loadScenario, scenarioIds } from "../src/scenarios/registry";
import type { Knobs, Scenario } from "../src/scenarios/scenario";
import type { Run, Timing } from "./fixtures/timed-run";
import { runsOf, type TimeRun, withHeadless } from "./headless";
import { type Played, PLAYED_MS, timePlaying } from "./playing";
import { type Surface, type Visit, withSurfaces } from "./surfaces";
import { formatRatio, startTable } from "./table";
import { judged, judgedMs, judgedOnTime, LONGEST_REPLY_MS } from "./targets";

const LONGEST_REPLAY_MS = 2000;
const LONGEST_SCRUB_MS = 100;
const EMBEDDED_TOO = ["io-threads", "cache-avalanche", "cluster-failover", "eviction"];

const GROWTH = 10;
/** The knobs that count data or traffic, or what must grow with them. */
const SIZES = new Set([
  ...["keys", "logged", "items", "capacity", "products", "users", "shopItems", "batch", "limit"],
  ...["fields", "members", "visitors", "places", "customers", "elements", "sessions", "clients"],
  ...["rate", "crawlerRate", "readRate", "writeRate", "edits", "writes", "traffic", "visits"],
  ...["scan", "dbConnections"],
]);

/** A scenario with no size to turn up is run for longer. */
function enlarged(scenario: Scenario, run: Run): Run {
  const sizes = Object.keys(run.knobs).filter((name) => SIZES.has(name));
  if (sizes.length === 0) return { ...run, duration: GROWTH * run.duration };
  const grown: Knobs = Object.fromEntries(sizes.map((name) => [name, GROWTH * run.knobs[name]]));
  const knobs = { ...run.knobs, ...grown };
  return { ...run, knobs, duration: scenario.duration(knobs) };
}

/** The share of the run at which the stretch starts that took longest to compute. */
function busiestStretch({ speed }: Scenario, { duration }: Run, { slicesMs }: Timing): number {
  const share = Math.min(1, (speed * PLAYED_MS) / 1000 / duration);
  const width = Math.ceil(share * slicesMs.length);
  const starts = range(slicesMs.length - width + 1);
  return maxIndex(starts, (start) => sum(slicesMs.slice(start, start + width))) / slicesMs.length;
}

interface Slowest {
  readonly scenario: Scenario;
  readonly run: Run;
  readonly timing: Timing;
}

async function timeHeadless(ids: readonly string[], time: TimeRun): Promise<Slowest[]> {
  console.log("\nScenarios, headless\n");
  const printRow = startTable([
    ...["Scenario and its slowest variant", "Replay (ms)", "Ten times the size (ms)", "Ratio"],
  ]);
  const found: Slowest[] = [];
  for (const id of ids) {
    const scenario = await loadScenario(id);
    const timed = (await runsOf(id)).map((run) => ({ scenario, run, timing: time(run) }));
    const slowest = timed[maxIndex(timed, ({ timing }) => timing.wallMs)];
    const usualMs = slowest.timing.wallMs;
    const largeMs = time(enlarged(scenario, slowest.run)).wallMs;
    printRow([
      `${id}: ${slowest.run.variant}`,
      judgedMs(usualMs, LONGEST_REPLAY_MS),
      largeMs.toFixed(0),
      formatRatio(largeMs / usualMs),
    ]);
    found.push(slowest);
  }
  return found;
}

function cellsOf({ replayMs, scrubMs, frames, replyMs, slowestReplyMs }: Played): string[] {
  return [
    judgedMs(replayMs, LONGEST_REPLAY_MS),
    judgedMs(scrubMs, LONGEST_SCRUB_MS),
    judgedOnTime(frames),
    judgedMs(replyMs, LONGEST_REPLY_MS),
    slowestReplyMs.toFixed(0),
    (frames.waitsMs.length / frames.seconds).toFixed(0),
  ];
}

/** One scenario that hangs must not cost the figures of the rest. */
function failedCells(error: unknown): string[] {
  console.error(error);
  return [judged("No answer", false)];
}

async function timeOn(surface: Surface, runs: readonly Slowest[], visit: Visit): Promise<void> {
  if (runs.length === 0) return;
  console.log(`\nScenarios, in the ${surface}\n`);
  const printRow = startTable([
    ...["Scenario and its slowest variant", "Replay (ms)", "Scrub (ms)", "Frames on time"],
    ...["Enter to reply (ms)", "Slowest reply", "Pictures a second"],
  ]);
  for (const { scenario, run, timing } of runs) {
    const { id, variant, knobs } = run;
    const from = busiestStretch(scenario, run, timing);
    const played = visit(surface, { scenario: id, variant, knobs }, (lab) =>
      timePlaying(lab, from),
    );
    printRow([`${id}: ${variant}`, ...(await played.then(cellsOf, failedCells))]);
  }
}

/** Every variant headless, and then each scenario's slowest in Chromium. */
export function benchmarkScenarios(pattern: RegExp): Promise<void> {
  const ids = scenarioIds.filter((id) => pattern.test(id));
  return withHeadless(async (time) => {
    const runs = await timeHeadless(ids, time);
    const embedded = runs.filter(({ run }) => EMBEDDED_TOO.includes(run.id));
    await withSurfaces(async (visit) => {
      await timeOn("page", runs, visit);
      await timeOn("embed", embedded, visit);
    });
  });
}
