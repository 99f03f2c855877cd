// CRC-64/Jones, which ends every RDB file and DUMP payload. JavaScript has no fast 64-bit integer,
// so the remainder is kept as two halves.
const POLYNOMIAL_LOW = 0xac4bc9b5 | 0;
const POLYNOMIAL_HIGH = 0x95ac9329 | 0;
const STRIDE = 8;
export const CRC64_BYTES = 8;

/** Row n holds each byte's effect from n bytes further back, so that eight are taken in one step. */
const TABLES = buildTables();

/** The checksum of the chunks end to end, little-endian as Redis stores it. */
export function crc64(chunks: readonly Uint8Array[]): Uint8Array {
  const remainder = new Int32Array(2);
  for (const chunk of chunks) update(remainder, chunk);
  return new Uint8Array(CRC64_BYTES).map((_, i) => remainder[i >> 2] >> (8 * (i & 3)));
}

function update(remainder: Int32Array, bytes: Uint8Array): void {
  let low = remainder[0];
  let high = remainder[1];
  const [lows, highs] = TABLES;
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = 0;
  for (const last = bytes.length - STRIDE; at <= last; at += STRIDE) {
    low ^= words.getInt32(at, true);
    high ^= words.getInt32(at + 4, true);
    const a = 0x700 | (low & 0xff);
    const b = 0x600 | ((low >>> 8) & 0xff);
    const c = 0x500 | ((low >>> 16) & 0xff);
    const d = 0x400 | (low >>> 24);
    const e = 0x300 | (high & 0xff);
    const f = 0x200 | ((high >>> 8) & 0xff);
    const g = 0x100 | ((high >>> 16) & 0xff);
    const h = high >>> 24;
    low = lows[a] ^ lows[b] ^ lows[c] ^ lows[d] ^ lows[e] ^ lows[f] ^ lows[g] ^ lows[h];
    high = highs[a] ^ highs[b] ^ highs[c] ^ highs[d] ^ highs[e] ^ highs[f] ^ highs[g] ^ highs[h];
  }
  for (; at < bytes.length; at++) {
    const index = (low & 0xff) ^ bytes[at];
    low = ((low >>> 8) | (high << 24)) ^ lows[index];
    high = (high >>> 8) ^ highs[index];
  }
  remainder[0] = low;
  remainder[1] = high;
}

function buildTables(): readonly [Int32Array, Int32Array] {
  const lows = new Int32Array(256 * STRIDE);
  const highs = new Int32Array(256 * STRIDE);
  for (let byte = 0; byte < 256; byte++) {
    let [low, high] = [byte, 0];
    for (let row = 0; row < STRIDE; row++) {
      for (let bit = 0; bit < 8; bit++) {
        const carry = -(low & 1);
        low = ((low >>> 1) | (high << 31)) ^ (carry & POLYNOMIAL_LOW);
        high = (high >>> 1) ^ (carry & POLYNOMIAL_HIGH);
      }
      lows[256 * row + byte] = low;
      highs[256 * row + byte] = high;
    }
  }
  return [lows, highs];
}
