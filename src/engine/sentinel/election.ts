// Two counts guard a failover: a quorum says that the master is down, and a majority says who acts.
import type { Bytes } from "../../common/bytes";
import { isArrayReply, type Reply } from "../../common/resp/reply";
import { formatTime } from "../server/log";
import type { Colleague, Master } from "./instances";
import type { Sentinel } from "./sentinel";

/** In place of a candidate's id: the question alone, with no request for a vote. */
export const NOBODY = "*";
/** An answer is believed for this many ask periods. */
const ANSWER_LIFE = 5;
const MAX_DESYNC_MS = 1000;

/** ODOWN. Redis: sentinelCheckObjectivelyDown. */
export function judgeObjectively(sentinel: Sentinel, master: Master): void {
  const { agreeing, settings } = master;
  const down = agreeing >= settings.quorum;
  if (down === master.objectivelyDown) return;
  master.objectivelyDownSinceMs = down ? sentinel.nowMs : undefined;
  if (down) sentinel.emit("warning", "+odown", master, "#quorum", `${agreeing}/${settings.quorum}`);
  else sentinel.emit("warning", "-odown", master);
}

/** After standing or voting it holds back, so that the winner can finish undisturbed. */
export function mayStand(sentinel: Sentinel, master: Master): boolean {
  if (!master.objectivelyDown || master.failover) return false;
  const earliestMs = master.attemptMs + 2 * master.settings["failover-timeout"];
  if (sentinel.nowMs >= earliestMs) return true;
  if (master.delayLoggedForMs !== master.attemptMs) {
    master.delayLoggedForMs = master.attemptMs;
    const when = formatTime(earliestMs);
    sentinel.server.log(
      "warning",
      `Next failover delay: I will not start a failover before ${when}`,
    );
  }
  return false;
}

/** The random part keeps the losers of a split vote from standing together again. */
export function noteAttempt(sentinel: Sentinel, master: Master): void {
  master.attemptMs = sentinel.nowMs + sentinel.random.below(MAX_DESYNC_MS);
}

/** One question serves both counts: a candidate adds its id. Redis: sentinelAskMasterStateToOtherSentinels. */
export function askColleagues(sentinel: Sentinel, master: Master, atOnce: boolean): void {
  const period = sentinel.periods["ask-period"];
  for (const colleague of master.colleagues.values()) {
    const age = sentinel.nowMs - colleague.answeredMs;
    if (age > ANSWER_LIFE * period) {
      colleague.seesMasterDown = false;
      if (colleague.vote.leader) colleague.vote = { epoch: colleague.vote.epoch };
    }
    if (!master.down || !colleague.linked || (age < period && !atOnce)) continue;
    const { address, failover } = master;
    const about = [sentinel.hostOf(address), address.port, sentinel.currentEpoch].map(String);
    colleague.send(
      [["SENTINEL", "is-master-down-by-addr", ...about, failover ? sentinel.id : NOBODY]],
      (answer) => hearAnswer(sentinel, colleague, answer),
    );
  }
}

/** One vote in each epoch, for whoever asks first. Redis: sentinelVoteLeader. */
export function castVote(sentinel: Sentinel, master: Master, epoch: number, leader: Bytes): void {
  sentinel.noteEpoch(epoch);
  if (master.vote.epoch >= epoch || sentinel.currentEpoch > epoch) return;
  master.vote = { leader, epoch };
  sentinel.save();
  sentinel.emit("warning", "+vote-for-leader", undefined, leader, epoch);
  if (leader !== sentinel.id) noteAttempt(sentinel, master);
}

/** A candidate that has not voted yet sides with the front runner. Redis: sentinelGetLeader. */
export function isElected(sentinel: Sentinel, master: Master, epoch: number): boolean {
  const ballots = [...master.colleagues.values()].flatMap(({ vote }) =>
    vote.leader && vote.epoch === sentinel.currentEpoch ? [vote.leader] : [],
  );
  const votesFor = (id: Bytes): number => ballots.filter((ballot) => ballot === id).length;
  const frontRunner = [...ballots].sort((a, b) => votesFor(b) - votesFor(a)).at(0);
  castVote(sentinel, master, epoch, frontRunner ?? sentinel.id);
  if (master.vote.leader && master.vote.epoch === epoch) ballots.push(master.vote.leader);
  return votesFor(sentinel.id) >= Math.max(master.majority, master.settings.quorum);
}

function hearAnswer(sentinel: Sentinel, colleague: Colleague, answer: Reply): void {
  if (!isArrayReply(answer)) return;
  const [down, leader, epoch] = answer;
  if (typeof leader !== "string" || typeof epoch !== "number") return;
  colleague.answeredMs = sentinel.nowMs;
  colleague.seesMasterDown = down === 1;
  if (leader === NOBODY) return;
  if (epoch !== colleague.vote.epoch) {
    sentinel.server.log("warning", `${colleague.name} voted for ${leader} ${epoch}`);
  }
  colleague.vote = { leader, epoch };
}
