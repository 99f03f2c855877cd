import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { inlineLua } from "../scripts/lua-plugin";
import { completeSetup } from "../src/lab/setup";
import { loadScenario } from "../src/scenarios/registry";
import type { Knobs } from "../src/scenarios/scenario";
import { withBundle } from "./bundle";
import type { Run, Timing } from "./fixtures/timed-run";

export type TimeRun = (run: Run) => Timing;

const ENTRY = "timed-run.mjs";

/** Gives `work` a way to play a run in a new process, from code that is bundled as the package's is. */
export function withHeadless(work: (time: TimeRun) => Promise<void>): Promise<void> {
  const output = { entryFileNames: ENTRY, chunkFileNames: "[hash].mjs" };
  const build = { ssr: "bench/fixtures/timed-run.ts", rolldownOptions: { output } };
  return withBundle({ plugins: [inlineLua()], ssr: { noExternal: true }, build }, (folder) =>
    work((run) => {
      const command = [join(folder, ENTRY), JSON.stringify(run)];
      return JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8" })) as Timing;
    }),
  );
}

/** A run for each variant, with the default of every knob that is not given. */
export async function runsOf(id: string, given?: Knobs): Promise<Run[]> {
  const scenario = await loadScenario(id);
  const { knobs } = completeSetup(scenario, { scenario: id, knobs: given });
  return scenario.variants.map((variant) => ({
    id,
    variant,
    knobs,
    duration: scenario.duration(knobs),
  }));
}
