// An import happens on a scratch server, so the sandbox gets all of a file or none of it.
import { type Bytes, concatArrays } from "../../common/bytes";
import type { Database } from "../../engine/keyspace/database";
import { SIMULATION_LIMITS } from "../../engine/limits";
import { encodeRdb } from "../../engine/persistence/rdb/write";
import { loadLua } from "../../engine/scripting/loader";
import { Server } from "../../engine/server/server";
import { StillHost } from "../../engine/still-host";
import { runCommandFile } from "./command-file";
import type { Findings, Imported, ImportOutcome, ImportRequest, ReportProgress } from "./protocol";
import { recognise, type Recognised } from "./recognise";
import { loadRedisFile } from "./redis-files";
import { Refused } from "./refused";
import { requireWithinLimit, sourceOf } from "./source";

const SEED = 1;
const PROGRESS_STEP = 0.01;

/** Turns whatever the user gave into one RDB and an account of it, or says why it cannot. */
export async function readImport(
  { files, nowMs }: ImportRequest,
  report: ReportProgress,
): Promise<ImportOutcome> {
  try {
    const recognised = await recognise(files.map(sourceOf));
    requireWithinLimit(recognised.sources);
    await loadLua();
    const server = new Server(new StillHost(SEED, nowMs, SIMULATION_LIMITS));
    const findings = await load(server, recognised, report);
    return { imported: { ...findings, ...takeData(server), unread: recognised.unread } };
  } catch (thrown) {
    if (thrown instanceof Refused) return { refusal: thrown.refusal };
    throw thrown;
  }
}

async function load(
  server: Server,
  { kind, sources }: Recognised,
  report: ReportProgress,
): Promise<Findings> {
  const total = sources.reduce((sum, { size }) => sum + size, 0);
  const all: Findings[] = [];
  let loaded = 0;
  let reported = 0;
  server.loading = kind !== "text";
  for (const source of sources) {
    try {
      const bytes = await source.read();
      const slices =
        kind === "text"
          ? runCommandFile(server, bytes)
          : loadRedisFile(server, source.path, bytes, source === sources.at(-1));
      let next = slices.next();
      for (; !next.done; next = slices.next()) {
        const progress = (loaded + next.value) / total;
        if (progress >= reported + PROGRESS_STEP) await report((reported = progress));
      }
      all.push(next.value);
    } catch (thrown) {
      throw Refused.about(source.path, thrown);
    }
    loaded += source.size;
  }
  server.loading = false;
  return kind === "parts" ? { format: "aof-parts", torn: all.at(-1)?.torn } : all[0];
}

function takeData(server: Server): Pick<Imported, "rdb" | "databases" | "libraries" | "expired"> {
  const expired = server.databases.reduce((sum, db) => sum + dropExpired(db), 0);
  const databases = server.databases
    .filter(({ values }) => values.size > 0)
    .map(({ id, values, deadlines }) => ({ db: id, keys: values.size, expiring: deadlines.size }));
  const libraries = [...server.functions.libraries.keys()];
  return { rdb: concatArrays(encodeRdb(server).chunks), databases, libraries, expired };
}

function dropExpired(db: Database): number {
  const due: Bytes[] = [];
  db.deadlines.observe(({ key, value }) => {
    if (value < db.server.nowMs) due.push(key);
  });
  for (const key of due) db.delete(key);
  return due.length;
}
