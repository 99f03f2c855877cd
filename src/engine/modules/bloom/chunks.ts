// A filter in pieces, for BF.SCANDUMP, BF.LOADCHUNK and an AOF rewrite: first a header, then the
// bits. A cursor is one more than the number of bytes passed. RedisBloom: sb.c.
import { type Bytes, fromArray, toArray } from "../../../common/bytes";
import type { BloomFilter } from "./filter";
import type { Outline } from "./outline";

export const HEADER_CURSOR = 1;
const CHUNK_BYTES = 16 * 1024 * 1024;

// Offsets in two packed, little-endian C structs: one for the filter, then one for each sub-filter.
const CHAIN = { items: 0, subFilters: 8, options: 12, expansion: 16, end: 20 };
const LINK = {
  bytes: 0,
  bits: 8,
  items: 16,
  errorRate: 24,
  bitsPerItem: 32,
  hashes: 40,
  capacity: 44,
  log2Bits: 52,
  end: 53,
};

export type Chunk = readonly [cursor: number, data: Bytes];

/** The piece that follows a cursor. Cursor 0 both starts a scan and ends it. */
export function chunkAfter(filter: BloomFilter, cursor: number): Chunk {
  if (cursor === 0) return [HEADER_CURSOR, encodeHeader(filter)];
  const bytes = bytesFrom(filter, cursor)?.subarray(0, CHUNK_BYTES);
  return bytes ? [cursor + bytes.length, fromArray(bytes)] : [0, ""];
}

export function* allChunks(filter: BloomFilter): Generator<Chunk> {
  for (let chunk = chunkAfter(filter, 0); chunk[0] > 0; chunk = chunkAfter(filter, chunk[0])) {
    yield chunk;
  }
}

/** A view from a cursor to the end of the sub-filter that it points into. */
export function bytesFrom({ subFilters }: BloomFilter, cursor: number): Uint8Array | undefined {
  let offset = cursor - HEADER_CURSOR;
  for (const { array } of subFilters) {
    if (offset >= 0 && offset < array.length) return array.subarray(offset);
    offset -= array.length;
  }
  return undefined;
}

function encodeHeader({ length, subFilters, options, expansion }: BloomFilter): Bytes {
  const header = new Uint8Array(CHAIN.end + subFilters.length * LINK.end);
  const chain = new DataView(header.buffer);
  chain.setBigUint64(CHAIN.items, BigInt(length), true);
  chain.setUint32(CHAIN.subFilters, subFilters.length, true);
  chain.setUint32(CHAIN.options, options, true);
  chain.setUint32(CHAIN.expansion, expansion, true);
  for (const [index, { sizing, items, array }] of subFilters.entries()) {
    const link = linkAt(chain, index);
    link.setBigUint64(LINK.bytes, BigInt(array.length), true);
    link.setBigUint64(LINK.bits, BigInt(sizing.bits), true);
    link.setBigUint64(LINK.items, BigInt(items), true);
    link.setFloat64(LINK.errorRate, sizing.errorRate, true);
    link.setFloat64(LINK.bitsPerItem, sizing.bitsPerItem, true);
    link.setUint32(LINK.hashes, sizing.hashes, true);
    link.setBigUint64(LINK.capacity, BigInt(sizing.capacity), true);
    link.setUint8(LINK.log2Bits, sizing.log2Bits);
  }
  return fromArray(header);
}

/** Undefined if its lengths disagree. */
export function decodeHeader(header: Bytes): Outline | undefined {
  if (header.length < CHAIN.end) return undefined;
  const chain = new DataView(toArray(header).buffer);
  const count = chain.getUint32(CHAIN.subFilters, true);
  if (header.length !== CHAIN.end + count * LINK.end) return undefined;
  const links = Array.from({ length: count }, (_, index) => linkAt(chain, index));
  if (links.some((link) => wide(link, LINK.bits) !== 8 * wide(link, LINK.bytes))) return undefined;
  return {
    items: wide(chain, CHAIN.items),
    options: chain.getUint32(CHAIN.options, true),
    expansion: chain.getUint32(CHAIN.expansion, true),
    subFilters: links.map((link) => ({
      items: wide(link, LINK.items),
      sizing: {
        capacity: wide(link, LINK.capacity),
        errorRate: link.getFloat64(LINK.errorRate, true),
        bitsPerItem: link.getFloat64(LINK.bitsPerItem, true),
        hashes: link.getUint32(LINK.hashes, true),
        bits: wide(link, LINK.bits),
        log2Bits: link.getUint8(LINK.log2Bits),
      },
    })),
  };
}

function linkAt({ buffer }: DataView, index: number): DataView {
  return new DataView(buffer, CHAIN.end + index * LINK.end);
}

function wide(struct: DataView, offset: number): number {
  return Number(struct.getBigUint64(offset, true));
}
