// A page of a string's bits.
import { toArray, upperCase } from "../../common/bytes";
import { isWrite, parseOperations } from "../../engine/commands/bitmap/field-operations";
import type { Argv } from "../../engine/commands/definition";
import { countOnes } from "../../engine/structures/bits";
import type { StringValue } from "../../engine/values/string";
import { StringBuffer } from "../../engine/values/string-buffer";
import { WORDS_KEPT } from "../observers/keys";
import { type Page, pageAround } from "./key-page";

const BITS_PER_PAGE = 64;
/** More would take too long to count for every frame. */
const MAX_COUNTED_BYTES = 256 * 1024;

type Span = readonly [from: number, to: number];

export interface BitmapFigure {
  readonly kind: "bitmap";
  readonly bytes: readonly number[];
  /** In the whole string. */
  readonly ones: number | undefined;
  /** The bits that the last command wrote. */
  readonly written: readonly Span[];
}

export function viewBitmap(
  value: StringValue,
  command: Argv,
  wanted: number | undefined,
): Page & { figure: BitmapFigure } {
  const written = writtenBits(command);
  const page = pageAround(wanted ?? written.at(0)?.[0] ?? 0, BITS_PER_PAGE, 8 * value.length);
  const bytes = Array.from(toArray(value.slice(page.start / 8, (page.start + BITS_PER_PAGE) / 8)));
  const ones = value.length <= MAX_COUNTED_BYTES ? countAll(value) : undefined;
  return { ...page, figure: { kind: "bitmap", bytes, ones, written } };
}

function countAll(value: StringValue): number {
  const bytes = value.content instanceof StringBuffer ? value.content.view : toArray(value.read());
  return countOnes(bytes, 0, 8 * bytes.length);
}

function writtenBits(command: Argv): Span[] {
  const name = upperCase(command.at(0) ?? "");
  if (name === "SETBIT") return [[Number(command[2]), Number(command[2]) + 1]];
  const mayBeCut = command.length >= WORDS_KEPT;
  if (name !== "BITFIELD" || mayBeCut) return [];
  return parseOperations(command, Infinity)
    .filter(isWrite)
    .map(({ offset, width }) => [offset, offset + width]);
}
