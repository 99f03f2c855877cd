import type { Cluster } from "../../engine/cluster/cluster";
import type { ClusterNode } from "../../engine/cluster/node";
import type { Ballot, Beliefs, Opinion, Roster } from "./views-model";

export function clusterBeliefs(cluster: Cluster, roster: Roster): Beliefs {
  const { state, health, diary } = cluster;
  const { startMs } = roster;
  return {
    epoch: state.currentEpoch,
    quorum: health.quorum,
    majority: health.quorum,
    down: !health.ok,
    opinions: roster.ids.map((id) => {
      const node = state.nodes.get(id ?? "");
      return node && opinionOf(cluster, node, roster);
    }),
    ballot: ballotOf(cluster, roster),
    marks: diary.deeds.map(({ kind, about, epoch, atMs }) => {
      return { kind, about: nameOf(about, roster), epoch, at: atMs - startMs };
    }),
    stretches: diary.spells.map(({ standing, sinceMs }) => ({
      standing,
      since: sinceMs - startMs,
    })),
  };
}

function nameOf({ id }: ClusterNode, { ids, names }: Roster): string {
  return ids.includes(id) ? names[ids.indexOf(id)] : id.slice(0, 4);
}

function opinionOf({ myself, timeoutMs }: Cluster, node: ClusterNode, roster: Roster): Opinion {
  const { master, failure, pingSentMs, heardMs } = node;
  const silenceMs = pingSentMs === 0 ? 0 : roster.wallMs - Math.max(pingSentMs, heardMs);
  const opinion: Opinion = {
    role: node.isReplica ? "replica" : "master",
    follows: master && nameOf(master, roster),
    epoch: node.isReplica ? undefined : node.configEpoch,
    slotless: node.isMaster && node.slots.size === 0,
    verdict: failure && (failure === "fail" ? "FAIL" : "PFAIL"),
    silence: Math.min(1, Math.max(0, silenceMs) / Math.max(1, timeoutMs)),
  };
  if (failure !== "pfail") return opinion;
  return { ...opinion, agreeing: node.failureReports.size + Number(myself.isMaster) };
}

function ballotOf({ election, diary, state }: Cluster, roster: Roster): Ballot | undefined {
  const { candidacy, obstacle } = election;
  if (obstacle === "stale") return { kind: "stale" };
  if (candidacy && obstacle === "delay") {
    const ms = Math.max(0, candidacy.startsAtMs - roster.wallMs);
    return { kind: "waiting", ms, rank: candidacy.rank };
  }
  if (candidacy && obstacle) {
    return { kind: "asking", epoch: candidacy.epoch, votes: candidacy.voters.size };
  }
  const deed = diary.deeds.findLast(({ kind }) => kind === "voted" || kind === "won");
  if (deed?.epoch !== state.currentEpoch) return undefined;
  const { epoch, about } = deed;
  return deed.kind === "won"
    ? { kind: "won", epoch }
    : { kind: "voted", epoch, name: nameOf(about, roster) };
}
