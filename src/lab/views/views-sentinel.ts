import { MILLISECOND } from "../../common/time";
import type { Instance, Master } from "../../engine/sentinel/instances";
import type { Sentinel } from "../../engine/sentinel/sentinel";
import type { Ballot, Beliefs, Mark, Opinion, Roster } from "./views-model";

const MARKS: Readonly<Partial<Record<string, Mark["kind"]>>> = {
  "+sdown": "suspected",
  "+odown": "failed",
  "+try-failover": "stood",
  "+vote-for-leader": "voted",
  "+elected-leader": "won",
  "+switch-master": "followed",
};

/** About the first master that it watches. */
export function sentinelBeliefs(sentinel: Sentinel, roster: Roster): Beliefs | undefined {
  const master = [...sentinel.masters.values()].at(0);
  if (!master) return undefined;
  const { instances } = master;
  const marks = marksOf(sentinel, roster);
  return {
    epoch: sentinel.currentEpoch,
    quorum: master.settings.quorum,
    majority: Math.max(master.majority, master.settings.quorum),
    down: false,
    opinions: roster.ips.map((ip, column) => {
      if (roster.ids[column] === sentinel.id) return { role: "sentinel", silence: 0 };
      const instance = instances.find(({ address }) => address.host === ip);
      return instance && opinionOf(instance, roster);
    }),
    ballot: ballotOf(sentinel, master, marks),
    marks,
    stretches: [{ standing: "sentinel", since: sentinel.server.startedMs - roster.startMs }],
  };
}

/** By its id or its address. */
function nameOf(word: string, { ids, ips, names }: Roster): string {
  const column = Math.max(ids.indexOf(word), ips.indexOf(word));
  return column < 0 ? word.slice(0, 15) : names[column];
}

function opinionOf(instance: Instance, roster: Roster): Opinion {
  const { master, role, down } = instance;
  const silence =
    Math.max(0, instance.silenceMs(roster.wallMs)) / master.settings["down-after-milliseconds"];
  const state = { verdict: down ? "SDOWN" : undefined, silence: Math.min(1, silence) } as const;
  if (role === "sentinel") return { ...state, role };
  if (role === "slave") {
    return { ...state, role: "replica", follows: nameOf(master.address.host, roster) };
  }
  const opinion = { ...state, role, epoch: master.configEpoch };
  if (master.objectivelyDown) return { ...opinion, verdict: "ODOWN" };
  return down ? { ...opinion, agreeing: master.agreeing } : opinion;
}

function marksOf({ events }: Sentinel, roster: Roster): Mark[] {
  let epoch = 0;
  return events.flatMap(({ type, at, subject, details }) => {
    if (type === "+new-epoch") epoch = Number(details[0]);
    if (type === "+vote-for-leader") epoch = Number(details[1]);
    const kind = MARKS[type];
    if (!kind) return [];
    const named = subject?.address.host ?? details[kind === "followed" ? 3 : 0];
    return [{ kind, about: nameOf(`${named}`, roster), epoch, at: at / MILLISECOND }];
  });
}

function ballotOf(
  { id }: Sentinel,
  { vote, failover, colleagues }: Master,
  marks: readonly Mark[],
): Ballot | undefined {
  const { leader, epoch } = vote;
  if (marks.some((mark) => mark.kind === "won" && mark.epoch === epoch)) {
    return { kind: "won", epoch };
  }
  if (leader !== id) {
    // The Sentinel itself forgets whom it backed once the master has changed.
    const cast = marks.findLast((mark) => mark.kind === "voted" && mark.epoch === epoch);
    return cast && { kind: "voted", epoch, name: cast.about };
  }
  const backers = [...colleagues.values()].filter(
    (other) => other.vote.leader === id && other.vote.epoch === epoch,
  );
  return failover && { kind: "asking", epoch, votes: 1 + backers.length };
}
