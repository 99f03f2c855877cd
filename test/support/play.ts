import { runHeadless } from "../../src/lab/headless";

export const SEEDS = [1, 2, 3];

/** The metrics of one variant, run to its end. */
export async function play(scenario: string, variant: string, seed: number, knobs = {}) {
  return (await runHeadless({ scenario, variants: [variant], seed, knobs })).metrics;
}
