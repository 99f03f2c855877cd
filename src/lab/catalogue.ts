// A build replaces this module with its answer, so that listing the scenarios fetches none of them.
import { scenarioIds } from "../scenarios/registry";
import type { ScenarioInfo } from "./protocol";
import { fetchScenarioInfo } from "./setup";

export function describeScenarios(): Promise<ScenarioInfo[]> {
  return Promise.all(scenarioIds.map(fetchScenarioInfo));
}
