import type { Nanos } from "../../common/time";
import type { Files, MemoryFile } from "../../engine/persistence/file-system";
import type { StoreState, UndoPoint } from "./protocol";

export interface Snapshot extends UndoPoint {
  /** For several nodes, a zip of their disks. Absent while it is only in storage, so that start-up need not read it. */
  readonly rdb?: Uint8Array;
}

/** What the sandbox's clock read at one real instant. Both are Unix milliseconds. */
export interface ClockReading {
  readonly wallMs: number;
  readonly realMs: number;
}

export interface SandboxImage<File> {
  /** The run that made it, named by its epoch, and how far that run had come. */
  readonly run: number;
  readonly time: Nanos;
  readonly clock: ClockReading;
  readonly files: ReadonlyMap<string, File>;
  readonly snapshots: readonly Snapshot[];
}

export type StoredSandbox = SandboxImage<Uint8Array>;
export type LiveSandbox = SandboxImage<MemoryFile>;

/** Where the sandbox outlives its tab. A store that fails says so in `state`, and does not throw. */
export interface Store {
  readonly state: StoreState;
  readonly hasSetAside: boolean;
  /** Tries to become the one writer, and reads what is stored whether or not it has. */
  open(options: { readonly takeOver: boolean }): Promise<StoredSandbox | undefined>;
  /** These are the files that `open` gave, so they need not be written again. */
  recognise(files: LiveSandbox["files"]): void;
  /** Resolves once this image or a later one is stored, or cannot be. */
  save(image: LiveSandbox): Promise<void>;
  /** Resolves once the latest save has gone on for too long to hold up the page. */
  patience(): Promise<void>;
  /** Lets the next save try storage that was full. */
  retry(): void;
  /** Stops writing, for another tab's sake. */
  standDown(): void;
  /** Throws if it is no longer there. */
  readSnapshot(takenMs: number): Promise<Uint8Array>;
  /** Leaves what is stored as it is, for download, and goes on in a fresh place. */
  setAside(): Promise<void>;
  readSetAside(): Promise<Files>;
  discardSetAside(): Promise<void>;
}

/** For a lab that has nowhere to keep anything. */
export const NO_STORE: Store = {
  state: "blocked",
  hasSetAside: false,
  open: () => Promise.resolve(undefined),
  recognise: () => undefined,
  save: () => Promise.resolve(),
  patience: () => new Promise(() => undefined),
  retry: () => undefined,
  standDown: () => undefined,
  readSnapshot: () => Promise.reject(new Error("This lab has no storage.")),
  setAside: () => Promise.resolve(),
  readSetAside: () => Promise.resolve(new Map()),
  discardSetAside: () => Promise.resolve(),
};
