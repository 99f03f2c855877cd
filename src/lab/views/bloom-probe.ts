// One item held against a filter: where its hashes land, and what that means.
import type { Member, Use } from "../../actors/bloom/filter-log";
import { ItemHashes } from "../../common/bloom/hashes";
import type { Bytes } from "../../common/bytes";
import { firstZero, positionsIn, type Subject } from "./bloom-subject";
import { shorten } from "./key-value";
import type { Excerpt } from "./steps";

const LANDINGS_SHOWN = 32;
const OTHER_PARTS_SHOWN = 8;

export type Verdict =
  | "added"
  | "absent"
  /** All its bits are 1, and it was added, was not, or the log cannot tell. */
  | "member"
  | "falsePositive"
  | "unverified"
  /** BF.ADD found all its bits set: by itself earlier, or by others. */
  | "repeated"
  | "mistaken"
  /** It was added, and one of its bits has since been cleared. */
  | "falseNegative"
  /** What would happen if its bits were cleared. */
  | "deleted";

export interface Bit {
  readonly part: number;
  readonly position: number;
}

export interface Landing extends Bit {
  readonly state: "zero" | "one" | "raised" | "cleared";
  /** The item that set the bit, or for a deletion one that needs it. */
  readonly other: Excerpt | undefined;
}

export interface Probe {
  readonly item: Excerpt;
  readonly verdict: Verdict;
  /** In the sub-filter that settles the matter. */
  readonly landings: readonly Landing[];
  /** For an absent item, its first 0 in each sub-filter, the newest last. */
  readonly zeros: readonly Bit[];
  /** How many other items a deletion would lose. */
  readonly victims?: number;
}

export function probe(subject: Subject, use: Omit<Use, "serial">): Probe {
  const { parts, log } = subject;
  const { item, raised } = use;
  const hashes = new ItemHashes().of(item);
  const zeros = parts.map((part) => firstZero(part, hashes));
  const holder = zeros.lastIndexOf(undefined);
  const part = holder < 0 ? parts.length - 1 : holder;
  const landings = positionsIn(parts[part], hashes).map((position): Landing => {
    const isSet = parts[part].isSet(position);
    const setter = log.setterOf(part, position)?.item;
    const state = !isSet ? "zero" : raised?.includes(position) ? "raised" : "one";
    return { part, position, state, other: setter === undefined ? undefined : shorten(setter) };
  });
  const proofs = holder < 0 ? zeros.map((position = 0, part) => ({ part, position })) : [];
  return {
    item: shorten(item),
    verdict: judge(subject, use, holder >= 0),
    landings: landings.slice(0, LANDINGS_SHOWN),
    zeros: proofs.slice(-OTHER_PARTS_SHOWN),
  };
}

/** Prefers an item that shares a bit, and gives another for each `round`. */
export function probeDeletion(subject: Subject, round: number): Probe | undefined {
  const { parts, log } = subject;
  const hashes = new ItemHashes();
  const bitsOf = ({ item, part = 0 }: Member): number[] =>
    positionsIn(parts[part], hashes.of(item));
  const members = [...log.members.values()].filter(({ part }) => part !== undefined);
  const sharing = members.filter((member) =>
    bitsOf(member).some((bit) => log.setterOf(member.part ?? 0, bit) !== member),
  );
  const candidates = sharing.length > 0 ? sharing : members;
  const deleted = candidates.at(-1 - (round % candidates.length));
  if (!deleted) return undefined;

  const { item, part = 0 } = deleted;
  const cleared = bitsOf(deleted);
  const needs = new Map<number, Bytes>();
  let victims = 0;
  for (const member of members) {
    if (member === deleted || member.part !== part) continue;
    const lost = bitsOf(member).filter((bit) => cleared.includes(bit));
    for (const bit of lost) needs.set(bit, member.item);
    if (lost.length > 0) victims++;
  }
  const landings = cleared.slice(0, LANDINGS_SHOWN).map((position): Landing => {
    const other = needs.get(position);
    return {
      part,
      position,
      state: "cleared",
      other: other === undefined ? other : shorten(other),
    };
  });
  return { item: shorten(item), verdict: "deleted", landings, zeros: [], victims };
}

function judge({ kind, items, log }: Subject, use: Omit<Use, "serial">, passes: boolean): Verdict {
  const { raised, wasMember } = use;
  if (!passes) return wasMember || raised ? "falseNegative" : "absent";
  if (raised && (raised.length > 0 || kind === "bitmap")) return "added";
  if (wasMember) return raised ? "repeated" : "member";
  if (log.unbroken < items) return "unverified";
  return raised ? "mistaken" : "falsePositive";
}
