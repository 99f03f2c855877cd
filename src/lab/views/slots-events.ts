// Slots on the move, and the redirects that follow.
import type { Resharding } from "../../actors/cluster/resharding";
import type { Bytes } from "../../common/bytes";
import type { Nanos } from "../../common/time";
import type { ClusterNode } from "../../engine/cluster/node";
import type { Member } from "./slots";

const LISTED = 5;
const LONGEST_KEY = 60;

export interface Redirection {
  readonly kind: "MOVED" | "ASK";
  readonly at: Nanos;
  readonly key: Bytes;
  readonly slot: number;
  readonly from: string;
  readonly to: string;
}

export interface Migration {
  readonly slot: number;
  readonly from: { readonly name: string; readonly keys: number; readonly open: boolean };
  readonly to: Migration["from"];
  /** The latest for this slot. */
  readonly ask: Redirection | undefined;
}

export function redirectsOf(members: readonly Member[]): Redirection[] {
  return members
    .flatMap((member) => redirectsBy(member, members).slice(-LISTED))
    .sort((a, b) => b.at - a.at)
    .slice(0, LISTED);
}

/** Between two of its commands the operator's slot is open on neither side, and is shown all the same. */
export function migrationOf(
  masters: readonly Member[],
  operator: Resharding | undefined,
): Migration | undefined {
  const planned = operator?.phase === "moving" ? operator.plan.at(operator.done) : undefined;
  const withId = (id: Bytes): Member | undefined => masters.find((it) => idOf(it) === id);
  const moves = masters.flatMap((member) => {
    const { migrating, importing } = member.mode.cluster.state;
    const first = (open: Map<number, ClusterNode>): [number, ClusterNode][] =>
      [...open].slice(0, 1);
    return [
      ...first(migrating).map(([slot, { id }]) => ({ slot, from: member, to: withId(id) })),
      ...first(importing).map(([slot, { id }]) => ({ slot, from: withId(id), to: member })),
    ];
  });
  const move = planned
    ? { slot: planned.slot, from: withId(planned.from.id), to: withId(planned.to.id) }
    : moves.at(0);
  if (!move?.from || !move.to) return undefined;
  const { slot, from, to } = move;
  const side = ({ node, mode }: Member, state: "migrating" | "importing"): Migration["from"] => ({
    name: node.name,
    keys: mode.contents.countKeys(slot),
    open: mode.cluster.state[state].has(slot),
  });
  const ask = redirectsBy(from, masters).findLast((it) => it.kind === "ASK" && it.slot === slot);
  return { slot, from: side(from, "migrating"), to: side(to, "importing"), ask };
}

function idOf({ mode }: Member): Bytes {
  return mode.cluster.myself.id;
}

function redirectsBy({ node, mode }: Member, members: readonly Member[]): Redirection[] {
  return mode.router.traffic.redirects.map(({ to, key, ...rest }) => ({
    ...rest,
    key: key.slice(0, LONGEST_KEY),
    from: node.name,
    to: members.find((it) => idOf(it) === to.id)?.node.name ?? to.address.ip,
  }));
}
