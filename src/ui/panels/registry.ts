import { type ComponentType, lazy } from "react";

/**
 * A panel is a default-exported component without props. It fills the stage card, a padded flex
 * column and query container. Its tab's title is under `panels` in the shell's catalogue.
 */
export const panels: Readonly<Record<string, ComponentType>> = {
  clients: lazy(() => import("./clients/ClientsPanel")),
  cpu: lazy(() => import("./cpu/CpuPanel")),
  defences: lazy(() => import("./defences/DefencesPanel")),
  deadlines: lazy(() => import("./deadlines/DeadlinesPanel")),
  eviction: lazy(() => import("./eviction/EvictionPanel")),
  expiry: lazy(() => import("./expiry/ExpiryPanel")),
  bloom: lazy(() => import("./bloom/BloomPanel")),
  growth: lazy(() => import("./growth/GrowthPanel")),
  inspector: lazy(() => import("./inspector/InspectorPanel")),
  keys: lazy(() => import("./keys/KeysPanel")),
  latency: lazy(() => import("./latency/LatencyPanel")),
  layers: lazy(() => import("./layers/LayersPanel")),
  locks: lazy(() => import("./locks/LocksPanel")),
  log: lazy(() => import("./log/LogPanel")),
  loop: lazy(() => import("./loop/LoopPanel")),
  machine: lazy(() => import("./machine/MachinePanel")),
  memory: lazy(() => import("./memory/MemoryPanel")),
  messages: lazy(() => import("./messages/MessagesPanel")),
  persistence: lazy(() => import("./persistence/PersistencePanel")),
  pool: lazy(() => import("./pool/PoolPanel")),
  race: lazy(() => import("./race/RacePanel")),
  replication: lazy(() => import("./replication/ReplicationPanel")),
  searches: lazy(() => import("./searches/SearchesPanel")),
  sharding: lazy(() => import("./sharding/ShardingPanel")),
  slots: lazy(() => import("./slots/SlotsPanel")),
  sentinel: lazy(() => import("./sentinel/SentinelPanel")),
  staleness: lazy(() => import("./staleness/StalenessPanel")),
  threads: lazy(() => import("./threads/ThreadsPanel")),
  throughput: lazy(() => import("./throughput/ThroughputPanel")),
  topology: lazy(() => import("./topology/TopologyPanel")),
  traffic: lazy(() => import("./traffic/TrafficPanel")),
  trips: lazy(() => import("./trips/TripsPanel")),
  views: lazy(() => import("./views/ViewsPanel")),
};

/** These show a crash or a shutdown themselves. */
export const DRAW_STOPPED_SERVER: readonly string[] = [
  "defences",
  "layers",
  "machine",
  "persistence",
  "traffic",
];

/** These have nothing to draw of a Sentinel. */
export const NEED_KEYSPACE: readonly string[] = [
  "keys",
  "inspector",
  "memory",
  "expiry",
  "eviction",
];
