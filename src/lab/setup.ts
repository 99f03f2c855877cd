import { PLAIN_SERVER } from "../common/sandboxes";
import { loadScenario, scenarioIds } from "../scenarios/registry";
import type { Scenario } from "../scenarios/scenario";
import { SetupError } from "../scenarios/setup-error";
import type { Knobs, ScenarioInfo, Setup } from "./protocol";

export const DEFAULT_SEED = 1;
const MAX_SIDES = 2;

/** What a lesson may be set in: any scenario, or a plain server. */
export const STAGEABLE_IDS: readonly string[] = [PLAIN_SERVER, ...scenarioIds];

export async function fetchScenarioInfo(id: string): Promise<ScenarioInfo> {
  return describeScenario(id, await loadScenario(id));
}

export function describeScenario(id: string, scenario: Scenario): ScenarioInfo {
  const { variants, defaultVariant, panels, listings, results } = scenario;
  const knobs = Object.entries(scenario.knobs).map(([name, knob]) => ({ name, ...knob }));
  const readableKnobs = scenario.readableKnobs as Knobs;
  return { id, variants, defaultVariant, knobs, readableKnobs, panels, listings, results };
}

/** Fills in the defaults, or throws an error that names what is wrong. */
export function completeSetup(scenario: Scenario, setup: Setup): Required<Setup> {
  const { variants = [scenario.defaultVariant], seed = DEFAULT_SEED } = setup;
  if (variants.length < 1 || variants.length > MAX_SIDES) {
    throw new SetupError("Choose one variant, or two to run side by side.");
  }
  for (const variant of variants) requireKnown("variant", variant, scenario.variants);
  requireInteger("The seed", seed, 0, Number.MAX_SAFE_INTEGER);

  const given = setup.knobs ?? {};
  for (const name of Object.keys(given)) requireKnown("knob", name, Object.keys(scenario.knobs));
  const knobs: Record<string, number> = {};
  for (const [name, knob] of Object.entries(scenario.knobs)) {
    knobs[name] = given[name] ?? knob.default;
    requireInteger(`The knob "${name}"`, knobs[name], knob.min, knob.max);
  }
  return { scenario: setup.scenario, variants, seed, knobs };
}

/** Whether turning live knobs is all that it takes to get from one setup to the other. */
export function sameRun(scenario: Scenario, a: Required<Setup>, b: Required<Setup>): boolean {
  return (
    a.scenario === b.scenario &&
    a.seed === b.seed &&
    a.variants.join() === b.variants.join() &&
    Object.entries(scenario.knobs).every(
      ([name, { live }]) => live || a.knobs[name] === b.knobs[name],
    )
  );
}

function requireKnown(kind: string, name: string, known: readonly string[]): void {
  if (known.includes(name)) return;
  const choices = known.length > 0 ? `Choose from: ${known.join(", ")}.` : "There are none.";
  throw new SetupError(`No ${kind} is named "${name}". ${choices}`);
}

function requireInteger(subject: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw new SetupError(`${subject} must be a whole number from ${min} to ${max}.`);
}
