import { type Bytes, fromArray, toArray } from "../../../common/bytes";
import { expandLzf, MAX_EXPANSION } from "../../../common/lzf";
import type { Int64 } from "../../../common/numbers";
import { type Limits, loadableBytes } from "../../limits";
import { readInt64, readSigned } from "../../structures/listpack-entry";
import { toUnsigned, type Uint64 } from "../../structures/stream-id";
import { Prefix, type SpanKind } from "./format";
import { absurdLength, corrupt, overLimit, truncated } from "./refusals";

/** A length that runs past the end means a cut file, unless no file that we open is that long. */
const PLAUSIBLE_LENGTH = 256 * 1024 * 1024;
/** No element of a table takes less memory, so a count alone can show that a value is too large. */
export const LEAST_ELEMENT_BYTES = 32;
const SLAB_BYTES = 8192;

export type StoredAs = "integer" | "compressed";

/**
 * Reads the lengths, numbers and strings of an RDB, and trusts none of them: each length is checked
 * before anything is allocated. Each read says what it is for, which the byte view listens to.
 */
export class RdbInput {
  offset = 0;
  /** Strings read, and bytes decompressed: what the time of a load depends on. */
  strings = 0;
  expandedBytes = 0;
  private scratch = new Uint8Array(0);
  private slab = new ArrayBuffer(0);
  private slabUsed = 0;
  private view: DataView | undefined = undefined;
  /** Where the string last located starts, and its length once expanded if it is compressed. */
  private start = 0;
  private expandsTo: number | undefined = undefined;
  private storedAs: StoredAs | undefined = undefined;

  constructor(
    readonly bytes: Uint8Array,
    readonly limits: Limits,
  ) {}

  get left(): number {
    return this.bytes.length - this.offset;
  }

  /** Called with the meaning of all the bytes read since the last call. */
  label(_kind: SpanKind, _value?: Bytes | Int64, _storedAs?: StoredAs): void {
    // Only the byte view has a use for it.
  }

  byte(): number {
    return this.bytes[this.pass(1)];
  }

  signed(size: number): number {
    return readSigned(this.bytes, this.pass(size), size);
  }

  /** Bytes with no length before them. */
  fixed(size: number): Bytes {
    return fromArray(this.bytes, this.pass(size), this.offset);
  }

  time(kind: SpanKind): Int64 {
    return this.labelled(kind, readInt64(this.bytes, this.pass(8)));
  }

  double(kind: SpanKind): number {
    this.view ??= new DataView(this.bytes.buffer, this.bytes.byteOffset, this.bytes.length);
    return this.labelled(kind, this.view.getFloat64(this.pass(8), true));
  }

  labelled<Value extends Bytes | Int64>(kind: SpanKind, value: Value): Value {
    this.label(kind, value);
    return value;
  }

  /** Any number in the form of a length. Redis: rdbLoadLen. */
  unsigned(): Uint64 {
    const first = this.byte();
    if (first < Prefix.Length14) return first;
    if (first < Prefix.Length32) return ((first - Prefix.Length14) << 8) | this.byte();
    if (first === Prefix.Length32) return this.bigEndian32();
    if (first !== Prefix.Length64) throw corrupt(this.offset - 1, "a length is malformed");
    const [high, low] = [this.bigEndian32(), this.bigEndian32()];
    return toUnsigned((BigInt(high) << 32n) | BigInt(low));
  }

  /** How many items follow, each of which takes a byte at least. */
  count(): number {
    const count = this.length();
    this.checkRoom(count * LEAST_ELEMENT_BYTES);
    return this.labelled("count", count);
  }

  /** A count, and that many items. */
  repeat<Item>(read: () => Item): Item[] {
    const items: Item[] = [];
    for (let left = this.count(); left > 0; left--) items.push(read());
    return items;
  }

