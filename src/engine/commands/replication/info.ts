import type { MasterLink } from "../../replication/master-link";
import type { Replica } from "../../replication/replica";
import type { Server } from "../../server/server";

type Fields = Record<string, string | number>;

const STATE_NAMES: Record<Replica["state"], string> = {
  "awaiting-fork": "wait_bgsave",
  "awaiting-snapshot": "wait_bgsave",
  receiving: "send_bulk",
  online: "online",
};

export function replicationFields(server: Server): Fields {
  const { config, replication } = server;
  const { history, master, replicas } = replication;
  const describe = ({ ip, port, state, ackedOffset, ackedAtMs }: Replica): string => {
    const lag = state === "online" ? replication.secondsSince(ackedAtMs) : 0;
    return `ip=${ip},port=${port},state=${STATE_NAMES[state]},offset=${ackedOffset},lag=${lag}`;
  };
  return {
    role: master ? "slave" : "master",
    ...(master && linkFields(server, master)),
    connected_slaves: replicas.all.size,
    ...(replication.needsReplicas && { min_slaves_good_slaves: replicas.goodCount }),
    ...Object.fromEntries(
      Array.from(replicas.all.values(), (replica, at) => [`slave${at}`, describe(replica)]),
    ),
    master_failover_state: replication.failover.state,
    master_replid: history.id,
    master_replid2: history.previousId,
    master_repl_offset: history.offset,
    second_repl_offset: history.forkedAt,
    repl_backlog_active: history.backlog ? 1 : 0,
    repl_backlog_size: config["repl-backlog-size"],
    repl_backlog_first_byte_offset: history.backlog ? history.backlog.start + 1 : 0,
    repl_backlog_histlen: history.backlog?.length ?? 0,
  };
}

function linkFields({ config, replication }: Server, link: MasterLink): Fields {
  const { state, client, downSinceMs } = link;
  const offset = replication.canResume ? replication.offset : 1;
  const silence = replication.secondsSince(link.lastHeardMs);
  const { size = -1, receivedBytes = 0 } = link.attempt?.download ?? {};
  return {
    master_host: link.host,
    master_port: link.port,
    master_link_status: client ? "up" : "down",
    master_last_io_seconds_ago: client ? silence : -1,
    master_sync_in_progress: Number(state === "sync"),
    slave_read_repl_offset: offset + link.unappliedBytes,
    slave_repl_offset: offset,
    ...(state === "sync" && {
      master_sync_total_bytes: size,
      master_sync_read_bytes: receivedBytes,
      master_sync_left_bytes: size - receivedBytes,
      master_sync_perc: (size && (100 * receivedBytes) / size).toFixed(2),
      master_sync_last_io_seconds_ago: silence,
    }),
    ...(!client && {
      master_link_down_since_seconds: downSinceMs ? replication.secondsSince(downSinceMs) : -1,
    }),
    slave_priority: config["replica-priority"],
    slave_read_only: Number(config["replica-read-only"]),
    replica_announced: Number(config["replica-announced"]),
  };
}
