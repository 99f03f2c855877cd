import { DiskError } from "./disk";

/** Whole files by path: what a run starts from, and what can be stored or downloaded. */
export type Files = ReadonlyMap<string, Uint8Array>;

export type FileChange =
  | { readonly kind: "create" | "remove"; readonly path: string }
  | { readonly kind: "append"; readonly path: string; readonly bytes: Uint8Array }
  | { readonly kind: "truncate"; readonly path: string; readonly size: number }
  | { readonly kind: "rename"; readonly path: string; readonly to: string };

/** Doubling would leave a large file with as much unused room as it has bytes. */
const GROWTH = 1.5;

/** A file only grows, and keeps its identity when renamed. Cutting it short makes a new one. */
export class MemoryFile {
  size = 0;
  /** The rest is only in the page cache. */
  syncedSize = 0;
  private buffer: Uint8Array;

  constructor(content: Uint8Array = new Uint8Array(0)) {
    this.buffer = content;
    this.size = this.syncedSize = content.length;
  }

  /** A view, which later appends leave as it is. */
  get content(): Uint8Array {
    return this.buffer.subarray(0, this.size);
  }

  append(bytes: Uint8Array): void {
    const size = this.size + bytes.length;
    if (size > this.buffer.length) {
      const larger = new Uint8Array(Math.max(size, Math.floor(GROWTH * this.buffer.length)));
      larger.set(this.content);
      this.buffer = larger;
    }
    this.buffer.set(bytes, this.size);
    this.size = size;
  }

  /** Appends without a copy. `content` is another file's, and starts with all of this one. */
  growInto(content: Uint8Array): void {
    this.buffer = content;
    this.size = content.length;
  }

  cutTo(size: number): MemoryFile {
    const cut = new MemoryFile(this.content.subarray(0, size));
    cut.syncedSize = Math.min(cut.size, this.syncedSize);
    return cut;
  }
}

/** Files in memory. Folders are only the prefixes of their paths. */
export class FileSystem {
  readonly files: Map<string, MemoryFile>;

  constructor(files: Iterable<readonly [string, Uint8Array]> = []) {
    this.files = new Map(Array.from(files, ([path, content]) => [path, new MemoryFile(content)]));
  }

  get contents(): Files {
    return new Map(Array.from(this.files, ([path, file]) => [path, file.content]));
  }

  open(path: string): MemoryFile {
    const file = this.files.get(path);
    if (!file) throw new DiskError("No such file or directory");
    return file;
  }

  apply(change: FileChange): void {
    const { files } = this;
    const { path } = change;
    switch (change.kind) {
      case "create":
        files.set(path, new MemoryFile());
        break;
      case "append":
        this.open(path).append(change.bytes);
        break;
      case "truncate":
        files.set(path, this.open(path).cutTo(change.size));
        break;
      case "rename": {
        const file = this.open(path);
        files.delete(path);
        files.set(change.to, file);
        break;
      }
      case "remove":
        files.delete(path);
    }
  }
}
