import type { Bytes } from "../../../common/bytes";
import type { Database } from "../../keyspace/database";
import type { ListValue } from "../../values/list";
import { enforceLimit } from "../errors";

/** A two-byte listpack entry, such as 127, takes up to nine bytes in a reply. */
const MAX_EXPANSION = 5;
/** Enough for the array headers around the elements. */
const HEADER_BYTES = 32;

/**
 * Elements for a reply, which may also name the key. A range too large to send is refused before it
 * is read, so that a pop never removes what its client cannot receive.
 */
export function readRange(
  { server: { limits } }: Database,
  key: Bytes,
  { items }: ListValue,
  start: number,
  count: number,
): Bytes[] {
  const envelope = HEADER_BYTES + bulkBytes(key.length);
  if (envelope + items.bytes * MAX_EXPANSION > limits.replyBytes) {
    enforceLimit(limits, "replyBytes", envelope + items.measure(start, count, bulkBytes));
  }
  return items.range(start, count);
}

function bulkBytes(length: number): number {
  return "$\r\n\r\n".length + String(length).length + length;
}
