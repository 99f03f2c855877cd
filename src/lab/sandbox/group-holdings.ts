import { unzipSync, zipSync } from "fflate";
import { concatArrays, toArray } from "../../common/bytes";
import type { Files } from "../../engine/persistence/file-system";
import type { RedisProcess } from "../../sim/process";
import { SETTINGS_PATH } from "../../sim/settings-file";
import type { World } from "../world";
import { currentFiles, dumpOf, filesHolding, lastingFiles } from "./data-files";
import type { Holdings } from "./holdings";

function inFolders<File>(
  { nodes }: World,
  diskOf: (node: RedisProcess) => Iterable<readonly [string, File]>,
): Map<string, File> {
  return new Map(
    nodes.flatMap((node) =>
      Array.from(diskOf(node), ([path, file]) => [`${node.name}/${path}`, file] as const),
    ),
  );
}

/** A running node gives the data in its memory. A stopped one has only its disk. */
function upToDate(world: World, dataOf: (node: RedisProcess) => Files): Files {
  return inFolders(world, (node) => {
    const disk = Array.from(lastingFiles(node), ([path, file]) => [path, file.content] as const);
    if (!node.server.running || node.server.mode?.name === "sentinel") return disk;
    return [...disk.filter(([path]) => path.endsWith(".conf")), ...dataOf(node)];
  });
}

/**
 * An undo point is a zip of every disk, settings included: data put back on nodes whose roles had
 * changed since would be lost again at the next sync.
 */
export const GROUP: Holdings = {
  // A node that cannot load its files stays down, and keeps them.
  failure: () => undefined,
  lastingFiles: (world) => inFolders(world, lastingFiles),
  download: (world) => upToDate(world, currentFiles),
  capture(world) {
    const files = upToDate(world, (node) => filesHolding(node, dumpOf(node.server)));
    return zipSync(Object.fromEntries(files), { level: 0 });
  },
  filesHolding(_, captured, changes = {}) {
    const lines = Object.entries(changes).map(
      ([name, value]) => `${name} ${JSON.stringify(value)}\n`,
    );
    return new Map(
      Object.entries(captured ? unzipSync(captured) : {}).map(([path, content]) => {
        const isSettings = path.endsWith(`/${SETTINGS_PATH}`);
        return [path, isSettings ? concatArrays([content, toArray(lines.join(""))]) : content];
      }),
    );
  },
};
