// Why an RDB is refused, in words that say what to do about it.
import { type Bytes, fromArray } from "../../../common/bytes";
import { quote } from "../../../common/quoting";
import { describeLimit, type Limits } from "../../limits";
import { BLOOM_TYPE } from "../../modules/bloom/filter";
import type { Uint64 } from "../../structures/stream-id";
import { FileError } from "../file-error";
import { LATEST_VERSION, moduleTypeOf } from "./format";

export const BLOOM_ADVICE = "the Bloom module is off; start the server with --bloom";

const QUOTED_KEY_BYTES = 80;
const SNIFFED_BYTES = 256;
/** The magic in UTF-16, behind a byte-order mark, or with the next byte turned into UTF-8. */
const REENCODED =
  /^(\xff\xfe|\xfe\xff)?\0?R\0E\0D\0I\0S|^\xef\xbb\xbfREDIS\d|^REDIS\d{4}(\xc3[\xb4-\xbf]|\xef\xbf\xbd)/;
/** The length of "redis-bits" happens to be a line feed, so any change of line endings shows here. */
const NEW_LINE_ENDINGS = /\r\n?redis-bits/;

export function truncated(offset: number): FileError {
  const message = `The RDB data is cut short: it ends at byte ${offset}, before its last record`;
  return new FileError({ kind: "truncated", offset }, message);
}

export function corrupt(offset: number, fault: string): FileError {
  const message = `The RDB data is damaged at byte ${offset}: ${fault}`;
  return new FileError({ kind: "corrupt", offset }, message);
}

export function absurdLength(offset: number, length: Uint64): FileError {
  const message = `The RDB data is damaged at byte ${offset}: it claims an impossible length of ${length}`;
  return new FileError({ kind: "absurd-length", offset }, message);
}

export function overLimit(limits: Limits, limit: keyof Limits): FileError {
  return new FileError({ kind: "over-limit" }, describeLimit(limits, limit));
}

export function wrongChecksum(): FileError {
  const message = "The RDB checksum is wrong: the file has changed since it was saved";
  return new FileError({ kind: "checksum" }, message);
}

export function laterVersion(version: number): FileError {
  const message = `RDB version ${version} is from a later Redis; Redis Lab reads up to version ${LATEST_VERSION}`;
  return new FileError({ kind: "later-version", version }, message);
}

export function noSuchDatabase(db: number, databases: number): FileError {
  const message = `The file uses database ${db}, but this server has only ${databases} databases`;
  return new FileError({ kind: "database", db, databases }, message);
}

export function hasFieldExpiry(name: Bytes): FileError {
  const [key, redisVersion] = [quoteKey(name), "7.4"];
  return new FileError(
    { kind: "later-feature", feature: "hash-field-expiry", key, redisVersion },
    `The key ${key} uses hash-field expiry, which came with Redis ${redisVersion}; Redis Lab follows 7.0`,
  );
}

export function needsModule(id: Uint64, name?: Bytes): FileError {
  const type = moduleTypeOf(id).name;
  const module = type === BLOOM_TYPE ? `${type} in an unknown version` : type;
  const key = name === undefined ? undefined : quoteKey(name);
  const holder = key === undefined ? "The file" : `The key ${key}`;
  const message = `${holder} holds data of the module type ${module}, which Redis Lab lacks`;
  return new FileError({ kind: "module", module: type, key }, message);
}

export function bloomIsOff(name: Bytes): FileError {
  const key = quoteKey(name);
  return new FileError(
    { kind: "module", module: BLOOM_TYPE, key },
    `The key ${key} holds a Bloom filter (${BLOOM_TYPE}), but ${BLOOM_ADVICE}`,
  );
}

export function notRdb(bytes: Uint8Array): FileError {
  const looksLike = sniff(headOf(bytes));
  const reason = {
    empty: "it is empty",
    gzip: "it is compressed with gzip, so unpack it first",
    zip: "it is a zip archive, so unpack it first",
    text: "it is text",
    unknown: 'it does not start with "REDIS" and a version',
  }[looksLike];
  return new FileError({ kind: "not-rdb", looksLike }, `This is not an RDB file: ${reason}`);
}

/** An editor, FTP or Git that takes a file for text damages it in ways that can be recognised. */
export function blameTextMode(bytes: Uint8Array, error: FileError): FileError {
  const head = headOf(bytes);
  const symptoms = ["truncated", "corrupt", "absurd-length", "checksum", "not-rdb"];
  const converted =
    REENCODED.test(head) || (head.startsWith("REDIS") && NEW_LINE_ENDINGS.test(head));
  if (!converted || !symptoms.includes(error.problem.kind)) return error;
  const message =
    "The RDB file was converted as if it were text, which changed its bytes; copy the original again as binary";
  return new FileError({ kind: "text-mode" }, message);
}

function headOf(bytes: Uint8Array): Bytes {
  return fromArray(bytes.subarray(0, SNIFFED_BYTES));
}

function sniff(head: Bytes): "empty" | "gzip" | "zip" | "text" | "unknown" {
  if (head === "") return "empty";
  if (head.startsWith("\x1f\x8b")) return "gzip";
  if (head.startsWith("PK\x03\x04")) return "zip";
  return /^[\t\n\r -\xff]*$/.test(head) ? "text" : "unknown";
}

function quoteKey(key: Bytes): string {
  return quote(key.slice(0, QUOTED_KEY_BYTES));
}
