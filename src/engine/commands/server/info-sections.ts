// Redis's fields in Redis's order. One that describes a C process, such as its resident memory or
// its compiler, is left out rather than made up. Redis: genRedisInfoString, server.c.
import { toBytes } from "../../../common/bytes";
import { MICROSECOND, MILLISECOND } from "../../../common/time";
import { lruClock } from "../../keyspace/access";
import type { Connection } from "../../loop/connection";
import type { Server } from "../../server/server";
import { REDIS_VERSION } from "../../version";
import { replicationFields } from "../replication/info";
import { persistenceFields } from "./info-persistence";
import { evictionFields, memoryFields } from "./memory-info";
import { moduleFields } from "./module";

type Fields = Record<string, string | number | bigint>;

export const INFO_SECTIONS: Readonly<Record<string, (server: Server) => Fields>> = {
  Server: identity,
  Clients: clients,
  Memory: memoryFields,
  Persistence: persistenceFields,
  Stats: counters,
  Replication: replicationFields,
  CPU: cpu,
  Modules: moduleFields,
  Commandstats: commandStats,
  Errorstats: errorStats,
  Latencystats: latencyStats,
  Cluster: ({ mode }) => ({ cluster_enabled: Number(mode?.name === "cluster") }),
  Keyspace: keyspace,
};

function identity(server: Server): Fields {
  const { config, host } = server;
  const shutdown = server.replication.shutdown.pending;
  const uptime = server.unixSeconds - Math.floor(server.startedMs / 1000);
  return {
    redis_version: REDIS_VERSION,
    redis_git_sha1: "00000000",
    redis_git_dirty: 0,
    redis_mode: server.mode?.name ?? "standalone",
    os: "Redis Lab",
    arch_bits: 64,
    multiplexing_api: "epoll",
    process_id: host.processId,
    process_supervised: "no",
    run_id: server.runId,
    tcp_port: config.port,
    server_time_usec: server.unixMicros(),
    uptime_in_seconds: uptime,
    uptime_in_days: Math.floor(uptime / 86_400),
    hz: server.cron.hz,
    configured_hz: config.hz,
    lru_clock: lruClock(server),
    config_file: toBytes(host.configFile?.path ?? ""),
    io_threads_active: Number(server.threads.awake),
    ...(shutdown && { shutdown_in_milliseconds: Math.max(0, shutdown.deadline - server.nowMs) }),
  };
}

function clients(server: Server): Fields {
  const blocked = [...server.blocking.clients];
  const largest = (sizeOf: (connection: Connection) => number): number =>
    [...server.clients.values()].reduce(
      (most, { connection }) => Math.max(most, connection ? sizeOf(connection) : 0),
      0,
    );
  return {
    connected_clients: server.clients.size - server.replication.replicas.all.size,
    cluster_connections: server.mode?.busConnections ?? 0,
    maxclients: server.config.maxclients,
    client_recent_max_input_buffer: largest(({ parser }) => parser.buffered),
    client_recent_max_output_buffer: largest(({ unsentBytes }) => unsentBytes),
    blocked_clients: blocked.length,
    tracking_clients: server.tracking.clients.size,
    clients_in_timeout_table: blocked.filter(({ wait }) => wait?.deadline !== Infinity).length,
  };
}

