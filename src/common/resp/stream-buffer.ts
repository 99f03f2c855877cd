import type { Bytes } from "../bytes";

/** The unread part of a byte stream that arrives in arbitrary pieces. */
export class StreamBuffer {
  protected buffer: Bytes = "";
  protected position = 0;

  /** Bytes received and not yet parsed. */
  get buffered(): number {
    return this.buffer.length - this.position;
  }

  // Appending makes a rope, which is only flattened when read. Parsers therefore check `buffered`
  // before they touch a long value, and a large one is copied once rather than once per piece.
  feed(bytes: Bytes): void {
    this.buffer = this.buffer.slice(this.position) + bytes;
    this.position = 0;
  }

  /** The start of the unread bytes, left in place. */
  peek(max: number): Bytes {
    return this.buffer.slice(this.position, this.position + max);
  }

  /** Takes a bulk string's content and its line ending, if both have arrived. */
  protected takeBulk(length: number): Bytes | undefined {
    if (this.buffered < length + 2) return undefined;
    const bulk = this.buffer.slice(this.position, this.position + length);
    this.position += length + 2;
    return bulk;
  }
}
