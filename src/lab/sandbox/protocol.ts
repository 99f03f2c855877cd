// What a page and a lab say to each other about the sandbox's data.

export const UNDO_REASONS = [
  "flushall",
  "flushdb",
  "functionFlush",
  "eviction",
  "reset",
  "import",
  "fork",
  "takeOver",
  "undo",
  "removeNode",
  "replicaof",
] as const;

export type UndoReason = (typeof UNDO_REASONS)[number];

/** All the data, as it was just before something replaced or emptied it. */
export interface UndoPoint {
  /** In real Unix milliseconds. No two points share one, so it also names the point. */
  readonly takenMs: number;
  readonly reason: UndoReason;
  readonly keys: number;
  /** Of functions. Absent means none. */
  readonly libraries?: number;
  readonly bytes: number;
}

export type DataRequest =
  /** `rdb` is of version 10, as `encodeRdb` writes it. The settings are kept. */
  | { readonly type: "import"; readonly rdb: Uint8Array }
  | { readonly type: "undo" | "forget"; readonly takenMs: number }
  /** `reconnect` takes over from another tab, or tries storage again after it has failed. */
  | { readonly type: "reset" | "reconnect" | "discardSetAside" };

/** Whether the sandbox's files are reaching the browser's storage. `elsewhere` is another tab. */
export type StoreState = "saved" | "saving" | "elsewhere" | "blocked" | "full" | "dropped";

export interface StorageStatus {
  readonly store: StoreState;
  /** How the server puts its data in those files. */
  readonly persistence: "aof" | "snapshots" | "off";
  /** Whether the server holds changes that are in no file that its next start would read. */
  readonly unsaved: boolean;
  /** Of several nodes, the one that `persistence` and `unsaved` are a warning about. */
  readonly node?: string;
  /** Whether the consoles are on a scratch branch, whose writes are not stored. */
  readonly scratch: boolean;
  /** A library of functions counts as one. */
  readonly hasKeys: boolean;
  /** Newest first. */
  readonly undo: readonly UndoPoint[];
  /** Whether there is stored data that could not be read, and waits to be downloaded. */
  readonly setAside: boolean;
}
