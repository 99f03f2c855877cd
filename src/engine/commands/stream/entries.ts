// Entries on their way into a reply.
import type { Reply } from "../../../common/resp/reply";
import type { Client } from "../../server/client";
import { formatId, type StreamId } from "../../structures/stream-id";
import type { StreamEntry } from "../../structures/stream-node";
import type { StreamValue } from "../../values/stream";
import { Work } from "../../work";
import { enforceLimit } from "../errors";

/** No less than the protocol adds around an entry and its id, and around a string. */
const ENTRY_FRAMING = 64;
const STRING_FRAMING = 16;

/** Refuses a range too large to send, before any group has taken delivery of it. */
export function readEntries(
  { server }: Client,
  { log }: StreamValue,
  start: StreamId,
  end: StreamId,
  count: number,
  reverse = false,
): StreamEntry[] {
  const { limits } = server;
  const tooMany = Math.floor(limits.replyBytes / ENTRY_FRAMING) + 1;
  const entries = log.range(start, end, Math.min(count, tooMany), reverse);
  let strings = 0;
  let bytes = entries.length * ENTRY_FRAMING;
  for (const { fields } of entries) {
    strings += fields.length;
    for (const field of fields) bytes += field.length;
  }
  enforceLimit(limits, "replyBytes", bytes + strings * STRING_FRAMING);
  server.environment.meter.charge(Work.ReplyElement, 2 * entries.length + strings);
  return entries;
}

export function entryReply({ id, fields }: StreamEntry): Reply {
  return [formatId(id), fields];
}
