// What a learner can ask of a filter from the panel. The answers only read its bits.
import { ItemHashes } from "../../common/bloom/hashes";
import { type Bit, probe, type Probe, probeDeletion } from "./bloom-probe";
import { stranger } from "./bloom-rate";
import { firstZero, type Subject } from "./bloom-subject";

const MOST_TRIES = 1_000_000;
const LOOKUPS_PER_FRAME = 40_000;

/** `round` counts the times of asking, so that asking again gives another answer. */
export type Inquiry = { readonly round: number } & (
  { readonly kind: "falsePositive" | "deletion" } | ({ readonly kind: "setter" } & Bit)
);

export interface Finding {
  readonly inquiry: Inquiry;
  readonly searching: boolean;
  readonly tries: number;
  /** The next stranger to try. */
  readonly cursor: number;
  readonly probe: Probe | undefined;
  /** The answer if the search finds no better. */
  readonly spare?: Probe;
}

/** Brings the answer further. A search takes a slice of each frame. */
export function pursue(subject: Subject, inquiry: Inquiry, last: Finding | undefined): Finding {
  const isSame = last?.inquiry.round === inquiry.round;
  if (isSame && !last.searching) return last;
  const finding = { inquiry, searching: false, tries: 0, cursor: last?.cursor ?? 0 };
  switch (inquiry.kind) {
    case "falsePositive":
      return search(subject, isSame ? last : { ...finding, probe: undefined });
    case "deletion":
      return { ...finding, probe: probeDeletion(subject, inquiry.round) };
    case "setter": {
      const item = subject.log.setterOf(inquiry.part, inquiry.position)?.item;
      const use = item !== undefined && { item, raised: undefined, wasMember: true };
      return { ...finding, probe: use ? probe(subject, use) : undefined };
    }
  }
}

function search(subject: Subject, finding: Finding): Finding {
  const { parts, log } = subject;
  const hashes = new ItemHashes();
  let { tries, cursor, spare } = finding;
  const pause = Math.min(MOST_TRIES, tries + Math.ceil(LOOKUPS_PER_FRAME / parts.length));
  while (tries < pause) {
    const item = stranger(cursor++);
    tries++;
    hashes.of(item);
    if (parts.every((part) => firstZero(part, hashes) !== undefined)) continue;
    if (log.members.has(item)) continue;
    // The name is made up here, so it is a stranger even to a filter that the log knows only in part.
    const use = { item, raised: undefined, wasMember: false };
    const found: Probe = { ...probe(subject, use), verdict: "falsePositive" };
    // One whose hashes share bits passes more easily, but makes a poor example.
    const bits = new Set(found.landings.map(({ position }) => position));
    const isTypical = bits.size === found.landings.length;
    if (isTypical) return { ...finding, searching: false, tries, cursor, probe: found };
    spare ??= found;
  }
  const searching = tries < MOST_TRIES;
  if (searching) return { ...finding, tries, cursor, searching, spare };
  return { ...finding, tries, cursor: 0, searching, probe: spare };
}
