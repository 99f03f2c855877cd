import { type Nanos, SECOND } from "../common/time";
import type { BackgroundWork, Child, ChildJob } from "../engine/persistence/disk";
import {
  type FileChange,
  type Files,
  FileSystem,
  type MemoryFile,
} from "../engine/persistence/file-system";
import { PAGE_BYTES } from "../engine/persistence/fork";
import { MemoryDisk } from "../engine/persistence/memory-disk";
import type { Meter } from "../engine/work";
import { DISK } from "./costs";
import { type Scheduler, Timer } from "./scheduler";

export { PAGE_BYTES };

/** Linux writes out pages that have been dirty for 30 seconds. Here they all go on that beat. */
const WRITEBACK_PERIOD: Nanos = 30 * SECOND;

export type Writer = "main" | "background" | "child" | "kernel";

/** Something done to a file, for panels. A sync is noted when it starts, and the rest when done. */
export interface DiskActivity {
  readonly kind: FileChange["kind"] | "sync";
  readonly by: Writer;
  readonly path: string;
  readonly to?: string;
  readonly bytes: number;
  readonly start: Nanos;
  readonly end: Nanos;
}

/** The device writing out a file's pages, up to `size`. */
interface Flush {
  readonly file: MemoryFile;
  readonly size: number;
  readonly start: Nanos;
  readonly end: Nanos;
}

/**
 * A page cache over one device. The process's clock runs ahead of the scheduler's within a step, so
 * each change is made twice: at once in `view`, and in `cache` when its time comes. A crash in
 * between, such as in the middle of a SAVE, discards it. As on ext4, any sync also commits all names.
 */
export class SimulatedDisk extends MemoryDisk {
  /** The files at the scheduler's time: what a killed process leaves behind. */
  cache: FileSystem;
  /** Changes that are in `view`, and not yet in `cache`. */
  changesUnderWay = 0;
  onActivity: ((activity: DiskActivity) => void) | undefined = undefined;
  private readonly writeback = new Timer(() => this.writeBack());
  private committedNames: ReadonlyMap<string, MemoryFile>;
  private readonly flushes = new Set<Flush>();
  private deviceFreeAt: Nanos = 0;
  private kills = 0;

  constructor(
    private readonly scheduler: Scheduler,
    private readonly meter: Meter,
    files?: Files,
  ) {
    super(files);
    this.cache = new FileSystem(files);
    this.committedNames = new Map(this.cache.files);
  }

  /** When the kernel will sync every file of its own accord. */
  get nextWritebackAt(): Nanos {
    return (Math.floor(this.scheduler.now / WRITEBACK_PERIOD) + 1) * WRITEBACK_PERIOD;
  }

  override read(path: string): Uint8Array {
    const content = super.read(path);
    this.meter.time += DISK.call + content.length * DISK.cachedByte;
    return content;
  }

  override sync(path: string): void {
    this.meter.time = this.planSync("main", path, this.meter.time);
  }

  override syncFolder(path: string): void {
    this.meter.time = this.planSync("main", path, this.meter.time, 0);
  }

  override syncInBackground(path: string): BackgroundWork {
    const work: { state: BackgroundWork["state"] } = { state: "running" };
    this.whileAlive(
      this.planSync("background", path, this.meter.time),
      () => (work.state = "done"),
    );
    return work;
  }

  override fork({ temporaryPath, path, chunks, workTime }: ChildJob): Child {
    const total = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
    const child = {
      state: "running" as Child["state"],
      writtenBytes: 0,
      kill(): void {
        if (child.state === "running") child.state = "failed";
      },
    };
    const later = (time: Nanos, action: () => void): void => {
      this.whileAlive(time, () => {
        if (child.state === "running") action();
      });
    };
    const change = (made: FileChange): void => {
      this.view.apply(made);
      this.record("child", made, this.scheduler.now, this.contentAfter(made));
    };

    let time = this.meter.time + DISK.call;
    later(time, () => change({ kind: "create", path: temporaryPath }));
    for (const bytes of chunks) {
      time += DISK.call + bytes.length * (DISK.cachedByte + workTime / total);
      later(time, () => {
        change({ kind: "append", path: temporaryPath, bytes });
        child.writtenBytes += bytes.length;
      });
    }
    later(time, () => {
      later(this.planSync("child", temporaryPath, time), () => {
        change({ kind: "rename", path: temporaryPath, to: path });
        later(this.planSync("child", path, this.scheduler.now, 0), () => (child.state = "done"));
      });
    });
    return child;
  }

