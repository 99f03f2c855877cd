// Entries on their way into a reply.
import type { Reply } from "../../../common/resp/reply";
import type { Client } from "../../server/client";
import type { Server } from "../../server/server";
import type { Pending } from "../../structures/stream-group";
import { formatId, type StreamId } from "../../structures/stream-id";
import type { StreamEntry } from "../../structures/stream-node";
import type { StreamValue } from "../../values/stream";
import { Work } from "../../work";
import { enforceLimit } from "../errors";

export interface PendingEntry {
  readonly pending: Pending;
  /** Absent if it was deleted from the stream while pending. */
  readonly entry: StreamEntry | undefined;
}

/** No less than the protocol adds around an entry and its id, and around a string. */
const ENTRY_FRAMING = 64;
const STRING_FRAMING = 16;

/** Refuses entries too large to send. A command adds them all before any group takes delivery. */
export class ReplyBudget {
  private bytes = 0;

  constructor(private readonly server: Server) {}

  add({ fields }: StreamEntry): void {
    this.bytes += ENTRY_FRAMING;
    for (const field of fields) this.bytes += STRING_FRAMING + field.length;
    enforceLimit(this.server.limits, "replyBytes", this.bytes);
    this.server.environment.meter.charge(Work.ReplyElement, 2 + fields.length);
  }
}

export function readEntries(
  { server }: Client,
  { log }: StreamValue,
  start: StreamId,
  end: StreamId,
  count: number,
  reverse = false,
): StreamEntry[] {
  const tooMany = Math.floor(server.limits.replyBytes / ENTRY_FRAMING) + 1;
  const entries = log.range(start, end, Math.min(count, tooMany), reverse);
  const budget = new ReplyBudget(server);
  for (const entry of entries) budget.add(entry);
  return entries;
}

export function entryReply({ id, fields }: StreamEntry): Reply {
  return [formatId(id), fields];
}
