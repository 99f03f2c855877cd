// Reading a server's own files. Each loader yields its progress, from 0 to 1, and throws FileError.
import type { Bytes } from "../../common/bytes";
import { SECOND } from "../../common/time";
import { readPlace } from "../replication/saved-place";
import type { Server } from "../server/server";
import { liveParts } from "./aof/manifest";
import { replayAof } from "./aof/replay";
import { FileError } from "./file-error";
import { loadRdb, type RdbOptions } from "./rdb/read";

export type Loading = Generator<number, void>;

export function* loadSnapshot(server: Server, options?: RdbOptions): Loading {
  const start = server.clock.nanos();
  yield* loadBytes(server, read(server, server.persistence.snapshots.path), options);
  server.log("notice", `DB loaded from disk: ${secondsSince(server, start)} seconds`);
}

/** Also takes up the file's place in the replication stream. Redis: loadDataFromDisk, server.c. */
export function* loadSnapshotAtStart(server: Server): Loading {
  const { replication } = server;
  const fields = new Map<Bytes, Bytes>();
  const expired: { db: number; key: Bytes }[] = [];
  const onExpired = (db: number, key: Bytes): unknown =>
    fields.size > 0 && expired.push({ db, key });
  yield* loadSnapshot(server, { fields, onExpired });
  const place = readPlace(server, fields);
  if (!place) return;
  replication.restore(place);
  // Replicas that go on from that place still hold these keys.
  for (const { db, key } of expired) replication.feed(db, ["DEL", key]);
}

/** Swaps the data for a master's snapshot. Returns the database that its stream has selected. */
export function loadReceivedSnapshot(server: Server, bytes: Uint8Array): number {
  const fields = new Map<Bytes, Bytes>();
  reload(server, loadBytes(server, bytes, { fields }), true, server.config["replica-lazy-flush"]);
  return readPlace(server, fields)?.db ?? 0;
}

/** A replica keeps dead keys, since its master will send their DELs. */
function* loadBytes(server: Server, bytes: Uint8Array, options?: RdbOptions): Loading {
  const { persistence, replication } = server;
  const offsets = loadRdb(server, bytes, { keepExpired: !!replication.master, ...options });
  const { path } = persistence.snapshots;
  persistence.lastLoad = yield* reading(server, path, offsets, (at) => at / bytes.length);
}

/** Redis: loadAppendOnlyFiles, aof.c. */
export function* loadAppendOnlyFiles(server: Server): Loading {
  const { folder } = server.persistence.aof;
  const start = server.clock.nanos();
  const paths = liveParts(folder.manifest).map(({ name }) => folder.pathOf(name));
  const total = folder.bytes;
  let loaded = 0;
  for (const path of paths) {
    const bytes = read(server, path);
    let whole: number;
    try {
      whole = yield* reading(server, path, replayAof(server, bytes), (at) => (loaded + at) / total);
    } finally {
      server.propagation.discard();
    }
    if (whole < bytes.length) cutTornTail(server, path, whole, path === paths.at(-1));
    loaded += bytes.length;
  }
  if (paths.length === 0) return;
  server.persistence.aof.replayTime = server.clock.nanos() - start;
  server.log("notice", `DB loaded from append only file: ${secondsSince(server, start)} seconds`);
}

/**
 * Swaps the data for what `loading` reads. If that fails, the data stays as it was. Without `flush`
 * it adds to the data, and a failure leaves what had been added by then.
 */
export function reload(server: Server, loading: Loading, flush = true, lazily = false): void {
  server.tracking.flushed();
  const before = server.databases.map(({ values, deadlines }) => ({ values, deadlines }));
  const libraries = [...server.functions.libraries.values()];
  if (flush) {
    for (const db of server.databases) db.flush(lazily);
    server.functions.clear();
  }
  try {
    while (!loading.next().done);
  } catch (thrown) {
    if (!flush) throw thrown;
    for (const db of server.databases) {
      db.flush(false);
      db.adopt(before[db.id]);
    }
    server.functions.clear();
    server.functions.add(libraries);
    throw thrown;
  }
}

/** A crash can leave half a command at the very end. Anywhere else, something else has gone wrong. */
function cutTornTail(server: Server, path: string, offset: number, isLast: boolean): void {
  if (!isLast || !server.config["aof-load-truncated"]) {
    const advice = isLast ? "Set aof-load-truncated to yes to drop it" : "It is not the last file";
    const message = `${path} ends in the middle of a command, at byte ${offset}. ${advice}`;
    throw Object.assign(new FileError({ kind: "truncated", offset }, message), { file: path });
  }
  server.log("warning", `!!! Truncating the AOF ${path} at offset ${offset} !!!`);
  server.host.disk.truncate(path, offset);
  server.log("warning", "AOF loaded anyway because aof-load-truncated is enabled");
}

function read({ host: { disk } }: Server, name: string): Uint8Array {
  if (disk.size(name) !== undefined) return disk.read(name);
  throw new FileError({ kind: "missing-file", name }, `The file ${name} is missing`);
}

/** While a file is read, no key expires. */
function* reading<Result>(
  server: Server,
  path: string,
  offsets: Generator<number, Result>,
  progressAt: (offset: number) => number,
): Generator<number, Result> {
  server.loading = true;
  try {
    for (let next = offsets.next(); ; next = offsets.next()) {
      if (next.done) return next.value;
      yield progressAt(next.value);
    }
  } catch (thrown) {
    if (thrown instanceof FileError) thrown.file = path;
    throw thrown;
  } finally {
    server.loading = false;
    server.memory.settle();
  }
}

function secondsSince({ clock }: Server, start: number): string {
  return ((clock.nanos() - start) / SECOND).toFixed(3);
}
