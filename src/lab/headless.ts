import type { Nanos } from "../common/time";
import { Production, SCENARIO_EPOCH_MS, type Summary } from "../scenarios/production";
import { SetupError } from "../scenarios/setup-error";
import type { Setup } from "./protocol";
import { loadToRun } from "./scripting";
import { completeSetup } from "./setup";

export interface Result extends Summary {
  readonly scenario: string;
  readonly variant: string;
  readonly seed: number;
}

/** Runs one variant to its end, or for `duration`, with nobody watching. */
export async function runHeadless(wanted: Setup, duration?: Nanos): Promise<Result> {
  const scenario = await loadToRun(wanted.scenario);
  const { variants, seed, knobs } = completeSetup(scenario, wanted);
  const [variant] = variants;
  const production = new Production(scenario, { variant, seed, knobs, epochMs: SCENARIO_EPOCH_MS });
  const end = duration ?? production.duration;
  if (end === Infinity)
    throw new SetupError(`"${wanted.scenario}" has no end, so it needs a duration.`);
  production.sim.scheduler.runUntil(end);
  return { scenario: wanted.scenario, variant, seed, ...production.summarise() };
}
