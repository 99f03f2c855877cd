import { type Bytes, copyInto } from "../../../common/bytes";
import { LzfCompressor } from "../../../common/lzf";
import { type Int64, parseInt64 } from "../../../common/numbers";
import { ChunkWriter } from "../chunk-writer";
import { Prefix } from "./format";

/** Anything shorter has too little to repeat. */
const MIN_COMPRESSED_LENGTH = 21;
/** Compression must save at least this, to pay for its own header. */
const MIN_SAVING = 4;
const LONGEST_INT32 = "-2147483648".length;

/** The lengths, numbers and strings that an RDB is made of. Redis: the rdbSave functions, rdb.c. */
export class RdbOutput extends ChunkWriter {
  /** Strings written, and bytes offered to the compressor: what the time of a save depends on. */
  strings = 0;
  compressorBytes = 0;
  private compressor: LzfCompressor | undefined = undefined;
  private plain = new Uint8Array(0);
  private compressed = new Uint8Array(0);
  private readonly eightBytes = new Uint8Array(8);
  private doubleView: DataView | undefined = undefined;

  constructor(private readonly compresses: boolean) {
    super();
  }

  /** Also any other unsigned number. A negative one wraps round, as in C. */
  length(value: Int64): void {
    if (typeof value === "bigint" || value < 0 || value > 0xffff_ffff) {
      this.byte(Prefix.Length64);
      this.array(this.littleEndian(value).reverse());
    } else if (value < Prefix.Length14) {
      this.byte(value);
    } else if (value < 0x4000) {
      this.byte(Prefix.Length14 | (value >> 8));
      this.byte(value);
    } else {
      this.byte(Prefix.Length32);
      for (let shift = 24; shift >= 0; shift -= 8) this.byte(value >>> shift);
    }
  }

  time(unixMs: Int64): void {
    this.array(this.littleEndian(unixMs));
  }

  double(value: number): void {
    this.doubleView ??= new DataView(this.eightBytes.buffer);
    this.doubleView.setFloat64(0, value, true);
    this.array(this.eightBytes);
  }

  /** As an integer if it spells one, compressed if that is shorter, or else as it is. */
  string(bytes: Bytes): void {
    const { length } = bytes;
    const integer = length <= LONGEST_INT32 ? parseInt64(bytes) : undefined;
    if (integer !== undefined) {
      this.integer(integer);
    } else if (this.mayCompress(length)) {
      if (this.plain.length < length) this.plain = new Uint8Array(2 * length);
      copyInto(this.plain, 0, bytes);
      this.block(this.plain, length);
    } else {
      this.plainString(bytes);
    }
  }

  /** The string that spells an integer. */
  integer(value: Int64): void {
    if (typeof value === "bigint" || value !== (value | 0)) {
      this.plainString(String(value));
      return;
    }
    const size = value === (value << 24) >> 24 ? 1 : value === (value << 16) >> 16 ? 2 : 4;
    this.strings++;
    this.byte(Prefix.Int8 + (size >> 1));
    for (let i = 0; i < size; i++) this.byte(value >> (8 * i));
  }

  /** A string that is already an array of bytes, as a listpack is. */
  block(block: Uint8Array, length = block.length): void {
    this.strings++;
    const size = this.mayCompress(length) ? this.compress(block, length) : 0;
    if (size > 0) {
      this.byte(Prefix.Compressed);
      this.length(size);
    }
    this.length(length);
    this.array(size > 0 ? this.compressed : block, size || length);
  }

  private plainString(bytes: Bytes): void {
    this.strings++;
    this.length(bytes.length);
    this.bytes(bytes);
  }

  private mayCompress(length: number): boolean {
    return this.compresses && length >= MIN_COMPRESSED_LENGTH;
  }

  private compress(block: Uint8Array, length: number): number {
    this.compressorBytes += length;
    this.compressor ??= new LzfCompressor();
    if (this.compressed.length < length) this.compressed = new Uint8Array(2 * length);
    return this.compressor.compress(block, length, this.compressed, length - MIN_SAVING);
  }

  private littleEndian(value: Int64): Uint8Array {
    const big = typeof value === "bigint";
    const low = big ? Number(BigInt.asIntN(32, value)) : value;
    const high = big ? Number(value >> 32n) : Math.floor(value / 0x1_0000_0000);
    for (let i = 0; i < 4; i++) {
      this.eightBytes[i] = low >> (8 * i);
      this.eightBytes[i + 4] = high >> (8 * i);
    }
    return this.eightBytes;
  }
}
