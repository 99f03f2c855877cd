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

export function unknownKeys(flags: string): KeySpec {
  return { flags, search: { kind: "unknown" } };
}
