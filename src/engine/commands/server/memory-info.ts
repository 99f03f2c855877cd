import { MILLISECOND } from "../../../common/time";
import { STARTUP_BYTES } from "../../server/memory";
import { reportMemory } from "../../server/memory-report";
import type { Server } from "../../server/server";

type Fields = Record<string, string | number | bigint>;

export function memoryFields(server: Server): Fields {
  const report = reportMemory(server);
  return {
    ...withHumanForm("used_memory", report.used),
    ...withHumanForm("used_memory_peak", report.peak),
    used_memory_peak_perc: `${report.peakPercent.toFixed(2)}%`,
    used_memory_overhead: report.overhead,
    used_memory_startup: STARTUP_BYTES,
    used_memory_dataset: report.dataset,
    used_memory_dataset_perc: `${report.datasetPercent.toFixed(2)}%`,
    ...withHumanForm("maxmemory", server.config.maxmemory),
    maxmemory_policy: server.config["maxmemory-policy"],
    mem_not_counted_for_evict: 0,
    mem_replication_backlog: 0,
    mem_clients_slaves: 0,
    mem_clients_normal: report.clients,
    mem_aof_buffer: server.persistence.aof.log.buffer.length,
    active_defrag_running: 0,
    lazyfree_pending_objects: server.memory.lazyFree.pendingObjects,
    lazyfreed_objects: server.stats.lazilyFreed,
  };
}
/** For the Stats section. */
export function evictionFields({ stats, clock }: Server): Fields {
  const now = clock.nanos();
  const current = now - (stats.overMaxmemorySince ?? now);
  return {
    evicted_keys: stats.evictedKeys,
    evicted_clients: stats.evictedClients,
    total_eviction_exceeded_time: Math.floor((stats.overMaxmemoryNanos + current) / MILLISECOND),
    current_eviction_exceeded_time: Math.floor(current / MILLISECOND),
  };
}

function withHumanForm(name: string, bytes: number): Fields {
  let human = `${BigInt(bytes)}B`;
  let unit = 1024;
  for (const letter of "KMGTP") {
    if (bytes >= unit && bytes < unit * 1024) human = (bytes / unit).toFixed(2) + letter;
    unit *= 1024;
  }
  return { [name]: BigInt(bytes), [`${name}_human`]: human };
}
