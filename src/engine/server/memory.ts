import type { Bytes } from "../../common/bytes";
import { NOT_STORED, type Value } from "../keyspace/value";
import { sdsAllocated } from "../structures/allocation";
import type { Server } from "./server";

/** What Redis 7.0.15 reports as `used_memory_startup`, rounded. */
export const STARTUP_BYTES = 900_000;

/** `used_memory` as Redis would report it, kept up to date as data changes. */
export class Memory {
  /** Keys and values, without the tables that index them. */
  dataBytes = 0;
  peakBytes = 0;
  // Even a read can resize a value, by finishing a rehash. So whatever a command looked up is
  // measured again afterwards, and no command has to report its own growth.
  private readonly unsettled: Value[] = [];

  constructor(private readonly server: Server) {}

  get usedBytes(): number {
    return STARTUP_BYTES + this.dataBytes + this.tableBytes + this.clientBytes;
  }

  get tableBytes(): number {
    return this.server.databases.reduce((sum, db) => sum + db.values.bytes + db.deadlines.bytes, 0);
  }

  get clientBytes(): number {
    let sum = 0;
    for (const client of this.server.clients.values()) sum += client.connection?.bytes ?? 0;
    return sum;
  }

  /**
   * Runs before each command and says whether memory is within `maxmemory`. Every policy acts as
   * `noeviction`; this is the seam at which one would free keys. Redis: performEvictions, evict.c.
   */
  makeRoom(): boolean {
    const { maxmemory } = this.server.config;
    return maxmemory === 0 || this.usedBytes <= maxmemory;
  }

  addKey(key: Bytes, value: Value): void {
    this.dataBytes += sdsAllocated(key.length);
    value.accountedBytes = 0;
    this.mayChange(value);
  }

  removeKey(key: Bytes, value: Value): void {
    this.dataBytes -= sdsAllocated(key.length) + value.accountedBytes;
    value.accountedBytes = NOT_STORED;
  }

  mayChange(value: Value): void {
    this.unsettled.push(value);
  }

  settle(): void {
    for (let value = this.unsettled.pop(); value; value = this.unsettled.pop()) {
      if (value.accountedBytes === NOT_STORED) continue;
      const { bytes } = value;
      this.dataBytes += bytes - value.accountedBytes;
      value.accountedBytes = bytes;
    }
  }

  recordPeak(): void {
    this.peakBytes = Math.max(this.peakBytes, this.usedBytes);
  }
}
