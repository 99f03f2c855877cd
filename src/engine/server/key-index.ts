import type { Bytes } from "../../common/bytes";
import type { Database } from "../keyspace/database";

/** Who is interested in which key, in the order in which they came. */
export class KeyIndex<Member> {
  private readonly databases = new Map<Database, Map<Bytes, Set<Member>>>();

  members(db: Database, key: Bytes): ReadonlySet<Member> | undefined {
    return this.databases.size === 0 ? undefined : this.databases.get(db)?.get(key);
  }

  keys(db: Database): Bytes[] {
    return [...(this.databases.get(db)?.keys() ?? [])];
  }

  add(db: Database, key: Bytes, member: Member): void {
    const keys = this.databases.get(db) ?? new Map<Bytes, Set<Member>>();
    keys.set(key, (keys.get(key) ?? new Set<Member>()).add(member));
    this.databases.set(db, keys);
  }

  remove(db: Database, key: Bytes, member: Member): void {
    const keys = this.databases.get(db);
    const members = keys?.get(key);
    members?.delete(member);
    if (members?.size === 0) keys?.delete(key);
    if (keys?.size === 0) this.databases.delete(db);
  }
}
