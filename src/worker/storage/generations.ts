// A sandbox lives in the database with its name and the highest number. Setting data aside only
// starts the next one, so it needs no room, and works on a format that this code has never seen.
import { deleteDB, openDB, type OpenDBCallbacks } from "idb";
import * as v from "valibot";
import { concatArrays, toArray, toBytes } from "../../common/bytes";
import type { Files } from "../../engine/persistence/file-system";
import { type Database, HEADER_KEY, RECORDS } from "./format";

/** As much of a header as it takes to give files their names. */
const namesSchema = v.object({ files: v.array(v.object({ path: v.string(), blob: v.number() })) });

/** Oldest first. */
export async function listGenerations(sandbox: string): Promise<number[]> {
  const names = (await indexedDB.databases()).map(({ name = "" }) => name);
  return names
    .filter((name) => name.startsWith(`${sandbox}-`))
    .map((name) => Number(name.slice(sandbox.length + 1)))
    .filter(Number.isSafeInteger)
    .sort((a, b) => a - b);
}

/** Opens it at whatever IndexedDB version it has, and so never upgrades one. */
export function openGeneration(
  sandbox: string,
  generation: number,
  callbacks?: OpenDBCallbacks<unknown>,
): Promise<Database> {
  return openDB(`${sandbox}-${generation}`, undefined, {
    ...callbacks,
    upgrade: (database) => void database.createObjectStore(RECORDS),
  });
}

export async function deleteGenerations(
  sandbox: string,
  generations: readonly number[],
): Promise<void> {
  await Promise.all(generations.map((generation) => deleteDB(`${sandbox}-${generation}`)));
}

/** Every record as a file, in a folder for each generation. Pages are joined back into their files. */
export async function salvage(sandbox: string, generations: readonly number[]): Promise<Files> {
  const parts = new Map<string, Uint8Array[]>();
  for (const generation of generations) {
    const database = await openGeneration(sandbox, generation);
    for (const store of database.objectStoreNames) {
      const keys = await database.getAllKeys(store);
      const records: unknown[] = await database.getAll(store);
      const header = records[keys.indexOf(HEADER_KEY)];
      const named = v.is(namesSchema, header) ? header.files : [];
      for (const [index, key] of keys.entries()) {
        const record = records[index];
        const id: unknown = Array.isArray(key) ? key[0] : key;
        const isBinary = record instanceof Uint8Array;
        const name =
          named.find(({ blob }) => blob === id)?.path ??
          `${store}/${String(id)}.${isBinary ? "bin" : "json"}`;
        const path = `${generation}/${name}`;
        const pages = parts.get(path) ?? [];
        pages.push(isBinary ? record : toArray(toBytes(asJson(record))));
        parts.set(path, pages);
      }
    }
    database.close();
  }
  return new Map(Array.from(parts, ([path, pages]) => [path, concatArrays(pages)]));
}

function asJson(record: unknown): string {
  return JSON.stringify(record ?? null, undefined, 2);
}
