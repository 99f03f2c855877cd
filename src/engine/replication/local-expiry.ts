import type { Bytes } from "../../common/bytes";
import type { Database } from "../keyspace/database";

const KEYS_PER_TICK = 200;

/**
 * The keys with a deadline that clients have written on a writable replica. The master knows nothing
 * of them and will send no DEL. Redis: expireSlaveKeys, expire.c.
 */
export class LocalExpiry {
  readonly keys = new Map<Bytes, Set<Database>>();

  remember(db: Database, key: Bytes): void {
    this.keys.set(key, (this.keys.get(key) ?? new Set<Database>()).add(db));
  }

  /** From cron. A key that lives on goes to the back of the queue. */
  sweep(): void {
    let visits = Math.min(this.keys.size, KEYS_PER_TICK);
    for (const [key, databases] of this.keys) {
      if (visits-- === 0) return;
      for (const db of databases) {
        if (db.isExpired(key)) db.expire(key);
        if (db.deadline(key) === undefined) databases.delete(db);
        db.server.propagation.flush();
      }
      this.keys.delete(key);
      if (databases.size > 0) this.keys.set(key, databases);
    }
  }
}
