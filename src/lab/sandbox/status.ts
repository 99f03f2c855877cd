import type { RedisProcess } from "../../sim/process";
import { hasData } from "./data-files";
import type { StorageStatus, UndoPoint } from "./protocol";

type Safety = Pick<StorageStatus, "persistence" | "unsaved" | "hasKeys" | "node">;

/** Of several nodes, it describes the one that would lose most. A Sentinel holds no data. */
export function safetyOf(nodes: readonly RedisProcess[]): Safety {
  const holders = nodes.filter(({ server }) => server.mode?.name !== "sentinel");
  const exposed = holders.filter(({ server }) => !server.config.appendonly);
  const unsaved = exposed.find(({ server }) => {
    const { unsavedChanges, outdated } = server.persistence.snapshots;
    return unsavedChanges > 0 || outdated;
  });
  const weakest = unsaved ?? exposed.at(0);
  const withoutAof = weakest?.server.persistence.snapshots.rules.length ? "snapshots" : "off";
  return {
    persistence: weakest ? withoutAof : "aof",
    unsaved: unsaved !== undefined,
    hasKeys: holders.some(({ server }) => hasData(server) || server.scripts.halfWritten),
    node: weakest?.place?.name,
  };
}

/** Replicas hold copies, so they count only where one has more than all the masters. */
export function countData(nodes: readonly RedisProcess[]): Pick<UndoPoint, "keys" | "libraries"> {
  const servers = nodes.map(({ server }) => server);
  const masters = servers.filter(({ running, replication }) => running && !replication.master);
  const onMasters = masters.reduce((sum, server) => sum + server.keyCount, 0);
  return {
    keys: Math.max(onMasters, ...servers.map(({ keyCount }) => keyCount)),
    libraries: Math.max(...servers.map(({ functions }) => functions.libraries.size)),
  };
}
