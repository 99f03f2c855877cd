import { type Bytes, upperCase } from "../../common/bytes";
import { parseInt64 } from "../../common/numbers";

/** Where a command's keys are and what it does to them. Redis: keySpec, server.h. */
export interface KeySpec {
  /** As COMMAND INFO spells them, separated by spaces: "RW access delete". */
  readonly flags: string;
  readonly search:
    /** `last` counts from `index`, or from the end of the command when it is negative. */
    | {
        readonly kind: "range";
        readonly index: number;
        readonly last: number;
        readonly step: number;
      }
    /** The argument at `index` says how many keys follow it. */
    | { readonly kind: "counted"; readonly index: number }
    /**
     * The arguments after `word`, which is looked for from `index` on: `last` as in a range, and only
     * the first half when `limit` is 2. A negative `index` needs the command's own `findKeys`.
     */
    | {
        readonly kind: "keyword";
        readonly index: number;
        readonly word: string;
        readonly last: number;
        readonly limit: number;
      }
    /** Only the command's own `findKeys` can tell. */
    | { readonly kind: "unknown" };
}

export interface FoundKey {
  readonly index: number;
  readonly flags: string;
}

export function keyAt(index: number, flags: string): KeySpec {
  return keysFrom(index, flags, { last: 0 });
}

/** By default, every argument from `index` to the end. */
export function keysFrom(index: number, flags: string, { last = -1, step = 1 } = {}): KeySpec {
  return { flags, search: { kind: "range", index, last, step } };
}

export function countedKeys(index: number, flags: string): KeySpec {
  return { flags, search: { kind: "counted", index } };
}

export function keysAfterWord(
  word: string,
  index: number,
  flags: string,
  { last = -1, limit = 2 } = {},
): KeySpec {
  return { flags, search: { kind: "keyword", index, word, last, limit } };
}

export function unknownKeys(flags: string): KeySpec {
  return { flags, search: { kind: "unknown" } };
}

/** None at all if the arguments do not fit a spec. Redis: getKeysUsingKeySpecs, db.c. */
export function findKeys(specs: readonly KeySpec[], argv: readonly Bytes[]): FoundKey[] {
  const keys: FoundKey[] = [];
  for (const { flags, search } of specs) {
    if (search.kind === "unknown") return [];
    let { index } = search;
    let last: number;
    if (search.kind === "keyword") {
      index = argv.map(upperCase).indexOf(search.word, index) + 1;
      if (index === 0) continue;
      const available = Math.floor((argv.length - index) / (search.limit || 1));
      last = index + search.last + (search.last < 0 ? available : 0);
    } else if (search.kind === "counted") {
      last = index + Number(parseInt64(argv[index++]) ?? 0);
    } else {
      last = search.last + (search.last < 0 ? argv.length : index);
    }
    if (last < index || last >= argv.length) return [];
    const step = search.kind === "range" ? search.step : 1;
    for (; index <= last; index += step) keys.push({ index, flags });
  }
  return keys;
}
