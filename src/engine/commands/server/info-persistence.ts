import type { Server } from "../../server/server";

export function persistenceFields(server: Server): Record<string, string | number> {
  const { stats } = server;
  const { aof, snapshots, fork, lastLoad } = server.persistence;
  const [saving, rewriting] = fork?.purpose === "snapshot" ? [fork, undefined] : [undefined, fork];
  const status = (failed: unknown): string => (failed ? "err" : "ok");
  const progress = fork ? fork.child.writtenBytes / (fork.totalBytes || 1) : 0;
  return {
    loading: 0,
    async_loading: 0,
    current_cow_peak: fork?.copiedBytes ?? 0,
    current_cow_size: fork?.copiedBytes ?? 0,
    current_cow_size_age: 0,
    current_fork_perc: (100 * progress).toFixed(2),
    current_save_keys_processed: Math.floor(progress * (fork?.totalKeys ?? 0)),
    current_save_keys_total: fork?.totalKeys ?? 0,
    rdb_changes_since_last_save: snapshots.unsavedChanges,
    rdb_bgsave_in_progress: saving ? 1 : 0,
    rdb_last_save_time: snapshots.savedAt,
    rdb_last_bgsave_status: status(snapshots.failed),
    rdb_last_bgsave_time_sec: snapshots.lastSeconds,
    rdb_current_bgsave_time_sec: saving?.seconds ?? -1,
    rdb_saves: stats.snapshots,
    rdb_last_cow_size: snapshots.lastCopiedBytes,
    rdb_last_load_keys_expired: lastLoad.expired,
    rdb_last_load_keys_loaded: lastLoad.keys,
    aof_enabled: aof.state === "off" ? 0 : 1,
    aof_rewrite_in_progress: rewriting ? 1 : 0,
    aof_rewrite_scheduled: Number(aof.rewriteScheduled),
    aof_last_rewrite_time_sec: aof.lastSeconds,
    aof_current_rewrite_time_sec: rewriting?.seconds ?? -1,
    aof_last_bgrewrite_status: status(aof.failuresInARow),
    aof_rewrites: stats.rewrites,
    aof_rewrites_consecutive_failures: aof.failuresInARow,
    aof_last_write_status: status(aof.log.failure),
    aof_last_cow_size: aof.lastCopiedBytes,
    module_fork_in_progress: 0,
    module_fork_last_cow_size: 0,
    ...(aof.state !== "off" && {
      aof_current_size: aof.folder.bytes,
      aof_base_size: aof.baseBytes,
      aof_pending_rewrite: Number(aof.rewriteScheduled),
      aof_buffer_length: aof.log.buffer.length,
      aof_pending_bio_fsync: Number(aof.log.syncing),
      aof_delayed_fsync: stats.delayedSyncs,
    }),
  };
}
