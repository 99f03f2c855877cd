import { type Reply, reply } from "../../../common/resp/reply";
import type { Scored } from "../../structures/score-order";

export function scoreReply(score: number | undefined): Reply {
  return score === undefined ? null : reply.double(score);
}

export function entriesReply(entries: readonly Scored[], withScores: boolean): Reply {
  if (!withScores) return entries.map(({ member }) => member);
  const items: Reply[] = [];
  for (const { member, score } of entries) items.push(member, reply.double(score));
  return reply.pairs(items);
}
