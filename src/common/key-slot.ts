// Which of a cluster's slots a key belongs to. Servers and clients must agree. Redis: keyHashSlot.
import type { Bytes } from "./bytes";

export const SLOT_COUNT = 16384;
const XMODEM_POLYNOMIAL = 0x1021;

const REMAINDERS = Uint16Array.from({ length: 256 }, (_, byte) => {
  let remainder = byte << 8;
  for (let bit = 0; bit < 8; bit++) {
    remainder = (remainder << 1) ^ (remainder & 0x8000 ? XMODEM_POLYNOMIAL : 0);
  }
  return remainder;
});

export function crc16(bytes: Bytes): number {
  let crc = 0;
  for (let at = 0; at < bytes.length; at++) {
    crc = ((crc << 8) & 0xffff) ^ REMAINDERS[(crc >> 8) ^ bytes.charCodeAt(at)];
  }
  return crc;
}

/** What lies between the first "{" and the next "}", unless that is nothing. */
export function hashTag(key: Bytes): Bytes | undefined {
  const open = key.indexOf("{");
  const close = open < 0 ? open : key.indexOf("}", open);
  return close > open + 1 ? key.slice(open + 1, close) : undefined;
}

/** Keys with the same hash tag share a slot, and so can be used in one command. */
export function keySlot(key: Bytes): number {
  return crc16(hashTag(key) ?? key) % SLOT_COUNT;
}
