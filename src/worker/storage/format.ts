// The stored form of the sandbox, as docs/storage.md describes it.
import type { IDBPDatabase } from "idb";
import * as v from "valibot";
import { concatArrays } from "../../common/bytes";
import { UNDO_REASONS } from "../../lab/sandbox/protocol";

export const FORMAT = 1;
export const RECORDS = "records";
export const HEADER_KEY = "header";
/** An append rewrites one page at most, however many writes came before it. */
export const PAGE_BYTES = 32 * 1024;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const instant = v.pipe(v.number(), v.finite());
/** Its pages are stored under the keys `[blob, 0]`, `[blob, 1]` and so on. */
const blobFields = { blob: count, bytes: count };

const headerSchema = v.object({
  format: v.literal(FORMAT),
  /** Counts the saves, so that a writer can tell whether anyone else has made one. */
  revision: count,
  run: count,
  time: count,
  clock: v.object({ wallMs: count, realMs: instant }),
  files: v.array(v.object({ path: v.string(), ...blobFields })),
  snapshots: v.array(
    v.object({
      takenMs: count,
      reason: v.picklist(UNDO_REASONS),
      keys: count,
      libraries: v.optional(count),
      ...blobFields,
    }),
  ),
});

export type Header = v.InferOutput<typeof headerSchema>;

export interface StoredBlob {
  readonly blob: number;
  readonly bytes: number;
}

export type Database = IDBPDatabase;

/** What is stored is not what this version of the lab writes. */
export class UnreadableError extends Error {}

export function parseHeader(record: unknown): Header {
  if (v.is(headerSchema, record)) return record;
  throw new UnreadableError("The stored header is damaged, or of another format.");
}

export function pagesOf(blob: number): IDBKeyRange {
  return IDBKeyRange.bound([blob, 0], [blob, Infinity]);
}

export function joinPages(pages: readonly unknown[], { bytes }: StoredBlob): Uint8Array {
  const isWhole = (page: unknown, index: number): page is Uint8Array =>
    page instanceof Uint8Array && page.length === Math.min(PAGE_BYTES, bytes - index * PAGE_BYTES);
  if (pages.length === Math.ceil(bytes / PAGE_BYTES) && pages.every(isWhole)) {
    return concatArrays(pages);
  }
  throw new UnreadableError("Part of a stored file is missing or damaged.");
}
