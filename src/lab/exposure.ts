import { toArray } from "../common/bytes";
import { countWrites } from "../engine/inspect/aof-records";
import type { MemoryFile } from "../engine/persistence/file-system";
import type { Crash, News } from "../sim/chronicle";
import type { RedisProcess } from "../sim/process";

export interface Holding {
  readonly writes: number;
  readonly bytes: number;
}

export interface Loss {
  /** Writes whose clients have been told that they succeeded. */
  readonly answered: number;
  readonly unanswered: number;
}

/** Where the writes are that are not yet on the device, and what each fault would do to them. */
export interface Exposure extends Readonly<Record<Crash, Loss>> {
  readonly buffer: Holding;
  readonly pageCache: Holding;
}

const NOTHING: Holding = { writes: 0, bytes: 0 };

/** Works out what a crash would lose now: commands of the AOF if that is on, or else changes. */
export class ExposureGauge {
  /** The server's count of changes in the snapshot that has the name, and in the one before. */
  private saved = 0;
  private savedBefore = 0;
  private lastAppend = { path: "", bytes: 0, steps: -1 };
  /** A file's unsynced part can be long, so only what has been added to it is read. */
  private readonly counted = new WeakMap<MemoryFile, Holding & { readonly from: number }>();

  constructor(private readonly redis: RedisProcess) {
    this.hear({ kind: "started" });
  }

  hear(news: News): void {
    const { server, chronicle, steps } = this.redis;
    if (news.kind === "started") {
      // Keys that came from the AOF are in no snapshot, so each counts as a change.
      this.saved = this.savedBefore =
        server.dirty - (server.config.appendonly ? server.keyCount : 0);
    } else if (news.kind === "append" && news.by === "main" && this.paths.includes(news.path)) {
      this.lastAppend = { path: news.path, bytes: news.bytes, steps };
    } else if (news.kind === "rename" && news.to === server.persistence.snapshots.path) {
      this.savedBefore = this.saved;
      this.saved = chronicle.save?.plan.dirty ?? this.saved;
    }
  }

  read(): Exposure {
    return this.redis.server.persistence.aof.state === "on" ? this.readLog() : this.readSnapshot();
  }

  get unsavedChanges(): number {
    return this.redis.server.dirty - this.saved;
  }

  /** The increments that a restart would replay. */
  get paths(): string[] {
    const { folder } = this.redis.server.persistence.aof;
    return folder.manifest.increments.map(({ name }) => folder.pathOf(name));
  }

  private readSnapshot(): Exposure {
    const { server, chronicle, sim } = this.redis;
    const { save } = chronicle;
    const since = (saved: number): Loss => ({
      answered: server.running ? server.dirty - saved : 0,
      unanswered: 0,
    });
    // Until the folder has been synced, a power cut undoes the rename.
    const renaming = save?.plan.dirty === this.saved && save.end > sim.scheduler.now;
    const power = since(renaming ? this.savedBefore : this.saved);
    return { buffer: NOTHING, pageCache: NOTHING, kill: since(this.saved), power };
  }

  private readLog(): Exposure {
    const { server, disk, steps } = this.redis;
    const { log } = server.persistence.aof;
    const waiting = server.running ? holding(toArray(log.buffer), 0) : NOTHING;
    let [underWay, pageCache, justWritten] = [NOTHING, NOTHING, 0];
    for (const path of this.paths) {
      const file = disk.cache.files.get(path);
      if (!file) continue;
      underWay = add(underWay, holding(disk.view.files.get(path)?.content, file.size));
      pageCache = add(pageCache, this.unsynced(file));
      // Replies follow in a later step.
      if (this.lastAppend.path !== path || this.lastAppend.steps !== steps) continue;
      const from = Math.max(file.syncedSize, file.size - this.lastAppend.bytes);
      justWritten = countWrites(file.content, from);
    }
    const buffer = add(waiting, underWay);
    const answered = log.holdsReplies ? 0 : waiting.writes;
    const kill = { answered, unanswered: buffer.writes - answered };
    const power = {
      answered: answered + pageCache.writes - justWritten,
      unanswered: kill.unanswered + justWritten,
    };
    return { buffer, pageCache, kill, power };
  }

  private unsynced(file: MemoryFile): Holding {
    const known = this.counted.get(file);
    const from = file.syncedSize;
    const before = known?.from === from ? known : NOTHING;
    const all = add(before, holding(file.content, from + before.bytes));
    this.counted.set(file, { ...all, from });
    return all;
  }
}

function holding(bytes: Uint8Array | undefined, from: number): Holding {
  if (!bytes || bytes.length <= from) return NOTHING;
  return { writes: countWrites(bytes, from), bytes: bytes.length - from };
}

function add(a: Holding, b: Holding): Holding {
  return { writes: a.writes + b.writes, bytes: a.bytes + b.bytes };
}
