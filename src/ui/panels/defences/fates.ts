import { sum } from "d3-array";
import type { Kind } from "../../../actors/outage/service";
import type { Fate, Fates } from "../../../lab/views/defences";

export const KINDS: readonly Kind[] = ["details", "stock"];

/** From the best to the worst. */
export const FATES: readonly Fate[] = ["cache", "database", "default", "refused", "failed"];

/** Of no requests at all, every share is 0. */
export function shareOf(fates: Fates, ...chosen: Fate[]): number {
  return sum(chosen, (fate) => fates[fate]) / (sum(Object.values(fates)) || 1);
}
