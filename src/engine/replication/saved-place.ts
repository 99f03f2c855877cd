// An RDB records its place in the stream, so that a restart need not cost a full sync.
import type { Bytes } from "../../common/bytes";
import type { Server } from "../server/server";

export interface SavedPlace {
  readonly id: Bytes;
  readonly offset: number;
  readonly db: number;
}

/** The file's auxiliary fields. Redis: rdbPopulateSaveInfo, rdb.c. */
export function describePlace({ replication }: Server): Record<string, string | number> {
  const { history, master, canResume } = replication;
  if (!(master ? canResume : history.backlog)) return {};
  return {
    "repl-stream-db": history.db ?? 0,
    "repl-id": history.id,
    "repl-offset": history.offset,
  };
}

export function readPlace(
  { databases }: Server,
  fields: ReadonlyMap<Bytes, Bytes>,
): SavedPlace | undefined {
  const id = fields.get("repl-id") ?? "";
  const offset = Number(fields.get("repl-offset"));
  const db = Number(fields.get("repl-stream-db"));
  const isSound = /^\w{40}$/.test(id) && Number.isSafeInteger(offset) && offset >= 0;
  return isSound && db in databases ? { id, offset, db } : undefined;
}