  /** What the process and its child had not yet done never happens. The page cache is unharmed. */
  killProcess(): void {
    this.kills++;
    this.changesUnderWay = 0;
    this.view = new FileSystem(this.cache.contents);
  }

  /** Only committed names and synced bytes remain, with the whole pages of any sync under way. */
  cutPower(): void {
    const { now } = this.scheduler;
    for (const { file, size, start, end } of this.flushes) {
      const reached = file.syncedSize + ((size - file.syncedSize) * (now - start)) / (end - start);
      file.syncedSize = Math.max(file.syncedSize, Math.floor(reached / PAGE_BYTES) * PAGE_BYTES);
    }
    const survivors = [...this.committedNames].map(
      ([path, file]) => [path, file.content.subarray(0, file.syncedSize)] as const,
    );
    this.cache = new FileSystem(survivors);
    this.committedNames = new Map(this.cache.files);
    this.flushes.clear();
    this.deviceFreeAt = now;
    this.killProcess();
  }

  erase(): void {
    this.committedNames = new Map();
    this.cutPower();
  }

  protected override change(change: FileChange): void {
    super.change(change);
    const start = this.meter.time;
    this.meter.time += DISK.call + ("bytes" in change ? change.bytes.length * DISK.cachedByte : 0);
    const content = this.contentAfter(change);
    this.changesUnderWay++;
    this.whileAlive(this.meter.time, () => {
      this.changesUnderWay--;
      this.record("main", change, start, content);
    });
  }

  /** The cache shares the bytes that the view has appended, so a file is held once. */
  private contentAfter({ kind, path }: FileChange): Uint8Array | undefined {
    return kind === "append" ? this.view.open(path).content : undefined;
  }

  private record(by: Writer, change: FileChange, start: Nanos, content?: Uint8Array): void {
    const { kind, path } = change;
    if (content) this.cache.open(path).growInto(content);
    else this.cache.apply(change);
    const bytes = "bytes" in change ? change.bytes.length : 0;
    const to = "to" in change ? change.to : undefined;
    this.onActivity?.({ kind, by, path, to, bytes, start, end: this.scheduler.now });
    if (this.writeback.slot < 0) this.scheduler.set(this.writeback, this.nextWritebackAt);
  }

  /** Returns when it will end. */
  private planSync(
    by: Writer,
    path: string,
    start: Nanos,
    size = this.view.open(path).size,
  ): Nanos {
    const planned = this.view.open(path);
    const bytes = Math.max(0, size - planned.syncedSize);
    planned.syncedSize += bytes;
    const end = this.occupyDevice(start, bytes);
    this.whileAlive(start, () => {
      this.onActivity?.({ kind: "sync", by, path, bytes, start, end });
      this.flush({ file: this.cache.open(path), size, start: end - syncTime(bytes), end });
    });
    return end;
  }

  /** Once begun it is the kernel's work, which the process's death does not stop. */
  private flush(flush: Flush): void {
    const { file, size, end } = flush;
    const names = new Map(this.cache.files);
    this.flushes.add(flush);
    this.scheduler.at(end, () => {
      if (!this.flushes.delete(flush)) return;
      this.committedNames = names;
      file.syncedSize = Math.max(file.syncedSize, size);
    });
  }

  private writeBack(): void {
    const { now } = this.scheduler;
    for (const [path, file] of this.cache.files) {
      const bytes = file.size - file.syncedSize;
      if (bytes === 0) continue;
      const end = this.occupyDevice(now, bytes);
      this.onActivity?.({ kind: "sync", by: "kernel", path, bytes, start: now, end });
      this.flush({ file, size: file.size, start: end - syncTime(bytes), end });
    }
  }

  /** Returns when the sync will end. The device takes one at a time, so a large one delays the next. */
  private occupyDevice(from: Nanos, bytes: number): Nanos {
    return (this.deviceFreeAt = Math.ceil(Math.max(from, this.deviceFreeAt) + syncTime(bytes)));
  }

  private whileAlive(time: Nanos, action: () => void): void {
    const { kills } = this;
    this.scheduler.at(time, () => {
      if (this.kills === kills) action();
    });
  }
}

function syncTime(bytes: number): Nanos {
  return DISK.sync + bytes * DISK.deviceByte;
}
