// Says what each byte of an RDB file is for, by listening to the loader's own parser.
import { type Bytes, fromArray } from "../../../common/bytes";
import { expandLzf } from "../../../common/lzf";
import type { Int64 } from "../../../common/numbers";
import type { Limits } from "../../limits";
import { Meter } from "../../work";
import { FileError, type FileProblem } from "../file-error";
import { checkIntset, Malformed, toListpack } from "./blocks";
import { RdbType, type SpanKind } from "./format";
import { RdbInput, type StoredAs } from "./input";
import { parseHeader, parseRecord } from "./parse-file";

export type { SpanKind } from "./format";

const PREVIEW_BYTES = 64;
const PREVIEW_ITEMS = 16;
/** A larger block is labelled without being opened. */
const MAX_OPENED_BYTES = 64 * 1024;
const BYTES_BETWEEN_LANDMARKS = 16 * 1024;
const NOTHING = new Uint8Array(0);
/** Nothing is built, so nothing is too large. */
const NO_LIMITS: Limits = {
  valueBytes: Infinity,
  replyBytes: Infinity,
  generatedElements: Infinity,
  dataBytes: Infinity,
  keys: Infinity,
};

export interface Span {
  readonly kind: SpanKind;
  readonly start: number;
  /** Not included. */
  readonly end: number;
  /** A number in digits, a type's name, or the first 64 bytes of a string once it is decoded. */
  readonly value?: Bytes;
  /** How a string is stored, if not as its own bytes. */
  readonly storedAs?: StoredAs;
  /** The first 16 entries of a listpack, an intset, a ziplist or a zipmap. */
  readonly items?: readonly Bytes[];
  /** Why the rest is `unreadable`. */
  readonly problem?: FileProblem;
}

/**
 * The spans that overlap the bytes from `from` up to `to`: in order, with no gaps, and not cut to fit.
 *
 * A record can be found only by passing all before it. Keep one `landmarks` array for each file, at
 * first empty: it collects where records start, so that later windows take no time to reach.
 */
export function annotateRdb(
  bytes: Uint8Array,
  from: number,
  to: number,
  landmarks: number[] = [],
): Span[] {
  const input = new ListeningInput(bytes, from, to);
  try {
    const version = parseHeader(input);
    input.jumpTo(landmarks.findLast((offset) => offset <= from) ?? input.offset);
    while (parseRecord(input, version).kind !== "end") {
      const distance = input.offset - (landmarks.at(-1) ?? 0);
      if (distance >= BYTES_BETWEEN_LANDMARKS) landmarks.push(input.offset);
    }
    input.labelRest("trailing");
  } catch (thrown) {
    if (thrown instanceof FileError) input.labelRest("unreadable", thrown.problem);
    else if (!(thrown instanceof PastWindow)) throw thrown;
  }
  return input.spans;
}

class PastWindow extends Error {}

/** Decodes only what the window shows, and only the start of that. */
class ListeningInput extends RdbInput {
  readonly spans: Span[] = [];
  private labelledTo = 0;
  private opened: Uint8Array = NOTHING;

  constructor(
    bytes: Uint8Array,
    private readonly from: number,
    private readonly to: number,
  ) {
    super(bytes, NO_LIMITS);
  }

  jumpTo(offset: number): void {
    this.offset = this.labelledTo = offset;
  }

  override label(kind: SpanKind, value?: Bytes | Int64, storedAs?: StoredAs): void {
    if (this.isShown()) this.spans.push(this.describe(kind, value, storedAs));
    this.labelledTo = this.offset;
    this.opened = NOTHING;
    if (this.offset >= this.to) throw new PastWindow();
  }

  labelRest(kind: SpanKind, problem?: FileProblem): void {
    this.offset = this.bytes.length;
    if (this.isShown())
      this.spans.push({ kind, start: this.labelledTo, end: this.offset, problem });
  }

  protected override decode(start: number, expandsTo: number | undefined): Bytes {
    return this.isShown() ? fromArray(this.head(start, expandsTo, PREVIEW_BYTES)) : "";
  }

  protected override copy(start: number, expandsTo: number | undefined): Uint8Array {
    const small = (expandsTo ?? this.offset - start) <= MAX_OPENED_BYTES;
    if (small && this.isShown()) this.opened = this.head(start, expandsTo, MAX_OPENED_BYTES);
    return NOTHING;
  }

  private head(start: number, expandsTo: number | undefined, most: number): Uint8Array {
    const head = new Uint8Array(Math.min(most, expandsTo ?? this.offset - start));
    if (expandsTo === undefined) head.set(this.bytes.subarray(start, start + head.length));
    else expandLzf(this.bytes, start, this.offset, head, head.length);
    return head;
  }

  private isShown(): boolean {
    return Math.max(this.labelledTo, this.from) < Math.min(this.offset, this.to);
  }

  private describe(kind: SpanKind, value?: Bytes | Int64, storedAs?: StoredAs): Span {
    const span: { -readonly [Part in keyof Span]: Span[Part] } = {
      kind,
      start: this.labelledTo,
      end: this.offset,
    };
    if (value !== undefined) span.value = kind === "type" ? RdbType[Number(value)] : String(value);
    if (storedAs) span.storedAs = storedAs;
    if (this.opened.length > 0 && kind !== "filter-bits") span.items = itemsOf(kind, this.opened);
    return span;
  }
}

function itemsOf(format: SpanKind, bytes: Uint8Array): Bytes[] | undefined {
  const meter = new Meter();
  try {
    if (format === "listpack" || format === "ziplist" || format === "zipmap") {
      const items = toListpack({ format, bytes }, meter).read(0, PREVIEW_ITEMS);
      return items.map((item) => item.slice(0, PREVIEW_BYTES));
    }
    const intset = checkIntset(bytes, meter);
    return Array.from(
      { length: Math.min(intset.length, PREVIEW_ITEMS) },
      (_, i) => `${intset.at(i)}`,
    );
  } catch (thrown) {
    if (thrown instanceof Malformed) return undefined;
    throw thrown;
  }
}
