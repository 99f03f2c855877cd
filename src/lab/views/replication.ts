import { familyOf, type Member, type Phase, upstreamOf } from "../../actors/replication/family";
import { LagLog, type LagSample } from "../../actors/replication/lag-log";
import type { Bytes } from "../../common/bytes";
import type { Nanos } from "../../common/time";
import { BLOCK_BYTES } from "../../engine/replication/backlog";
import type { Gap } from "../../engine/replication/history";
import type { SpokenLine } from "../../engine/replication/sync-attempt";
import type { RedisProcess } from "../../sim/process";
import { latestCommands, type StreamedCommand } from "./replication-stream";
import { findExhibit, type ViewSource } from "./source";

export type { Gap, LagSample, Phase, SpokenLine, StreamedCommand };

const COMMANDS_SHOWN = 14;
const MOST_DEADLINES_READ = 2000;

export interface NodeState {
  readonly name: string;
  readonly running: boolean;
  readonly id: Bytes;
  /** Its second id, and the last offset that belongs to it. */
  readonly fork: { readonly id: Bytes; readonly offset: number } | undefined;
  readonly offset: number;
  readonly keys: number;
}

export interface ReplicaState extends NodeState, Omit<Member, "node"> {
  /** The replica that it follows, if it does not follow the master. */
  readonly via: string | undefined;
  /** How far it has applied the master's stream, which a fork on either side ends. */
  readonly applied: number;
  /** The offset that its master has last heard from it. */
  readonly acked: number | undefined;
  /** Past their deadline, and waiting for the master's DEL. */
  readonly deadKeys: number;
  readonly transcript: readonly SpokenLine[];
  /** How its latest PSYNC was answered, and when the stream then began. */
  readonly sync:
    | {
        readonly refusal: Gap | undefined;
        readonly bytes: number;
        readonly doneAt: Nanos | undefined;
      }
    | undefined;
  readonly snapshot:
    | {
        readonly offset: number;
        readonly received: number;
        readonly size: number;
        readonly loadTime: Nanos | undefined;
      }
    | undefined;
}

export interface ReplicationView {
  readonly now: Nanos;
  readonly master: NodeState;
  readonly replicas: readonly ReplicaState[];
  /** It is freed a block at a time, so it holds up to one block more than its size. */
  readonly backlog: {
    readonly size: number;
    readonly block: number;
    readonly start: number | undefined;
  };
  readonly stream: readonly StreamedCommand[];
  /** Clients blocked in WAIT. */
  readonly waiting: number;
  /** Only a scenario keeps one. */
  readonly lag:
    | { readonly window: readonly [Nanos, Nanos]; readonly samples: readonly LagSample[] }
    | undefined;
}

/** The master of the console's node, and its replicas. */
export function replicationView(source: ViewSource): ReplicationView | undefined {
  const { now, network } = source;
  const log = findExhibit(source, LagLog);
  const node = network.nodes.find(({ server }) => server === source.server);
  const family = log?.family ?? (node && familyOf(node));
  if (!family) return undefined;
  const { config, replication, blocking } = family.master.server;
  const { backlog } = replication.history;
  const end = Math.max(now, log?.span ?? 0);
  return {
    now,
    master: describeNode(family.master),
    replicas: family.members.map((member) => describeReplica(member, family.master)),
    backlog: { size: config["repl-backlog-size"], block: BLOCK_BYTES, start: backlog?.start },
    stream: backlog ? latestCommands(backlog, COMMANDS_SHOWN) : [],
    waiting: [...blocking.clients].filter(({ wait }) => wait?.forReplicas).length,
    lag: log && { window: [end - log.span, end], samples: [...log.samples] },
  };
}

function describeNode({ name, server }: RedisProcess): NodeState {
  const { id, previousId, forkedAt, offset } = server.replication.history;
  return {
    ...{ name, id, offset, running: server.running },
    fork: forkedAt < 0 ? undefined : { id: previousId, offset: forkedAt - 1 },
    keys: server.keyCount,
  };
}

function describeReplica({ node, ...standing }: Member, master: RedisProcess): ReplicaState {
  const upstream = upstreamOf(node);
  const attempt = node.server.replication.master?.attempt;
  const fed = [...(upstream?.server.replication.replicas.all.values() ?? [])];
  const seen = fed.findLast(({ ip }) => ip === node.ip);
  const { download, loading, agreement, transcript = [] } = attempt ?? {};
  const isUp = standing.phase === "streaming";
  const own = describeNode(node);
  return {
    ...own,
    ...standing,
    applied: standing.behind === undefined ? commonPast(own, describeNode(master)) : own.offset,
    via: upstream === master ? undefined : upstream?.name,
    acked: seen?.state === "online" ? seen.ackedOffset : undefined,
    deadKeys: countDeadKeys(node),
    transcript: [...transcript],
    sync: agreement &&
      seen?.request && {
        refusal: seen.request.gap,
        bytes: seen.request.missedBytes,
        doneAt: isUp ? (loading?.end ?? transcript.at(-1)?.at) : undefined,
      },
    snapshot:
      agreement?.kind !== "full"
        ? undefined
        : {
            offset: agreement.offset ?? 0,
            received: download?.receivedBytes ?? 0,
            size:
              seen?.snapshot?.size ??
              Math.max(seen?.snapshotBytesSent ?? 0, download?.receivedBytes ?? 0),
            loadTime: loading && loading.end - loading.start,
          },
  };
}

function commonPast(node: NodeState, master: NodeState): number {
  if (node.fork?.id === master.id) return node.fork.offset;
  return master.fork?.id === node.id ? Math.min(master.fork.offset, node.offset) : 0;
}

function countDeadKeys({ server, sim }: RedisProcess): number {
  let dead = 0;
  for (const { deadlines } of server.databases) {
    if (deadlines.size === 0 || deadlines.size > MOST_DEADLINES_READ) continue;
    deadlines.observe(({ value }) => (dead += Number(sim.wallMs > value)));
  }
  return dead;
}
