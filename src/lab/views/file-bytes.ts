import { type Bytes, fromArray } from "../../common/bytes";
import { type AofRecord, aofRecords } from "../../engine/inspect/aof-records";
import type { MemoryFile } from "../../engine/persistence/file-system";
import { annotateRdb, type Span, type SpanKind } from "../../engine/persistence/rdb/annotate";
import { MAGIC } from "../../engine/persistence/rdb/format";
import type { DiskHistory } from "../observers/disk";
import { type CommandExcerpt, excerptCommand } from "./steps";

const PAGE_SIZES = { rdb: 384, aof: 768, text: 2048 };
/** A piece this short is shown whole, even where it crosses the edge of the page. */
const UNBROKEN_BYTES = 128;
const BYTES_BETWEEN_LANDMARKS = 4096;

export type FileFormat = keyof typeof PAGE_SIZES;

export interface BytesQuery {
  readonly side: number;
  readonly path: string;
  /** `end` follows a file as it grows. */
  readonly offset: number | "end";
}

export interface Piece extends Omit<Span, "kind"> {
  readonly kind: SpanKind | AofRecord["kind"] | "line";
  /** Those of its bytes that are on this page, which start at `shownFrom`. */
  readonly bytes: Bytes;
  readonly shownFrom: number;
  readonly command?: CommandExcerpt;
}

export interface BytesView {
  readonly path: string;
  readonly format: FileFormat;
  readonly size: number;
  readonly syncedSize: number;
  readonly from: number;
  readonly pageSize: number;
  readonly pieces: readonly Piece[];
}

type Stretch = Omit<Piece, "bytes" | "shownFrom">;

/** One page of a file, cut into pieces that each have a meaning. */
export function fileBytes(history: DiskHistory, query: BytesQuery): BytesView | undefined {
  const { path, offset } = query;
  const file = history.cast.redis.disk.cache.files.get(path);
  if (!file) return undefined;
  const { content, size, syncedSize } = file;
  const format = formatOf(path, content);
  const pageSize = PAGE_SIZES[format];
  const from = offset === "end" || offset >= size ? Math.max(0, size - pageSize) : offset;
  const to = Math.min(size, from + pageSize);
  const stretches =
    format === "text" ? lines(content, from, to) : records(history, file, format, from, to);
  const pieces = stretches.map((stretch): Piece => {
    const { start, end } = stretch;
    const whole = end - start <= UNBROKEN_BYTES;
    const shownFrom = whole ? start : Math.max(start, from);
    const bytes = fromArray(content, shownFrom, whole ? end : Math.min(end, to));
    return { ...stretch, shownFrom, bytes };
  });
  return { path, format, size, syncedSize, from, pageSize, pieces };
}

function formatOf(path: string, content: Uint8Array): FileFormat {
  if (fromArray(content.subarray(0, MAGIC.length)) === MAGIC) return "rdb";
  return /\.(manifest|conf|tmp)$/.test(path) ? "text" : "aof";
}

function records(
  history: DiskHistory,
  file: MemoryFile,
  format: FileFormat,
  from: number,
  to: number,
): Stretch[] {
  const { content } = file;
  const landmarks = history.landmarks.get(file) ?? { rdb: [], aof: [] };
  history.landmarks.set(file, landmarks);
  if (format === "aof") return commands(content, 0, from, to, landmarks.aof);
  // An AOF from before Redis 7.0 goes on with commands where its RDB ends.
  return annotateRdb(content, from, to, landmarks.rdb).flatMap((span) =>
    span.kind === "trailing" ? commands(content, span.start, from, to, landmarks.aof) : span,
  );
}

/** A command can be found only by reading all before it, so `landmarks` remembers where some start. */
function commands(
  content: Uint8Array,
  first: number,
  from: number,
  to: number,
  landmarks: number[],
): Stretch[] {
  const found: Stretch[] = [];
  const nearest = landmarks.findLast((offset) => offset <= from) ?? first;
  for (const { kind, start, end, argv } of aofRecords(content, nearest)) {
    if (start - (landmarks.at(-1) ?? 0) >= BYTES_BETWEEN_LANDMARKS) landmarks.push(start);
    if (end > from) found.push({ kind, start, end, command: excerptCommand(argv) });
    if (end >= to) break;
  }
  return found;
}

function lines(content: Uint8Array, from: number, to: number): Stretch[] {
  const text = fromArray(content, from, to);
  return Array.from(text.matchAll(/[^\n]*\n|[^\n]+/g), ({ 0: line, index }) => ({
    kind: "line",
    start: from + index,
    end: from + index + line.length,
  }));
}
