// What scripts ask of the lab: Lua must be there before one is let in, and one may never end.
import type { Bytes } from "../common/bytes";
import { SECOND } from "../common/time";
import { isLuaLoaded, loadLua, needsLua } from "../engine/scripting/loader";
import type { Client } from "../engine/server/client";
import type { Server } from "../engine/server/server";
import { loadScenario } from "../scenarios/registry";
import type { Scenario } from "../scenarios/scenario";
import type { Jobs } from "./jobs";
import type { Input } from "./journal";

/** For a script that will not turn busy, because of how `busy-reply-threshold` is set. */
const PATIENCE = 10 * SECOND;

/** Fetches Lua too, if its actors run scripts. */
export async function loadToRun(id: string): Promise<Scenario> {
  const scenario = await loadScenario(id);
  if (scenario.usesLua) await loadLua();
  return scenario;
}

/** Before logged inputs are made again, since a replay cannot wait. */
export async function loadLuaFor(logged: readonly { readonly input: Input }[]): Promise<void> {
  if (logged.some(({ input }) => "argv" in input && needsLua(input.argv))) await loadLua();
}

/**
 * Says whether the command can go ahead. The wait comes before the command enters the journal, with
 * time standing still, so neither a slow download nor a failed one leaves any trace in the run.
 */
export function* awaitLua(jobs: Jobs, argv: readonly Bytes[]): Generator<undefined, boolean> {
  if (isLuaLoaded() || !needsLua(argv)) return true;
  jobs.holdUntil(loadLua().catch(() => undefined));
  yield;
  return isLuaLoaded();
}

/** Whether to give up hurrying to a client's reply, so that the learner can do something about it. */
export function isHeldByScript({ scripts: { running } }: Server, client?: Client): boolean {
  if (!running) return false;
  return running.busy ? running.caller === client : running.elapsed > PATIENCE;
}
