import type { Nanos } from "../../common/time";

/** The operating system refused. The message is its reason, as in "No space left on device". */
export class DiskError extends Error {}

/** Work that goes on outside the event loop, which looks at it from time to time. */
export interface BackgroundWork {
  readonly state: "running" | "done" | "failed";
  readonly error?: string;
}

/** What a forked child does: write a temporary file, sync it, and rename it to `path`. */
export interface ChildJob {
  readonly temporaryPath: string;
  readonly path: string;
  /** The data as it was at the fork. */
  readonly chunks: readonly Uint8Array[];
  /** The modelled CPU time that making the chunks takes the child. */
  readonly workTime: Nanos;
}

export interface Child extends BackgroundWork {
  readonly writtenBytes: number;
  /** Stops it where it is, leaving its temporary file. */
  kill(): void;
}

/**
 * A server's files, by paths relative to its working directory. Each call holds up the main thread
 * until it is done, and throws DiskError if it fails. Written bytes outlive the process, but only
 * synced bytes outlive a power cut. Arrays are never changed once handed over, in either direction.
 */
export interface Disk {
  /** Undefined if there is no such file. */
  size(path: string): number | undefined;
  read(path: string): Uint8Array;
  /** An empty file, in place of any other. Its folder is made if need be. */
  create(path: string): void;
  append(path: string, bytes: Uint8Array): void;
  truncate(path: string, size: number): void;
  /** Replaces any file at `to` in one step. Its folder is made if need be. */
  rename(from: string, to: string): void;
  /** A file that does not exist is no error. */
  remove(path: string): void;
  sync(path: string): void;
  /** Makes the names in the folder of `path` outlive a power cut. */
  syncFolder(path: string): void;
  syncInBackground(path: string): BackgroundWork;
  fork(job: ChildJob): Child;
}
