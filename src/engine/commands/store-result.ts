import type { Bytes } from "../../common/bytes";
import type { Database } from "../keyspace/database";
import { Notify } from "../keyspace/notifications";
import type { Value } from "../keyspace/value";
import { admitData } from "../server/data-limits";

/** Ends a STORE command and returns its reply. An empty result removes the destination. */
export function storeResult(
  db: Database,
  key: Bytes,
  result: Value,
  category: Notify,
  event: string,
  changes = 1,
): number {
  if (result.length > 0) {
    // One of these commands can double the data, and what is admitted must load again.
    admitData(db.server, result.bytes - (db.values.peek(key)?.value.bytes ?? 0));
    db.set(key, result);
    db.changed(key, category, event, changes);
  } else if (db.delete(key)) {
    db.changed(key, Notify.Generic, "del");
  }
  return result.length;
}
