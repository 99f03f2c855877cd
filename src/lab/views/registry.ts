import type { ViewSource } from "./source";

/** A view is a small read-only picture of one world: aggregates and a window, never the keyspace. */
const loaders = {
  agenda: async () => (await import("./agenda")).agendaView,
  clients: async () => (await import("./clients")).clientsView,
  cpu: async () => (await import("./cpu")).cpuView,
  defences: async () => (await import("./defences")).defencesView,
  deadlines: async () => (await import("./deadlines")).deadlinesView,
  eviction: async () => (await import("./eviction")).evictionView,
  expiry: async () => (await import("./expiry")).expiryView,
  bloom: async () => (await import("./bloom")).bloomView,
  growth: async () => (await import("./growth")).growthView,
  inspector: async () => (await import("./inspector")).inspectorView,
  keys: async () => (await import("./keys")).keysView,
  latency: async () => (await import("./latency")).latencyView,
  layers: async () => (await import("./layers")).layersView,
  locks: async () => (await import("./locks")).locksView,
  log: async () => (await import("./log")).logView,
  loop: async () => (await import("./loop")).loopView,
  machine: async () => (await import("./machine")).machineView,
  memory: async () => (await import("./memory")).memoryView,
  messages: async () => (await import("./messages")).messagesView,
  metrics: async () => (await import("./metrics")).metricsView,
  persistence: async () => (await import("./persistence")).persistenceView,
  pool: async () => (await import("./pool")).poolView,
  race: async () => (await import("./race")).raceView,
  replication: async () => (await import("./replication")).replicationView,
  sharding: async () => (await import("./sharding")).shardingView,
  slots: async () => (await import("./slots")).slotsView,
  searches: async () => (await import("./searches")).searchesView,
  sentinel: async () => (await import("./sentinel")).sentinelView,
  staleness: async () => (await import("./staleness")).stalenessView,
  suggestion: async () => (await import("./suggestion")).suggestionView,
  threads: async () => (await import("./threads")).threadsView,
  topology: async () => (await import("./topology")).topologyView,
  traffic: async () => (await import("./traffic")).trafficView,
  trips: async () => (await import("./trips")).tripsView,
  views: async () => (await import("./views")).viewsView,
} satisfies Record<string, () => Promise<Builder>>;

type Builder = (source: ViewSource, params: never) => unknown;
type BuilderOf<Name extends ViewName> = Awaited<ReturnType<(typeof loaders)[Name]>>;

export type ViewName = keyof typeof loaders;
/** A view that takes none is asked for with `{}`. */
export type ViewParams<Name extends ViewName> =
  Parameters<BuilderOf<Name>> extends [ViewSource, infer Params] ? Params : object;
export type Views = { [Name in ViewName]: ReturnType<BuilderOf<Name>> };
export type ViewRequests = { readonly [Name in ViewName]?: ViewParams<Name> };

/** The views that frames carry, with the code that builds them. */
export interface Watch {
  readonly requests: ViewRequests;
  build(source: ViewSource): Partial<Views>;
}

export const NO_VIEWS: Watch = { requests: {}, build: () => ({}) };

export async function loadViews(requests: ViewRequests): Promise<Watch> {
  const names = Object.keys(requests) as ViewName[];
  const builders: Builder[] = await Promise.all(names.map((name) => loaders[name]()));
  return {
    requests,
    build: (source) =>
      Object.fromEntries(
        names.map((name, index) => [name, builders[index](source, requests[name] as never)]),
      ),
  };
}
