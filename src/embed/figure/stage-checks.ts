// Names that can be checked only against the open run.
import { panelsOf } from "../../common/panels";
import { isEndless } from "../../common/sandboxes";
import type { ScenarioInfo } from "../../lab/protocol";
import type { SessionState } from "../../ui/session/session";
import type { Options } from "../../ui/share/embed-attributes";
import type { Trouble } from "./member";
import { badChoice } from "./plan";

function unknown(name: string, value: string | undefined, known: string[]): Trouble | undefined {
  return value === undefined || known.includes(value) ? undefined : badChoice(name, value, known);
}

/** A moment that was never found has taken the run to its end, so every other is marked. */
export function troubleOnStage(
  { moment, node }: Options,
  { frame }: SessionState,
): Trouble | undefined {
  const marks = frame?.transport.marks ?? [];
  const moments = new Set(marks.flatMap((mark) => (mark.kind === "moment" ? mark.id : [])));
  const nodes = new Set(frame?.worlds.flatMap((world) => world.nodes.map(({ name }) => name)));
  const named = typeof moment === "object" && "moment" in moment ? moment.moment : undefined;
  return unknown("moment", named, [...moments]) ?? unknown("node", node, [...nodes]);
}

/** Asked as the run opens, since a time far past its end would take long to reach. */
export function troubleWithTime(
  { moment, inputs }: Options,
  { frame, setup, error }: SessionState,
): Trouble | undefined {
  if (typeof moment !== "object" || !("time" in moment)) return undefined;
  if (inputs !== undefined || error !== undefined || isEndless(setup?.scenario)) return undefined;
  // A run that has already been taken past its end has none.
  return moment.time > (frame?.transport.end ?? 0) ? (t): string => t("tooLate") : undefined;
}

export function troubleWithPanels({ panels }: Options, info?: ScenarioInfo): Trouble | undefined {
  return (
    info && panels?.map((name) => unknown("panels", name, panelsOf(info.panels))).find(Boolean)
  );
}
