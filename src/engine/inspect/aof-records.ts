import { type Bytes, upperCase } from "../../common/bytes";
import { AofReader } from "../persistence/aof/records";
import { FileError } from "../persistence/file-error";

const NOT_WRITES = ["SELECT", "MULTI", "EXEC"];

export interface AofRecord {
  readonly kind: "command" | "annotation" | "torn" | "unreadable";
  readonly start: number;
  readonly end: number;
  readonly argv: readonly Bytes[];
}

/** From `start`, which is where a record begins. One that is not whole runs to the end of the bytes. */
export function* aofRecords(bytes: Uint8Array, start: number): Generator<AofRecord, void, void> {
  const reader = new AofReader(bytes, start);
  try {
    for (; !reader.done; start = reader.offset) {
      const argv = reader.next();
      if (!argv) return yield { kind: "torn", start, end: bytes.length, argv: [] };
      yield { kind: argv.length > 0 ? "command" : "annotation", start, end: reader.offset, argv };
    }
  } catch (thrown) {
    if (!(thrown instanceof FileError)) throw thrown;
    yield { kind: "unreadable", start, end: bytes.length, argv: [] };
  }
}

export function countWrites(bytes: Uint8Array, start = 0): number {
  let count = 0;
  for (const { kind, argv } of aofRecords(bytes, start)) {
    if (kind === "command" && !NOT_WRITES.includes(upperCase(argv[0]))) count++;
  }
  return count;
}