  string(kind: SpanKind): Bytes {
    const integer = this.locateString(this.limits.valueBytes);
    const string = integer === undefined ? this.decode(this.start, this.expandsTo) : `${integer}`;
    this.label(kind, string, this.storedAs);
    return string;
  }

  /** A string as an array of its own, for a compact encoding to keep. */
  block(kind: SpanKind): Uint8Array {
    // A block may hold a string of the greatest length, and more besides.
    const integer = this.locateString(this.limits.replyBytes);
    const block =
      integer === undefined ? this.copy(this.start, this.expandsTo) : toArray(`${integer}`);
    this.label(kind, undefined, this.storedAs);
    return block;
  }

  protected decode(start: number, expandsTo: number | undefined): Bytes {
    if (expandsTo === undefined) return fromArray(this.bytes, start, this.offset);
    if (this.scratch.length < expandsTo) this.scratch = new Uint8Array(expandsTo);
    return fromArray(this.expand(start, this.scratch, expandsTo), 0, expandsTo);
  }

  protected copy(start: number, expandsTo: number | undefined): Uint8Array {
    const block = this.allocate(expandsTo ?? this.offset - start);
    if (expandsTo !== undefined) return this.expand(start, block, expandsTo);
    block.set(this.bytes.subarray(start, this.offset));
    return block;
  }

  /** A buffer is dear to make and to collect, so small blocks are cut from shared ones. */
  private allocate(size: number): Uint8Array {
    if (size > SLAB_BYTES / 4) return new Uint8Array(size);
    if (this.slabUsed + size > this.slab.byteLength) {
      this.slab = new ArrayBuffer(Math.min(SLAB_BYTES, size + this.left));
      this.slabUsed = 0;
    }
    this.slabUsed += size;
    return new Uint8Array(this.slab, this.slabUsed - size, size);
  }

  /** Passes over a string, and returns it if it is stored as an integer. */
  private locateString(longest: number): number | undefined {
    this.strings++;
    const prefix = this.byte();
    if (prefix >= Prefix.Int8 && prefix <= Prefix.Int32) {
      this.storedAs = "integer";
      return this.signed(1 << (prefix - Prefix.Int8));
    }
    const compressed = prefix === Prefix.Compressed;
    if (!compressed) this.offset--;
    this.storedAs = compressed ? "compressed" : undefined;
    const stored = this.length();
    this.expandsTo = compressed ? this.expandedLength(stored) : undefined;
    const length = this.expandsTo ?? stored;
    if (length > longest) throw overLimit(this.limits, "valueBytes");
    this.label(compressed ? "compressed-length" : "length", length);
    this.start = this.pass(stored);
    return undefined;
  }

  private expandedLength(stored: number): number {
    const start = this.offset;
    const length = this.unsigned();
    if (length > stored * MAX_EXPANSION) throw absurdLength(start, length);
    return Number(length);
  }

  private expand(start: number, output: Uint8Array, length: number): Uint8Array {
    this.expandedBytes += length;
    this.checkRoom(this.expandedBytes);
    if (expandLzf(this.bytes, start, this.offset, output, length)) return output;
    throw corrupt(start, "a compressed string is malformed");
  }

  private checkRoom(bytes: number): void {
    if (bytes > loadableBytes(this.limits)) throw overLimit(this.limits, "dataBytes");
  }

  private length(): number {
    const start = this.offset;
    const length = this.unsigned();
    if (length <= this.left) return length as number;
    throw length > PLAUSIBLE_LENGTH ? absurdLength(start, length) : truncated(this.bytes.length);
  }

  private bigEndian32(): number {
    const { bytes } = this;
    const at = this.pass(4);
    return ((bytes[at] << 24) | (bytes[at + 1] << 16) | (bytes[at + 2] << 8) | bytes[at + 3]) >>> 0;
  }

  /** Moves on by `size` bytes, and says where they start. */
  private pass(size: number): number {
    if (size > this.left) throw truncated(this.bytes.length);
    this.offset += size;
    return this.offset - size;
  }
}
