import type { Bytes } from "../../common/bytes";
import { NOT_STORED, type Value } from "../keyspace/value";
import { Allocator } from "../memory/allocator";
import { ClientMemory } from "../memory/client-memory";
import { Eviction } from "../memory/eviction";
import { LazyFree } from "../memory/lazy-free";
import { sdsAllocated } from "../structures/allocation";
import type { Server } from "./server";

/** What Redis 7.0.15 reports as `used_memory_startup`, rounded. */
export const STARTUP_BYTES = 900_000;
/** Past this many keys to a bucket, slow lookups are worse than evicting keys to pay for a table. */
const MAX_LOAD = 1.618;

/** `used_memory` as Redis would report it, kept up to date as data changes. */
export class Memory {
  /** Keys and values, without the tables that index them. */
  dataBytes = 0;
  /** In all databases. */
  keys = 0;
  peakBytes = 0;
  /** Whether the latest command found memory short. A script goes by this until it ends. */
  outOfMemory = false;
  readonly eviction: Eviction;
  readonly lazyFree: LazyFree;
  readonly clients: ClientMemory;
  readonly allocator = new Allocator();
  // Even a read can resize a value, by finishing a rehash. So whatever a command looked up is
  // measured again afterwards, and no command has to report its own growth.
  private readonly unsettled: Value[] = [];

  constructor(private readonly server: Server) {
    this.eviction = new Eviction(server);
    this.lazyFree = new LazyFree(server);
    this.clients = new ClientMemory(server);
  }

  get usedBytes(): number {
    return this.limitedBytes + this.aofBufferBytes + this.replicaBufferBytes;
  }

  get backlogBytes(): number {
    const { config, replication } = this.server;
    return Math.min(replication.history.backlog?.length ?? 0, config["repl-backlog-size"]);
  }

  /** What slow replicas hold beyond the backlog's size. `maxmemory` leaves it out too. */
  get replicaBufferBytes(): number {
    return (this.server.replication.history.backlog?.length ?? 0) - this.backlogBytes;
  }

  /** `maxmemory` leaves it out: each eviction adds a DEL to it, which would cause the next. */
  get aofBufferBytes(): number {
    return this.server.persistence.aof.log.buffer.length;
  }

  /** The text of scripts and libraries. Lua's own heap is outside `used_memory`, as in Redis. */
  get scriptBytes(): number {
    return this.server.scripts.cache.bytes + this.server.functions.bytes;
  }

  private get limitedBytes(): number {
    let bytes = STARTUP_BYTES + this.dataBytes + this.lazyFree.pendingBytes;
    // The dicts of an unused database are part of the start-up memory.
    for (const db of this.server.databases) if (db.values.table.length > 0) bytes += db.tableBytes;
    return bytes + this.clients.totalBytes + this.scriptBytes + this.backlogBytes;
  }

  /** How far memory is over `maxmemory`. Redis: getMaxmemoryState, evict.c. */
  excessBytes(): number {
    const { maxmemory } = this.server.config;
    return maxmemory === 0 ? -Infinity : this.limitedBytes - maxmemory;
  }

  /** Runs before each command that a client sends, and says whether there is room for it to write. */
  makeRoom(): boolean {
    this.lazyFree.collect();
    this.outOfMemory = this.server.config.maxmemory > 0 && !this.eviction.run();
    return !this.outOfMemory;
  }

  /** Doubling a large table at the limit would evict many keys at once. Redis: dictExpandAllowed. */
  allowsTableGrowth(bytes: number, load: number): boolean {
    return load > MAX_LOAD || this.excessBytes() + bytes <= 0;
  }

  addKey(key: Bytes, value: Value): void {
    this.keys++;
    this.dataBytes += sdsAllocated(key.length);
    value.accountedBytes = 0;
    this.mayChange(value);
  }

  removeKey(key: Bytes, value: Value): void {
    this.keys--;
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

  /** From cron, and before a report. */
  takeStock(): void {
    const { usedBytes } = this;
    this.peakBytes = Math.max(this.peakBytes, usedBytes);
    this.allocator.update(usedBytes, this.server.clock.nanos());
  }
}
