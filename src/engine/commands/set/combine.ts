// Intersection, union and difference. Redis gathers each result in a new set. Here it is gathered in
// an array, with the lookups charged, and becomes a set only if it is stored.
import type { Bytes } from "../../../common/bytes";
import { parseInt64 } from "../../../common/numbers";
import type { Server } from "../../server/server";
import { SetValue } from "../../values/set";
import { Work } from "../../work";
import { lookingUpIsCheaper } from "../difference";
import { limitRepeats } from "../repeats";

/** A missing key is an empty set. */
export type Operands = readonly (SetValue | undefined)[];

export interface Combined {
  readonly members: Bytes[];
  /** Whether Redis's result would still be an intset, which shows in its order or its encoding. */
  readonly isIntset: boolean;
}

/** Walks the smallest set, and asks the next smallest first: it is the likeliest to say no. */
export function sharedMembers(sets: Operands, limit = Infinity): Bytes[] {
  if (sets.includes(undefined)) return [];
  const [smallest, ...others] = [...new Set(existing(sets))].sort((a, b) => a.length - b.length);
  const shared: Bytes[] = [];
  smallest.visitWhile((member) => {
    for (const other of others) if (!other.has(member)) return true;
    return shared.push(member) < limit;
  });
  return shared;
}

export function intersect(server: Server, sets: Operands): Combined {
  return combined(server, sharedMembers(sets));
}

export function unite(server: Server, sets: Operands): Combined {
  limitRepeats(sets, server.limits.generatedElements, "elements");
  const union = new Set<Bytes>();
  for (const set of existing(sets)) {
    for (const member of set.members()) union.add(member);
    server.environment.meter.charge(Work.DictLookup, set.length);
  }
  return combined(server, [...union]);
}

export function subtract(server: Server, [first, ...rest]: Operands): Combined {
  if (!first || rest.includes(first)) return combined(server, []);
  limitRepeats(rest, server.limits.generatedElements, "elements");
  const others = existing(rest);
  const candidates = first.members();
  if (lookingUpIsCheaper([first, ...others])) {
    others.sort((a, b) => b.length - a.length);
    const unique = candidates.filter((member) => !others.some((other) => other.has(member)));
    return combined(server, unique);
  }
  const struckOut = new Set(others.flatMap((other) => other.members()));
  server.environment.meter.charge(Work.DictLookup, first.length + struckOut.size);
  // The copy gets its encoding before any member is struck out, and keeps it.
  const { isIntset } = combined(server, candidates);
  return { members: candidates.filter((member) => !struckOut.has(member)), isIntset };
}

export function inReplyOrder({ members, isIntset }: Combined): Bytes[] {
  return isIntset ? members.sort(compareIntegers) : members;
}

export function toValue({ environment, config }: Server, result: Combined): SetValue {
  if (!result.isIntset) return SetValue.asTable(result.members, environment);
  const set = new SetValue(environment);
  for (const member of result.members) set.add(member, config);
  return set;
}

function combined({ config }: Server, members: Bytes[]): Combined {
  const isFew = members.length <= config["set-max-intset-entries"];
  return {
    members,
    isIntset: isFew && members.every((member) => parseInt64(member) !== undefined),
  };
}

function existing(sets: Operands): SetValue[] {
  return sets.filter((set) => set !== undefined);
}

/** With no leading zeros, the longer of two numbers is the larger in size. */
function compareIntegers(a: Bytes, b: Bytes): number {
  const sign = a.startsWith("-") ? -1 : 1;
  if (a.startsWith("-") !== b.startsWith("-")) return sign;
  return sign * (a.length - b.length || (a < b ? -1 : 1));
}
