import { type Bytes, copyInto, fromArray } from "../../common/bytes";
import { allocated, sdsAllocated, sdsHeaderBytes } from "../structures/allocation";

const MAX_SPARE_BYTES = 1024 * 1024;

/**
 * A string that is edited in place. It grows by more than it needs, trading spare memory for a run
 * of appends that copies each byte only a few times. Redis: sds.c.
 */
export class StringBuffer {
  /** Its length is the capacity. Past `length` it holds zeros, as the string never shrinks. */
  array: Uint8Array;
  /** Header, capacity and terminating NUL. */
  allocatedBytes: number;
  /** Saves converting the array again for each read between two edits. */
  private snapshot: Bytes | undefined = undefined;

  /** Starts as `length` zeros, with only the room that the allocator's size class leaves over. */
  constructor(public length: number) {
    const header = sdsHeaderBytes(length);
    this.allocatedBytes = sdsAllocated(length);
    // The one-byte header has no field in which to record spare room.
    this.array = new Uint8Array(header === 1 ? length : capacityOf(this.allocatedBytes, header));
  }

  /** Gives up spare room of more than a tenth, as storing a value does. Redis: trimStringObjectIfNeeded. */
  trim(): void {
    const { array, length } = this;
    if (array.length - length > length / 10) this.array = array.subarray(0, length);
  }

  read(start: number, end: number): Bytes {
    if (end - start === this.length) this.snapshot ??= fromArray(this.array, start, end);
    return this.snapshot?.slice(start, end) ?? fromArray(this.array, start, end);
  }

  write(offset: number, bytes: Bytes): void {
    const end = offset + bytes.length;
    if (end > this.array.length) this.grow(end);
    copyInto(this.array, offset, bytes);
    this.length = Math.max(this.length, end);
    this.snapshot = undefined;
  }

  /** Doubles what is needed, but never adds more than a megabyte. Redis: sdsMakeRoomFor. */
  private grow(needed: number): void {
    const wanted = needed + Math.min(needed, MAX_SPARE_BYTES);
    const header = Math.max(3, sdsHeaderBytes(wanted));
    const allocatedBytes = allocated(header + wanted + 1);
    const grown = new Uint8Array(capacityOf(allocatedBytes, header));
    grown.set(this.array);
    this.array = grown;
    this.allocatedBytes = allocatedBytes;
  }
}

/** What is left of a block, up to the most that the header's capacity field can say. */
function capacityOf(allocatedBytes: number, header: number): number {
  const fieldMax = header === 3 ? 0xff : header === 5 ? 0xffff : Infinity;
  return Math.min(allocatedBytes - header - 1, fieldMax);
}
