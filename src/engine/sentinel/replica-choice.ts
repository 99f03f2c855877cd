import type { Bytes } from "../../common/bytes";
import type { Nanos } from "../../common/time";
import type { Master, Replica } from "./instances";
import type { Sentinel } from "./sentinel";

export type Objection = "down" | "unreachable" | "priorityZero" | "noRecentInfo" | "longUnlinked";

/** A replica as it was last reported. */
export interface Candidate {
  readonly replica: Replica;
  readonly priority: number;
  readonly offset: number;
  readonly runId: Bytes | undefined;
  readonly objection: Objection | undefined;
}

/** How a leader ranked the replicas. */
export interface Choice {
  readonly at: Nanos;
  readonly ranking: readonly Candidate[];
}

/**
 * Best first: by the operator's priority, then by who holds most of the master's writes, and then
 * by run id, only to break the tie. Redis: sentinelSelectSlave.
 */
export function rankReplicas(sentinel: Sentinel, master: Master): Candidate[] {
  const candidates = Array.from(master.replicas, (replica) => {
    const { priority, offset, runId } = replica.report;
    return { replica, priority, offset, runId, objection: objectionTo(sentinel, replica) };
  });
  return candidates.sort(
    (a, b) =>
      Number(a.objection !== undefined) - Number(b.objection !== undefined) ||
      a.priority - b.priority ||
      b.offset - a.offset ||
      ((a.runId ?? "~") < (b.runId ?? "~") ? -1 : 1),
  );
}

export function winnerOf(ranking: readonly Candidate[]): Replica | undefined {
  return ranking.find(({ objection }) => !objection)?.replica;
}

function objectionTo({ nowMs, periods }: Sentinel, replica: Replica): Objection | undefined {
  const { master, report } = replica;
  const recently = 5 * periods["ping-period"];
  if (replica.down) return "down";
  if (!replica.linked || nowMs - replica.goodAnswerMs > recently) return "unreachable";
  if (report.priority === 0) return "priorityZero";
  const reportLife = master.down ? recently : 3 * periods["info-period"];
  if (nowMs - replica.reportedMs > reportLife) return "noRecentInfo";
  // One that lost the master long before the master fell has missed too much.
  const masterDownForMs = master.down ? nowMs - master.wentDownMs : 0;
  const allowedMs = masterDownForMs + 10 * master.settings["down-after-milliseconds"];
  return report.linkDownForMs > allowedMs ? "longUnlinked" : undefined;
}
