import { type Argument, formatSyntax } from "../../../common/command-syntax";

/** The arguments that may still follow, under one reading of the words so far. */
type Remaining = readonly Argument[];

interface Reading {
  readonly remaining: Remaining;
  readonly asKeyword: boolean;
}

/**
 * Every way to go on after `words`, the likeliest first; none if they do not fit the syntax. There
 * can be several, since the second word of `BLPOP a 5` may be a key or the timeout.
 */
export function remainingAfter(syntax: Remaining, words: readonly string[]): Remaining[] {
  let ways = [syntax];
  for (const word of words) {
    const readings = ways.flatMap((way) => readInSequence(way, word.toUpperCase()));
    readings.sort((a, b) => Number(b.asKeyword) - Number(a.asKeyword));
    const distinct = new Map(readings.map(({ remaining }) => [describe(remaining), remaining]));
    ways = [...distinct.values()];
  }
  return ways;
}

/** The hint for what remains. A repeat that has begun reads `[member ...]`. */
export function describe(remaining: Remaining): string {
  return remaining
    .map((argument) =>
      argument.optional && argument.multiple && (argument.multipleToken || !argument.token)
        ? `[${formatSyntax([{ ...argument, optional: false, multiple: false }])} ...]`
        : formatSyntax([argument]),
    )
    .join(" ");
}

/** The keywords that may come next. */
export function nextKeywords(remaining: Remaining): string[] {
  return reachable(remaining).flatMap((argument) => {
    if (argument.token) return [argument.token];
    if (argument.type !== "oneof") return nextKeywords(argument.arguments);
    return argument.arguments.flatMap((choice) => nextKeywords([choice]));
  });
}

function reachable(sequence: Remaining): Remaining {
  const required = sequence.findIndex(({ optional }) => !optional);
  return required < 0 ? sequence : sequence.slice(0, required + 1);
}

function readInSequence(sequence: Remaining, word: string): Reading[] {
  return reachable(sequence).flatMap((argument, at) =>
    read(argument, word).map(({ remaining, asKeyword }) => {
      // Options come in any order, so those that were passed over stay on offer.
      const passed = asKeyword && argument.optional ? sequence.slice(0, at).filter(isOption) : [];
      return { asKeyword, remaining: [...remaining, ...passed, ...sequence.slice(at + 1)] };
    }),
  );
}

function isOption(argument: Argument): boolean {
  return nextKeywords([argument]).length > 0;
}

function read(argument: Argument, word: string): Reading[] {
  const again = argument.multiple ? [{ ...argument, optional: true }] : [];
  if (argument.token !== undefined) {
    if (argument.token !== word) return [];
    if (argument.type === "pure-token") return [{ remaining: again, asKeyword: true }];
    const body = { ...argument, token: undefined, optional: false };
    const remaining = argument.multipleToken ? [{ ...body, multiple: false }, ...again] : [body];
    return [{ remaining, asKeyword: true }];
  }
  if (argument.type === "value") return [{ remaining: again, asKeyword: false }];
  const inner =
    argument.type === "oneof"
      ? argument.arguments.flatMap((choice) => read(choice, word))
      : readInSequence(argument.arguments, word);
  return inner.map((reading) => ({ ...reading, remaining: [...reading.remaining, ...again] }));
}
