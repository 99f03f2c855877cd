import { type Bytes, toArray } from "../../../common/bytes";
import { encodeCommand } from "../../../common/resp/encode";
import type { WriteSink } from "../../server/propagation";
import type { Server } from "../../server/server";
import type { AofFlush } from "../../trace";
import { Work } from "../../work";
import type { BackgroundWork } from "../disk";
import { tryDisk } from "../write-file";

const LONGEST_POSTPONEMENT_SECONDS = 2;

/**
 * A write travels from this buffer to the page cache before its reply is sent, so killing the process
 * loses nothing. Only an fsync takes it on to the disk, and `appendfsync` says who waits for that:
 * every client, a background thread once a second, or nobody. Redis: flushAppendOnlyFile, aof.c.
 */
export class AofLog {
  /** The increment being written. Undefined while there is none. */
  path: string | undefined = undefined;
  buffer: Bytes = "";
  /** Why writes are being refused. */
  failure: string | undefined = undefined;
  backgroundSync: BackgroundWork | undefined = undefined;
  private size = 0;
  private unsynced = false;
  private selectedDb = -1;
  /** These are in Unix seconds. */
  private syncedAt: number;
  private stampedAt = 0;
  private postponedAt: number | undefined = undefined;

  constructor(private readonly server: Server) {
    this.syncedAt = server.unixSeconds;
  }

  get syncing(): boolean {
    return this.backgroundSync?.state === "running";
  }

  /** Whether the buffer holds writes that beforeSleep has not yet had its chance to flush. */
  get holdsReplies(): boolean {
    return this.buffer !== "" && this.postponedAt === undefined && this.failure === undefined;
  }

  /** Goes on in another file, which must exist. Call `makeSafe` first. */
  open(path: string): void {
    const { host, propagation } = this.server;
    this.path = path;
    this.size = host.disk.size(path) ?? 0;
    this.selectedDb = -1;
    propagation.sinks.add(this.append);
  }

  /** Whatever is still in the buffer is dropped. */
  close(): void {
    this.server.propagation.sinks.delete(this.append);
    this.path = this.failure = this.postponedAt = undefined;
    this.buffer = "";
    this.unsynced = false;
  }

  /** Writes and syncs at once, whatever the policy. */
  makeSafe(): void {
    const { path } = this;
    if (path !== undefined && this.write(path)) this.sync(path);
  }

  /** For a caller that cannot wait for a busy disk. Says whether the buffer is now empty. */
  writeNow(): boolean {
    this.flush(true);
    return this.buffer === "";
  }

  /** From beforeSleep, ahead of the replies. Returns what it did, if anything. */
  flush(force = false): AofFlush | undefined {
    const { path, server } = this;
    if (path === undefined || (this.buffer === "" && !this.unsynced)) return undefined;
    const { appendfsync } = server.config;
    const bytes = this.buffer.length;
    if (bytes > 0 && !force && appendfsync === "everysec" && this.shouldPostpone()) {
      return { bytes, outcome: "postponed" };
    }
    if (!this.write(path)) return { bytes, outcome: "failed" };

    const spareDisk = server.config["no-appendfsync-on-rewrite"] && server.persistence.fork;
    if (appendfsync === "always" && !spareDisk) {
      const synced = server.latency.time("aof-fsync-always", () => this.sync(path));
      return { bytes, outcome: synced ? "synced" : "failed" };
    }
    const due = appendfsync === "everysec" && server.unixSeconds > this.syncedAt;
    if (due && !spareDisk && !this.syncing) {
      this.syncInBackground(path);
      return { bytes, outcome: "syncing" };
    }
    return bytes > 0 ? { bytes, outcome: "written" } : undefined;
  }

  /** From cron, which is where a background thread's failure comes to light. */
  checkBackgroundSync(): void {
    const { backgroundSync, server } = this;
    if (backgroundSync?.state !== "failed") return;
    server.log("warning", `Failed to sync the AOF: ${backgroundSync.error}`);
    this.failure = backgroundSync.error;
    this.backgroundSync = undefined;
    this.unsynced = true;
  }

  private readonly append: WriteSink = (db, argv) => {
    const { config, environment, unixSeconds } = this.server;
    const before = this.buffer.length;
    if (config["aof-timestamp-enabled"] && unixSeconds > this.stampedAt) {
      this.stampedAt = unixSeconds;
      this.buffer += `#TS:${unixSeconds}\r\n`;
    }
    if (db !== this.selectedDb) this.buffer += encodeCommand(["SELECT", String(db)]);
    this.selectedDb = db;
    this.buffer += encodeCommand(argv);
    environment.meter.charge(Work.ReplyElement, argv.length);
    environment.meter.charge(Work.CopiedByte, this.buffer.length - before);
  };

  /** A write would block behind the running fsync. Replies go out meanwhile, so more is at risk. */
  private shouldPostpone(): boolean {
    if (!this.syncing) return false;
    const { unixSeconds, stats } = this.server;
    this.postponedAt ??= unixSeconds;
    if (unixSeconds - this.postponedAt < LONGEST_POSTPONEMENT_SECONDS) return true;
    stats.delayedSyncs++;
    return false;
  }

  private write(path: string): boolean {
    const { host, latency, persistence } = this.server;
    const { disk } = host;
    this.postponedAt = undefined;
    return this.attempt("write to the AOF", () => {
      // A failed write may have left half a command.
      if (this.failure !== undefined) disk.truncate(path, this.size);
      if (this.buffer === "") return;
      const company = this.syncing ? "pending-fsync" : persistence.fork ? "active-child" : "alone";
      latency.time("aof-write", () =>
        latency.time(`aof-write-${company}`, () => disk.append(path, toArray(this.buffer))),
      );
      this.size += this.buffer.length;
      this.buffer = "";
      this.unsynced = true;
    });
  }

  private sync(path: string): boolean {
    return this.attempt("sync the AOF", () => {
      this.server.host.disk.sync(path);
      this.unsynced = false;
      this.syncedAt = this.server.unixSeconds;
    });
  }

  private syncInBackground(path: string): void {
    this.backgroundSync = this.server.host.disk.syncInBackground(path);
    this.unsynced = false;
    this.syncedAt = this.server.unixSeconds;
  }

  /** Under `always` a reply promises that the write is on disk, so the server exits rather than lie. */
  private attempt(what: string, work: () => void): boolean {
    const { server } = this;
    this.failure = tryDisk(server, what, work, this.failure);
    if (this.failure !== undefined && server.config.appendfsync === "always") {
      server.abort("With appendfsync always, the server cannot go on without its AOF");
    }
    return this.failure === undefined;
  }
}
