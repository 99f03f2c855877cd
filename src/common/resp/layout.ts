import type { Bytes } from "../bytes";
import { formatDouble } from "../numbers";
import { twoByTwo } from "./encode";
import { type AggregateReply, isArrayReply, type Reply } from "./reply";

/**
 * A piece of one line of a reply as redis-cli prints it. `bytes` may hold anything, control bytes
 * included, so whoever draws it must escape it; a `bulk` is also put in quotes.
 */
export interface ReplySpan {
  readonly role: "index" | "status" | "error" | "number" | "nil" | "bulk" | "text";
  readonly bytes: Bytes;
}

export type ReplyLine = readonly ReplySpan[];

const EMPTY_NAMES = { array: "array", map: "hash", set: "set", push: "push" } as const;
const INDEX_MARKS = { array: ")", map: "#", set: "~", push: ")" } as const;

/** Lazily, so that a window of a huge reply costs only its own lines. Redis: cliFormatReplyTTY. */
export function layOutReply(value: Reply): Generator<ReplyLine> {
  return layOut(value, [], "");
}

/** `lead` starts the first line and `indent` the others. */
function* layOut(value: Reply, lead: ReplyLine, indent: string): Generator<ReplyLine> {
  if (value === null || typeof value !== "object") {
    yield [...lead, scalarSpan(value)];
  } else if (isArrayReply(value)) {
    yield* layOutItems("array", value, lead, indent);
  } else if ("items" in value) {
    if (value.kind === "pairs") yield* layOutItems("array", twoByTwo(value.items), lead, indent);
    else if (value.kind === "sequence") for (const item of value.items) yield* layOutReply(item);
    else if (value.kind !== "attribute") yield* layOutItems(value.kind, value.items, lead, indent);
  } else if (value.kind === "verbatim") {
    for (const text of value.text.replace(/\r?\n$/, "").split(/\r?\n/)) {
      yield [...lead, { role: "text", bytes: text }];
      lead = [];
    }
  } else {
    yield [...lead, scalarSpan(value)];
  }
}

function* layOutItems(
  kind: keyof typeof EMPTY_NAMES,
  items: readonly Reply[],
  lead: ReplyLine,
  indent: string,
): Generator<ReplyLine> {
  if (items.length === 0) {
    yield [...lead, { role: "nil", bytes: `(empty ${EMPTY_NAMES[kind]})` }];
    return;
  }
  const stride = kind === "map" ? 2 : 1;
  const width = String(items.length / stride).length;
  const deeper = indent + " ".repeat(width + 2);
  for (let at = 0; at < items.length; at += stride) {
    const index = `${String(at / stride + 1).padStart(width)}${INDEX_MARKS[kind]} `;
    let start: ReplyLine =
      at === 0
        ? [...lead, { role: "index", bytes: index }]
        : [{ role: "index", bytes: indent + index }];
    if (kind === "map") {
      const keyLines = [...layOut(items[at], start, deeper)];
      yield* keyLines.slice(0, -1);
      start = [...keyLines[keyLines.length - 1], { role: "index", bytes: " => " }];
    }
    yield* layOut(items[at + stride - 1], start, deeper);
  }
}

function scalarSpan(value: Exclude<Reply, readonly Reply[] | AggregateReply>): ReplySpan {
  if (value === null) return { role: "nil", bytes: "(nil)" };
  if (typeof value === "string") return { role: "bulk", bytes: value };
  if (typeof value !== "object") return { role: "number", bytes: `(integer) ${value}` };
  switch (value.kind) {
    case "nullArray":
      return scalarSpan(null);
    case "double":
      return { role: "number", bytes: `(double) ${value.text ?? formatDouble(value.value)}` };
    case "boolean":
      return { role: "number", bytes: `(${value.value})` };
    case "bigNumber":
      return { role: "number", bytes: `(big number) ${value.text}` };
    case "error":
      return { role: "error", bytes: `(error) ${value.text}` };
    default:
      return { role: "status", bytes: value.text };
  }
}

/** How many lines `layOutReply` gives, without laying them out. */
export function countReplyLines(value: Reply): number {
  if (value === null || typeof value !== "object") return 1;
  if (!isArrayReply(value) && !("items" in value)) return [...layOutReply(value)].length;
  const items = isArrayReply(value) ? value : value.items;
  let lines = 0;
  for (const item of items) lines += countReplyLines(item);
  const sharedLines = !isArrayReply(value) && value.kind === "map" ? items.length / 2 : 0;
  return Math.max(1, lines - sharedLines);
}