/** The zeros count what never happens here: defragmenting, resizing buffers. */
function counters(server: Server): Fields {
  const { stats, expiry, pubsub } = server;
  return {
    total_connections_received: stats.connections,
    total_commands_processed: stats.commands,
    instantaneous_ops_per_sec: Math.floor(stats.commandRate.perSecond),
    total_net_input_bytes: stats.inputBytes,
    total_net_output_bytes: stats.outputBytes,
    total_net_repl_input_bytes: stats.masterInputBytes,
    total_net_repl_output_bytes: stats.replicaOutputBytes,
    instantaneous_input_kbps: (stats.inputRate.perSecond / 1024).toFixed(2),
    instantaneous_output_kbps: (stats.outputRate.perSecond / 1024).toFixed(2),
    instantaneous_input_repl_kbps: (stats.masterInputRate.perSecond / 1024).toFixed(2),
    instantaneous_output_repl_kbps: (stats.replicaOutputRate.perSecond / 1024).toFixed(2),
    rejected_connections: stats.rejectedConnections,
    sync_full: stats.fullSyncs,
    sync_partial_ok: stats.partialSyncs,
    sync_partial_err: stats.refusedPartialSyncs,
    expired_keys: stats.expiredKeys,
    expired_stale_perc: (expiry.staleShare * 100).toFixed(2),
    expired_time_cap_reached_count: stats.expiryTimeCapsReached,
    expire_cycle_cpu_milliseconds: Math.floor(stats.expiryNanos / MILLISECOND),
    ...evictionFields(server),
    keyspace_hits: stats.keyspaceHits,
    keyspace_misses: stats.keyspaceMisses,
    pubsub_channels: pubsub.channels.byName.size,
    pubsub_patterns: pubsub.patterns.byName.size,
    pubsubshard_channels: pubsub.shardChannels.byName.size,
    latest_fork_usec: Math.floor(stats.latestFork / 1000),
    total_forks: stats.forks,
    migrate_cached_sockets: server.host.network?.keptConnections ?? 0,
    slave_expires_tracked_keys: server.replication.localExpiry.keys.size,
    active_defrag_hits: 0,
    active_defrag_misses: 0,
    active_defrag_key_hits: 0,
    active_defrag_key_misses: 0,
    total_active_defrag_time: 0,
    current_active_defrag_time: 0,
    tracking_total_keys: server.tracking.readers.size,
    tracking_total_items: server.tracking.items,
    tracking_total_prefixes: server.tracking.broadcasts.size,
    unexpected_error_replies: stats.unexpectedErrors,
    total_error_replies: stats.errorReplies,
    total_reads_processed: stats.reads,
    total_writes_processed: stats.writes,
    io_threaded_reads_processed: stats.threadedReads,
    io_threaded_writes_processed: stats.threadedWrites,
    reply_buffer_shrinks: 0,
    reply_buffer_expands: 0,
  };
}

/** The work of a forked child is done, and counted, in the one process. */
function cpu({ host }: Server): Fields {
  const usage = host.cpuUsage?.();
  if (!usage) return {};
  return {
    used_cpu_sys: (usage.system / 1e6).toFixed(6),
    used_cpu_user: (usage.user / 1e6).toFixed(6),
    used_cpu_sys_children: "0.000000",
    used_cpu_user_children: "0.000000",
  };
}

function commandStats({ commands }: Server): Fields {
  const fields: Fields = {};
  for (const { name, calls, nanos, rejectedCalls, failedCalls } of commands.all()) {
    if (calls + rejectedCalls + failedCalls === 0) continue;
    const micros = nanos / MICROSECOND;
    fields[`cmdstat_${name}`] =
      `calls=${calls},usec=${Math.floor(micros)},` +
      `usec_per_call=${(calls && micros / calls).toFixed(2)},` +
      `rejected_calls=${rejectedCalls},failed_calls=${failedCalls}`;
  }
  return fields;
}

function errorStats({ stats: { errorsByCode } }: Server): Fields {
  const codes = [...errorsByCode.keys()].sort();
  return Object.fromEntries(
    codes.map((code) => [
      `errorstat_${code.replace(/[#:]/g, "_")}`,
      `count=${errorsByCode.get(code)}`,
    ]),
  );
}

function latencyStats({ commands, config }: Server): Fields {
  const fields: Fields = {};
  for (const { name, histogram } of config["latency-tracking"] ? commands.all() : []) {
    if (!histogram) continue;
    fields[`latency_percentiles_usec_${name}`] = config["latency-tracking-info-percentiles"]
      .map((percent) => `p${percent}=${(histogram.percentile(percent) / MICROSECOND).toFixed(3)}`)
      .join(",");
  }
  return fields;
}

function keyspace({ databases }: Server): Fields {
  return Object.fromEntries(
    databases
      .filter(({ values }) => values.size > 0)
      .map(({ id, values, deadlines, averageTtl }) => [
        `db${id}`,
        `keys=${values.size},expires=${deadlines.size},avg_ttl=${BigInt(averageTtl)}`,
      ]),
  );
}
