import { type Bytes, toBytes } from "../../src/common/bytes";
import { splitArguments } from "../../src/common/quoting";
import { encodeReply } from "../../src/common/resp/encode";
import { isArrayReply, isErrorReply, isTagged, type Reply } from "../../src/common/resp/reply";

/** A line of text as redis-cli takes it, or the arguments as Bytes and numbers. */
export type Command = string | readonly (Bytes | number | bigint)[];

/** Says whether two replies that differ in their bytes agree all the same. */
export type Agreement = (ours: Reply, real: Reply) => boolean;

export type Step = Command | { readonly command: Command; readonly agree: Agreement };

export function toArgv(command: Command): Bytes[] {
  if (typeof command !== "string") return command.map(String);
  const split = splitArguments(toBytes(command));
  if (!split.ok) throw new Error(`${split.problem} in ${command}`);
  return split.argv;
}

export function agreeAfter(mask: (value: Reply) => unknown): Agreement {
  const print = (value: Reply) =>
    JSON.stringify(mask(value), (_, part: unknown) =>
      typeof part === "bigint" ? `${part}n` : part,
    );
  return (ours, real) => print(ours) === print(real);
}

/** Compares what `mask` makes of each reply. Errors are still compared exactly. */
export function masked(command: Command, mask: (value: Reply) => unknown): Step {
  return { command, agree: agreeAfter((value) => (isErrorReply(value) ? value : mask(value))) };
}

/** The items may come in any order. A stride of 2 keeps fields with their values in RESP2. */
export function unordered(command: Command, stride = 1): Step {
  return masked(command, (value) => sortItems(value, stride));
}

/** For a random or time-dependent reply: only types and the lengths of arrays must agree. */
export function shapeOnly(command: Command): Step {
  return masked(command, shapeOf);
}

/** For a TTL: positive integers may differ by `tolerance`. */
export function near(command: Command, tolerance: number): Step {
  const isPositive = (value: Reply): value is number | bigint =>
    (typeof value === "number" || typeof value === "bigint") && value >= 0;
  return {
    command,
    agree: (ours, real) =>
      isPositive(ours) &&
      isPositive(real) &&
      Math.abs(Number(BigInt(ours) - BigInt(real))) <= tolerance,
  };
}

export function sortItems(value: Reply, stride = 1): Reply {
  if (isTagged(value) && "items" in value) {
    return { ...value, items: sortGroups(value.items, value.kind === "map" ? 2 : stride) };
  }
  if (!isArrayReply(value)) return value;
  // RESP3 has already nested the pairs.
  return sortGroups(value, value.some(isArrayReply) ? 1 : stride);
}

function sortGroups(items: readonly Reply[], stride: number) {
  return Array.from({ length: Math.ceil(items.length / stride) }, (_, i) => {
    const group = items.slice(i * stride, (i + 1) * stride);
    return { group, order: encodeReply(group, 3) };
  })
    .sort((a, b) => Number(a.order > b.order) - Number(a.order < b.order))
    .flatMap(({ group }) => group);
}

function shapeOf(value: Reply): unknown {
  if (isArrayReply(value)) return value.map(shapeOf);
  if (!isTagged(value))
    return value === null ? null : typeof value === "string" ? "bulk" : "integer";
  return "items" in value ? { [value.kind]: value.items.map(shapeOf) } : value.kind;
}
