import type { BackgroundWork, Child, ChildJob, Disk } from "./disk";
import { type FileChange, type Files, FileSystem } from "./file-system";

/** A disk on which everything is done, and safe, at once. The simulator's builds on it. */
export class MemoryDisk implements Disk {
  /** The files as the process sees them. */
  view: FileSystem;

  constructor(files?: Files) {
    this.view = new FileSystem(files);
  }

  size(path: string): number | undefined {
    return this.view.files.get(path)?.size;
  }

  read(path: string): Uint8Array {
    return this.view.open(path).content;
  }

  create(path: string): void {
    this.change({ kind: "create", path });
  }

  append(path: string, bytes: Uint8Array): void {
    this.change({ kind: "append", path, bytes });
  }

  truncate(path: string, size: number): void {
    this.change({ kind: "truncate", path, size });
  }

  rename(from: string, to: string): void {
    this.change({ kind: "rename", path: from, to });
  }

  remove(path: string): void {
    this.change({ kind: "remove", path });
  }

  sync(path: string): void {
    const file = this.view.open(path);
    file.syncedSize = file.size;
  }

  syncFolder(_path: string): void {
    // Names need no syncing here.
  }

  syncInBackground(path: string): BackgroundWork {
    this.sync(path);
    return { state: "done" };
  }

  fork({ temporaryPath, path, chunks }: ChildJob): Child {
    this.create(temporaryPath);
    for (const chunk of chunks) this.append(temporaryPath, chunk);
    this.sync(temporaryPath);
    this.rename(temporaryPath, path);
    return { state: "done", writtenBytes: this.view.open(path).size, kill: () => undefined };
  }

  protected change(change: FileChange): void {
    this.view.apply(change);
  }
}
