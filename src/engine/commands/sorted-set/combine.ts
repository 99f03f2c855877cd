// Union, intersection and difference over sorted sets and plain sets.
import type { Bytes } from "../../../common/bytes";
import type { Scored } from "../../structures/score-order";
import { SetValue } from "../../values/set";
import type { SortedSetValue } from "../../values/sorted-set";
import { type Meter, Work } from "../../work";
import { lookingUpIsCheaper } from "../difference";

/** How many entries an intersection reads at a time, so that a limit can stop it early. */
const BATCH_LENGTH = 128;

/** One input. A missing key is empty, and in a plain set every member scores 1. */
export class Operand {
  weight = 1;
  readonly length: number;
  private packedScores: Map<Bytes, number> | undefined;

  constructor(
    readonly value: SortedSetValue | SetValue | undefined,
    private readonly meter: Meter,
  ) {
    this.length = value?.length ?? 0;
  }

  scoreOf(member: Bytes): number | undefined {
    const { value } = this;
    if (value instanceof SetValue) return value.has(member) ? 1 : undefined;
    if (value?.encoding !== "listpack") return value?.ranking.scoreOf(member);
    // Redis walks the listpack for each member. That is charged, but one walk is enough.
    this.meter.charge(Work.CompactEntry, this.length);
    this.packedScores ??= new Map(value.entries().map((entry) => [entry.member, entry.score]));
    return this.packedScores.get(member);
  }

  /** Stops at the first entry for which `visit` is false. */
  visitWhile(visit: (member: Bytes, score: number) => boolean): void {
    const { value, length } = this;
    if (value instanceof SetValue) {
      value.visitWhile((member) => visit(member, 1));
      return;
    }
    for (let start = 0; value && start < length; start += BATCH_LENGTH) {
      const batch = value.ranking.slice(start, Math.min(length, start + BATCH_LENGTH));
      for (const { member, score } of batch) if (!visit(member, score)) return;
    }
  }
}

type Aggregate = (total: number, score: number) => number;

/** Not Math.min and Math.max, which differ from C's comparisons on NaN and negative zero. */
export const AGGREGATES = {
  SUM: (total, score) => zeroIfNaN(total + score),
  MIN: (total, score) => (score < total ? score : total),
  MAX: (total, score) => (score > total ? score : total),
} as const satisfies Record<string, Aggregate>;

export interface Combination {
  readonly operands: readonly Operand[];
  readonly aggregate: Aggregate;
  readonly limit: number;
  readonly meter: Meter;
}

export function unite({ operands, aggregate, meter }: Combination): Scored[] {
  const totals = new Map<Bytes, { member: Bytes; score: number }>();
  for (const operand of smallestFirst(operands)) {
    operand.visitWhile((member, unweighted) => {
      const score = zeroIfNaN(unweighted * operand.weight);
      const total = totals.get(member);
      if (total) total.score = aggregate(total.score, score);
      else totals.set(member, { member, score });
      return true;
    });
    meter.charge(Work.DictLookup, operand.length);
  }
  return [...totals.values()];
}

export function intersect({ operands, aggregate, limit }: Combination): Scored[] {
  const [smallest, ...others] = smallestFirst(operands);
  const shared: Scored[] = [];
  smallest.visitWhile((member, own) => {
    let score = zeroIfNaN(own * smallest.weight);
    for (const other of others) {
      // A lookup in the dict being walked could rehash it underfoot.
      const found = other.value === smallest.value ? own : other.scoreOf(member);
      if (found === undefined) return true;
      score = aggregate(score, found * other.weight);
    }
    return shared.push({ member, score }) < limit;
  });
  return shared;
}

export function subtract({ operands, meter }: Combination): Scored[] {
  const [first, ...others] = operands;
  if (others.some(({ value }) => value === first.value)) return [];
  const looksUp = lookingUpIsCheaper(operands);
  const struckOut = new Set<Bytes>();
  if (looksUp) {
    others.sort((a, b) => b.length - a.length);
  } else {
    for (const other of others) other.visitWhile((member) => struckOut.add(member).size > 0);
    meter.charge(Work.DictLookup, first.length + struckOut.size);
  }
  const unique: Scored[] = [];
  first.visitWhile((member, score) => {
    const elsewhere = looksUp
      ? others.some((other) => other.scoreOf(member) !== undefined)
      : struckOut.has(member);
    if (!elsewhere) unique.push({ member, score });
    return true;
  });
  return unique;
}

/** The order also decides how sums round, so a union follows it too. */
function smallestFirst(operands: readonly Operand[]): Operand[] {
  return [...operands].sort((a, b) => a.length - b.length);
}

/** Infinity less infinity, or times zero, counts as zero: a score is never NaN. */
function zeroIfNaN(score: number): number {
  return Number.isNaN(score) ? 0 : score;
}
