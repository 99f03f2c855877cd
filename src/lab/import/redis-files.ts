import { fromArray } from "../../common/bytes";
import { replayCommands } from "../../engine/persistence/aof/replay";
import { FileError } from "../../engine/persistence/file-error";
import { loadRdb } from "../../engine/persistence/rdb/read";
import type { Server } from "../../engine/server/server";
import type { Findings } from "./protocol";
import { Refused } from "./refused";
import { headOf } from "./source";

const STARTS_AS_RDB = /^[\xbb-\xff\0]*R/;
const BLANK = /^[\0\t\n\r ]*$/;
const MOST_PADDING_BYTES = 4096;
/** The byte before a fault, and the one at it. */
const STRAY_SPACE = /^\r|[\n\r ]$/;
const LAST_ASCII = 0x7f;

/**
 * Loads an RDB, an AOF, or the one followed by the other, and yields the offset reached. Expired keys
 * are kept, since later commands may need them. Only the last file of a log may end in a torn write.
 */
export function* loadRedisFile(
  server: Server,
  file: string,
  bytes: Uint8Array,
  isLast: boolean,
): Generator<number, Findings> {
  const rdb = STARTS_AS_RDB.test(headOf(bytes))
    ? yield* loadRdb(server, bytes, { keepExpired: true })
    : undefined;
  const rdbVersion = rdb?.version;
  if (rdb && isPadding(bytes.subarray(rdb.end))) return { format: "rdb", rdbVersion };

  const offset = yield* replay(server, bytes, rdb?.end ?? 0);
  const format = rdb ? "aof-preamble" : "aof";
  if (offset === bytes.length) return { format, rdbVersion };
  if (!isLast) throw new Refused({ problem: { kind: "truncated", offset: bytes.length } });
  return { format, rdbVersion, torn: { file, offset, bytes: bytes.length - offset } };
}

function* replay(server: Server, bytes: Uint8Array, start: number): Generator<number, number> {
  try {
    return yield* replayCommands(server, bytes, start);
  } catch (thrown) {
    if (!(thrown instanceof FileError) || thrown.problem.kind !== "corrupt") throw thrown;
    // An editor changes the ends of lines, or puts a byte order mark in front.
    const { offset } = thrown.problem;
    const edited =
      STRAY_SPACE.test(fromArray(bytes.subarray(offset - 1, offset + 1))) || bytes[0] > LAST_ASCII;
    throw edited ? new Refused({ problem: { kind: "text-mode" } }) : thrown;
  }
}

function isPadding(bytes: Uint8Array): boolean {
  return bytes.length <= MOST_PADDING_BYTES && BLANK.test(fromArray(bytes));
}
