import type { Bytes } from "../../common/bytes";
import type { Element, Value } from "../keyspace/value";

const MAX_COMPARED_ELEMENTS = 256;

/** How a value differs from what it was. */
export interface Difference {
  /** The positions that are new in a string or a list. */
  readonly span?: readonly [from: number, to: number];
  /** The fields or members that are new, or have a new value or score. */
  readonly members?: readonly Bytes[];
  readonly removed?: readonly Bytes[];
}

/** A copy to compare with later, if the value is small. A string gives one element for each byte. */
export function snapshot(value: Value): Element[] | undefined {
  if (value.length > MAX_COMPARED_ELEMENTS) return undefined;
  const elements = value.elements(0, value.length);
  if (value.type !== "string") return elements;
  return Array.from(elements[0].bytes, (bytes) => ({ bytes }));
}

/** `grewAtHead` settles which of several equal neighbours is the new one. */
export function compareSequences(
  before: readonly Element[],
  after: readonly Element[],
  grewAtHead: boolean,
): Difference {
  const shared = Math.min(before.length, after.length);
  let head = 0;
  while (!grewAtHead && head < shared && before[head].bytes === after[head].bytes) head++;
  let tail = 0;
  while (head + tail < shared && before.at(-1 - tail)?.bytes === after.at(-1 - tail)?.bytes) tail++;
  if (after.length >= before.length) return { span: [head, after.length - tail] };
  // What is left of a list that shrank was all there before, in the same order.
  const removed: Bytes[] = [];
  for (const [index, { bytes }] of before.entries()) {
    if (after.at(index - removed.length)?.bytes !== bytes) removed.push(bytes);
  }
  const onlyShrank = removed.length === before.length - after.length;
  return onlyShrank ? { removed } : { span: [head, after.length - tail] };
}

export function compareMembers(before: readonly Element[], after: readonly Element[]): Difference {
  const old = new Map(before.map(({ bytes, detail = "" }) => [bytes, detail]));
  const members: Bytes[] = [];
  for (const { bytes, detail = "" } of after) {
    if (old.get(bytes) !== detail) members.push(bytes);
    old.delete(bytes);
  }
  return { members, removed: [...old.keys()] };
}
