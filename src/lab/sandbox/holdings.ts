import type { Config } from "../../engine/config/settings";
import type { Files, MemoryFile } from "../../engine/persistence/file-system";
import type { World } from "../world";
import { currentFiles, dumpOf, filesHolding, lastingFiles } from "./data-files";

/** How a sandbox's servers become files and undo points, and come back from them. */
export interface Holdings {
  /** Why the files cannot be used at all. */
  failure(world: World): Error | undefined;
  lastingFiles(world: World): Map<string, MemoryFile>;
  download(world: World): Files;
  capture(world: World): Uint8Array;
  /** The files that start the sandbox with what was captured, or empty. */
  filesHolding(world: World, captured: Uint8Array | undefined, changes?: Partial<Config>): Files;
}

/** Its undo point is an RDB. */
export const ONE_SERVER: Holdings = {
  failure: ({ home }) => home.startFailure,
  lastingFiles: ({ home }) => lastingFiles(home),
  download: ({ home }) => currentFiles(home),
  capture: ({ home }) => dumpOf(home.server),
  filesHolding: ({ home }, rdb, changes) => filesHolding(home, rdb, changes),
};
