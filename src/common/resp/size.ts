import { isArrayReply, type Reply } from "./reply";

/** The longest string that V8 can hold. */
export const LONGEST_REPLY = 2 ** 29 - 24;
/** As in `$0\r\n\r\n`. */
const BULK_FRAMING = 6;
/** As in `_\r\n`. */
const LINE_FRAMING = 3;

/** A lower bound on a reply's length in either protocol, found without writing it. */
export function leastReplyBytes(value: Reply): number {
  if (typeof value === "string") return value.length + BULK_FRAMING;
  if (typeof value !== "object" || value === null) return LINE_FRAMING;
  if (isArrayReply(value)) {
    return value.reduce<number>((sum, item) => sum + leastReplyBytes(item), 0);
  }
  if ("items" in value) return value.kind === "attribute" ? 0 : leastReplyBytes(value.items);
  return LINE_FRAMING + ("text" in value ? (value.text?.length ?? 0) : 0);
}
