export type Command = readonly [name: string, ...args: (string | number)[]];
export type Exchange = readonly [command: Command, expected: unknown];

/** `cycle` leaves the data as it found it, so a fast contender and a slow one do the same work. */
export interface Workload {
  readonly name: string;
  build(): { readonly setup: readonly Command[]; readonly cycle: readonly Exchange[] };
}

const BATCH = 500;
/** A prime, so that stepping by it visits every index in a scattered order. */
const STRIDE = 7919;

export const range = (length: number): number[] => Array.from({ length }, (_, i) => i);
export const scattered = (length: number): number[] =>
  range(length).map((i) => (i * STRIDE) % length);

/** Commands that give a key `size` elements, a batch at a time. */
export function fill(
  command: string,
  size: number,
  words: (i: number) => string[],
  key = "big",
): Command[] {
  const all = range(size);
  return range(Math.ceil(size / BATCH)).map((batch) => [
    command,
    key,
    ...all.slice(batch * BATCH, (batch + 1) * BATCH).flatMap(words),
  ]);
}
