import type { Bytes } from "../../common/bytes";
import type { Notify } from "../keyspace/notifications";
import type { Value, ValueClass } from "../keyspace/value";
import type { CommandDefinition } from "./definition";

/** The body of SREM, ZREM and HDEL. `remove` says whether the element was there. */
export function removeNamed<Collection extends Value>(
  type: ValueClass<Collection>,
  category: Notify,
  event: string,
  remove: (collection: Collection, name: Bytes) => boolean,
): CommandDefinition["run"] {
  return ({ db }, argv) => {
    const key = argv[1];
    const collection = db.lookupWrite(key, type);
    if (!collection) return 0;
    let removed = 0;
    for (let i = 2; i < argv.length; i++) if (remove(collection, argv[i])) removed++;
    if (removed > 0) db.changed(key, category, event, removed);
    db.deleteIfEmpty(key, collection);
    return removed;
  };
}
