import { Application } from "../../actors/app/application";
import { type ProductLog, StaleLog } from "../../actors/prices/stale-log";
import type { Nanos } from "../../common/time";
import { findExhibit, type ViewSource } from "./source";

export interface StalenessView {
  readonly products: readonly ProductLog[];
  readonly reads: number;
  readonly staleReads: number;
  readonly longestSpell: Nanos;
}

export function stalenessView(source: ViewSource): StalenessView | undefined {
  const [app, stale] = [findExhibit(source, Application), findExhibit(source, StaleLog)];
  if (!app || !stale) return undefined;
  return {
    // Copies, since a recorded frame must not change as the run goes on.
    products: stale.products.map(({ id, changes, spells }) => ({
      id,
      changes: [...changes],
      spells: [...spells],
    })),
    reads: app.log.total("reads"),
    staleReads: app.log.total("staleReads"),
    longestSpell: stale.longestSpell,
  };
}
