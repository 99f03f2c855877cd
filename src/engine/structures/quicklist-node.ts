import { fromArray, toArray } from "../../common/bytes";
import { expandLzf, type LzfCompressor } from "../../common/lzf";
import type { Meter } from "../work";
import { allocated } from "./allocation";
import { Listpack } from "./listpack";

export const NODE_HEADER_BYTES = 40;
const LZF_HEADER_BYTES = 8;
const MIN_COMPRESSED_SIZE = 48;
const MIN_SAVING = 8;

export type End = "head" | "tail";

/** One block of a quicklist: a listpack, or the same bytes under LZF. Redis: quicklistNode. */
export class QuicklistNode {
  previous: QuicklistNode | undefined = undefined;
  next: QuicklistNode | undefined = undefined;
  /** Entries, and bytes before compression. Both are known without expanding the block. */
  length = 0;
  size = 0;
  /** What the chain's total now counts for this node. */
  countedBytes = 0;

  /**
   * A `plain` node has one element too large for a listpack. It is read through a listpack here all
   * the same, but measured, compressed and saved as the bare element.
   */
  constructor(
    private readonly meter: Meter,
    private block: Listpack | Uint8Array,
    readonly plain = false,
  ) {}

  get compressed(): boolean {
    return this.block instanceof Uint8Array;
  }

  /** What the allocator has set aside for the block. */
  get blockBytes(): number {
    const { block } = this;
    return allocated(block instanceof Uint8Array ? LZF_HEADER_BYTES + block.length : this.size);
  }

  /** Of a compressed node this is a copy, expanded anew each time, so looking changes nothing. */
  get pack(): Listpack {
    const { block, meter, size } = this;
    if (block instanceof Listpack) return block;
    const expanded = new Uint8Array(size);
    expandLzf(block, 0, block.length, expanded, size);
    if (!this.plain) return Listpack.adopt(meter, expanded, this.length);
    const { time } = meter;
    const pack = new Listpack(meter);
    pack.append(fromArray(expanded));
    meter.time = time;
    return pack;
  }

  toward(end: End): QuicklistNode | undefined {
    return end === "head" ? this.previous : this.next;
  }

  hold(pack: Listpack): void {
    this.block = pack;
    this.length = pack.length;
    this.size = this.plain && pack.length > 0 ? pack.lengthAt(pack.first()) : pack.size;
  }

  /** Leaves a block as it is when LZF would gain too little. Redis: __quicklistCompressNode. */
  compress(compressor: LzfCompressor): void {
    const { block, size } = this;
    if (block instanceof Uint8Array || size < MIN_COMPRESSED_SIZE) return;
    const input = this.plain ? toArray(block.get(block.first())) : block.block;
    const output = new Uint8Array(size + MIN_SAVING);
    const length = compressor.compress(input, size, output, size);
    if (length > 0 && length + MIN_SAVING < size) this.block = output.slice(0, length);
  }
}
