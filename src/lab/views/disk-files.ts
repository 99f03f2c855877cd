import { fromArray, toText } from "../../common/bytes";
import {
  EMPTY_MANIFEST,
  type Manifest,
  parseManifest,
} from "../../engine/persistence/aof/manifest";
import { FileError } from "../../engine/persistence/file-error";
import { SETTINGS_PATH } from "../../sim/settings-file";
import type { DiskHistory } from "../observers/disk";

const FILES_SHOWN = 12;
/** In the order in which files are listed. */
const ROLES = [
  "manifest",
  "base",
  "increment",
  "history",
  "snapshot",
  "temporary",
  "unused",
  "settings",
] as const;

export type FileRole = (typeof ROLES)[number];

export interface FileView {
  readonly path: string;
  /** Without its folder, and without the stem that an AOF's files share. */
  readonly name: string;
  readonly role: FileRole;
  readonly size: number;
  readonly syncedSize: number;
  readonly tornBytes: number;
  /** Whether a start would load it. */
  readonly loaded: boolean;
}

export interface FilesView {
  readonly files: readonly FileView[];
  readonly moreFiles: number;
}

/** The files as a new process would find them. Their roles come from the manifest on disk. */
export function diskFiles({ cast, tears }: DiskHistory): FilesView {
  const { server, disk, chronicle, sim } = cast.redis;
  const { aof, snapshots } = server.persistence;
  const { folder } = aof;
  const manifestPath = folder.pathOf(`${folder.stem}.manifest`);
  const { base, history, increments } = readManifest(disk.cache.files.get(manifestPath)?.content);
  const roles = new Map<string, FileRole>([
    [SETTINGS_PATH, "settings"],
    [snapshots.path, "snapshot"],
    [manifestPath, "manifest"],
  ]);
  for (const { name } of history) roles.set(folder.pathOf(name), "history");
  for (const { name } of increments) roles.set(folder.pathOf(name), "increment");
  if (base) roles.set(folder.pathOf(base.name), "base");
  const saving = (chronicle.save?.end ?? 0) > sim.scheduler.now;
  const loadedRoles = aof.state === "on" ? ["manifest", "base", "increment"] : ["snapshot"];

  const files = Array.from(disk.cache.files, ([path, file]): FileView => {
    const { size, syncedSize } = file;
    const role = roles.get(path) ?? (saving ? "temporary" : "unused");
    const name = path.slice(path.lastIndexOf("/") + 1).replace(`${folder.stem}.`, "");
    const tornBytes = size - (tears.get(file) ?? size);
    return { path, name, role, size, syncedSize, tornBytes, loaded: loadedRoles.includes(role) };
  });
  files.sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role));
  return { files: files.slice(0, FILES_SHOWN), moreFiles: Math.max(0, files.length - FILES_SHOWN) };
}

function readManifest(content: Uint8Array | undefined): Manifest {
  try {
    return content ? parseManifest(toText(fromArray(content))) : EMPTY_MANIFEST;
  } catch (thrown) {
    if (thrown instanceof FileError) return EMPTY_MANIFEST;
    throw thrown;
  }
}
