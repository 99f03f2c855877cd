import { concatArrays, fromArray, toArray, toBytes, toText } from "../../common/bytes";
import { rewriteConfigFile } from "../../engine/config/rewrite";
import type { Config } from "../../engine/config/settings";
import { formatManifest, liveParts } from "../../engine/persistence/aof/manifest";
import type { Files, MemoryFile } from "../../engine/persistence/file-system";
import { encodeRdb } from "../../engine/persistence/rdb/write";
import { loadLua } from "../../engine/scripting/loader";
import type { Server } from "../../engine/server/server";
import type { RedisProcess } from "../../sim/process";
import { SETTINGS_PATH } from "../../sim/settings-file";

const TEMPORARY = /(?:^|\/)temp-[^/]*$|\.tmp$/;

export function hasData(server: Server): boolean {
  return server.keyCount > 0 || server.functions.libraries.size > 0;
}

/**
 * A start cannot wait for Lua, so it is fetched first if a file may hold a library. Each begins with
 * `#!`, which no form of saving disguises: LZF cannot shorten the first two bytes of a string.
 */
export async function prepareToLoad(files: Iterable<Uint8Array>): Promise<void> {
  const [hash, bang] = toArray("#!");
  for (const bytes of files) {
    for (let at = bytes.indexOf(hash); at >= 0; at = bytes.indexOf(hash, at + 1)) {
      if (bytes[at + 1] === bang) return loadLua();
    }
  }
}

export function dumpOf(server: Server): Uint8Array {
  return concatArrays(encodeRdb(server).chunks);
}

/** What a killed process would leave behind, less the temporary files, which no start reads. */
export function lastingFiles({ disk }: RedisProcess): Map<string, MemoryFile> {
  return new Map([...disk.cache.files].filter(([path]) => !TEMPORARY.test(path)));
}

/** A disk from which a server with this one's settings starts with the data of `rdb`, or with none. */
export function filesHolding(
  redis: RedisProcess,
  rdb: Uint8Array | undefined,
  changes: Partial<Config> = {},
): Files {
  const { server, disk } = redis;
  const files = new Map<string, Uint8Array>();
  if (disk.view.files.has(SETTINGS_PATH)) {
    // While a first AOF is being written, the file on disk still says that there is none.
    const text = toText(fromArray(disk.view.open(SETTINGS_PATH).content));
    const rewritten = rewriteConfigFile(
      text,
      { ...server.config, ...changes },
      server.acl.listForConfig(),
    );
    files.set(SETTINGS_PATH, toArray(toBytes(rewritten)));
  }
  if (!rdb) return files;
  if (server.config.appendonly) return new Map([...files, ...folderHolding(server, rdb)]);
  return files.set(server.persistence.snapshots.path, rdb);
}

/** A fresh snapshot and the AOF folder. With the AOF off its folder is stale, so one is made. */
export function currentFiles(redis: RedisProcess): Files {
  if (redis.startFailure) return redis.disk.cache.contents;
  const { server, disk } = redis;
  const { folder, state } = server.persistence.aof;
  const rdb = dumpOf(server);
  const names = [manifestName(server), ...liveParts(folder.manifest).map(({ name }) => name)];
  const paths = names.map((name) => folder.pathOf(name));
  const isLive = state === "on" && paths.every((path) => disk.view.files.has(path));
  const log = isLive
    ? paths.map((path) => [path, disk.view.open(path).content.slice()] as const)
    : folderHolding(server, rdb);
  return new Map([[server.persistence.snapshots.path, rdb], ...log]);
}

function folderHolding(server: Server, rdb: Uint8Array): Files {
  const { folder } = server.persistence.aof;
  const base = { name: `${folder.stem}.1.base.rdb`, sequence: 1 };
  const manifest = formatManifest({ base, history: [], increments: [] });
  return new Map([
    [folder.pathOf(manifestName(server)), toArray(toBytes(manifest))],
    [folder.pathOf(base.name), rdb],
  ]);
}

function manifestName({ persistence }: Server): string {
  return `${persistence.aof.folder.stem}.manifest`;
}
