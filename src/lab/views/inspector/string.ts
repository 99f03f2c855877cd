import type { Bytes } from "../../../common/bytes";
import type { Encoding } from "../../../engine/keyspace/value";
import { StringValue } from "../../../engine/values/string";
import type { SdsShape } from "../../../engine/values/string-buffer";
import { KeyHistory } from "../../observers/keys";
import { observerOf } from "../source";
import { type Drawing, type Subject, type Window, windowOf } from "./drawing";
import { littleEndian } from "./little-endian";
import { eventsIn } from "./recent";

const BYTES_SHOWN = { usual: 64, most: 512 };
const ROW = 8;
/** The low three bits of `flags`, by the header's size. */
const SDS_TYPES: Readonly<Record<number, number>> = { 1: 0, 3: 1, 5: 2, 9: 3 };

export interface IntegerFigure {
  readonly encoding: "int";
  readonly digits: string;
  /** The eight bytes of the pointer field. */
  readonly pointer: Bytes;
  readonly shared: boolean;
}

export interface SdsFigure {
  readonly encoding: "embstr" | "raw";
  readonly sds: SdsShape;
  /** The smallest header is `flags` alone. */
  readonly header: { readonly len: Bytes; readonly alloc: Bytes; readonly flags: Bytes };
  readonly window: Window;
  readonly bytes: Bytes;
  /** What the last command found, if it edited the string in place, and where it wrote. */
  readonly before?: { readonly encoding: Encoding; readonly sds: SdsShape | undefined };
  readonly written?: readonly [from: number, to: number];
}

export type StringFigure = IntegerFigure | SdsFigure;

export const stringDrawing = {
  suits: ({ value }): boolean => value instanceof StringValue,
  describe(subject: Subject<StringValue>): StringFigure {
    const { value, viewport } = subject;
    const { sds } = value;
    if (!sds) return describeInteger(value);
    const before = eventsIn(subject, value).find((event) => event.kind === "stringEdit");
    const written = before && writtenSpan(subject, before.sds?.length);
    const count = Math.min(viewport.count ?? BYTES_SHOWN.usual, BYTES_SHOWN.most);
    const window = windowOf(sds.length, count, viewport.start, written && written[1] - 1, ROW);
    return {
      ...{ sds, window, before, written },
      encoding: value.encoding === "raw" ? "raw" : "embstr",
      header: headerOf(sds),
      bytes: value.slice(window.start, window.start + window.count),
    };
  },
} satisfies Drawing;

function describeInteger(value: StringValue): IntegerFigure {
  const digits = value.read();
  const [low, high] = [0n, 32n].map((shift) => Number(BigInt.asIntN(32, BigInt(digits) >> shift)));
  const pointer = littleEndian(low, 4) + littleEndian(high, 4);
  return { encoding: "int", digits, pointer, shared: value.isShared };
}

function headerOf({ headerBytes, length, capacity }: SdsShape): SdsFigure["header"] {
  const fieldBytes = (headerBytes - 1) / 2;
  const flags = headerBytes === 1 ? length << 3 : SDS_TYPES[headerBytes];
  return {
    len: littleEndian(length, fieldBytes),
    alloc: littleEndian(capacity, fieldBytes),
    flags: littleEndian(flags, 1),
  };
}

/** Only a typed command's bytes are compared. Of another, it is known what it added. */
function writtenSpan(
  { source, db, key, value }: Subject<StringValue>,
  lengthBefore = value.length,
): SdsFigure["written"] {
  const compared = observerOf(source, KeyHistory).changesTo(db.id, key).at(-1)?.difference.span;
  return compared ?? (lengthBefore < value.length ? [lengthBefore, value.length] : undefined);
}
