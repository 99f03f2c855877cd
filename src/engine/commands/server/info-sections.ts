// Redis's fields in Redis's order. One that describes a C process, such as its resident memory or
// its compiler, is left out rather than made up. Redis: genRedisInfoString, server.c.
import { toBytes } from "../../../common/bytes";
import { MICROSECOND, MILLISECOND } from "../../../common/time";
import { lruClock } from "../../keyspace/access";
import type { Server } from "../../server/server";
import { REDIS_VERSION } from "../../version";
import { persistenceFields } from "./info-persistence";
import { evictionFields, memoryFields } from "./memory-info";

type Fields = Record<string, string | number | bigint>;

export const INFO_SECTIONS: Readonly<Record<string, (server: Server) => Fields>> = {
  Server: identity,
  Clients: clients,
  Memory: memoryFields,
  Persistence: persistenceFields,
  Stats: counters,
  Replication: replication,
  CPU: cpu,
  Modules: () => ({}),
  Commandstats: commandStats,
  Errorstats: errorStats,
  Cluster: () => ({ cluster_enabled: 0 }),
  Keyspace: keyspace,
};

function identity(server: Server): Fields {
  const { config, host } = server;
  const uptime = server.unixSeconds - Math.floor(server.startedMs / 1000);
  return {
    redis_version: REDIS_VERSION,
    redis_mode: "standalone",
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
  };
}

function clients(server: Server): Fields {
  const blocked = [...server.blocking.clients];
  return {
    connected_clients: server.clients.size,
    cluster_connections: 0,
    maxclients: server.config.maxclients,
    blocked_clients: blocked.length,
    tracking_clients: 0,
    clients_in_timeout_table: blocked.filter(({ wait }) => wait?.deadline !== Infinity).length,
  };
}

/** Nothing is ever saved, so this is what Redis reports before its first save. */
function counters(server: Server): Fields {
  const { stats, expiry, pubsub } = server;
  return {
    total_connections_received: stats.connections,
    total_commands_processed: stats.commands,
    instantaneous_ops_per_sec: Math.floor(stats.commandRate.perSecond),
    total_net_input_bytes: stats.inputBytes,
    total_net_output_bytes: stats.outputBytes,
    instantaneous_input_kbps: (stats.inputRate.perSecond / 1024).toFixed(2),
    instantaneous_output_kbps: (stats.outputRate.perSecond / 1024).toFixed(2),
    rejected_connections: stats.rejectedConnections,
    sync_full: 0,
    sync_partial_ok: 0,
    sync_partial_err: 0,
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
    total_error_replies: stats.errorReplies,
    total_reads_processed: stats.reads,
    total_writes_processed: stats.writes,
    io_threaded_reads_processed: stats.threadedReads,
    io_threaded_writes_processed: stats.threadedWrites,
  };
}

function replication(server: Server): Fields {
  return {
    role: "master",
    connected_slaves: 0,
    master_failover_state: "no-failover",
    master_replid: server.replicationId,
    master_replid2: "0".repeat(server.replicationId.length),
    master_repl_offset: 0,
    second_repl_offset: -1,
    repl_backlog_active: 0,
  };
}

function cpu({ host }: Server): Fields {
  const usage = host.cpuUsage?.();
  if (!usage) return {};
  return {
    used_cpu_sys: (usage.system / 1e6).toFixed(6),
    used_cpu_user: (usage.user / 1e6).toFixed(6),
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
    codes.map((code) => [`errorstat_${code}`, `count=${errorsByCode.get(code)}`]),
  );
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
