import { keysView } from "./keys";
import { loopView } from "./loop";
import { metricsView } from "./metrics";
import { persistenceView } from "./persistence";
import type { ViewSource } from "./source";
import { threadsView } from "./threads";

/** A view is a small read-only picture of one world: aggregates and a window, never the keyspace. */
const builders = {
  keys: keysView,
  loop: loopView,
  metrics: metricsView,
  persistence: persistenceView,
  threads: threadsView,
};

export type ViewName = keyof typeof builders;
export type ViewParams<Name extends ViewName> = Parameters<(typeof builders)[Name]>[1];
export type Views = { [Name in ViewName]: ReturnType<(typeof builders)[Name]> };
export type ViewRequests = { readonly [Name in ViewName]?: ViewParams<Name> };

export function buildViews(source: ViewSource, requests: ViewRequests): Partial<Views> {
  const views: Record<string, unknown> = {};
  for (const [name, params] of Object.entries(requests)) {
    views[name] = builders[name as ViewName](source, params as never);
  }
  return views;
}
