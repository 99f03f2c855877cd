import { COPIES_PER_COMPRESSED_BYTE } from "../../common/lzf";
import type { Nanos } from "../../common/time";
import type { Server } from "../server/server";
import { Work } from "../work";

/** A byte is copied into a buffer and checksummed. */
const COPIES_PER_BYTE = 8;

/** The CPU time that turning data into bytes, or back, takes Redis. */
export function codingTime(
  { environment: { meter } }: Server,
  strings: number,
  bytes: number,
  compressorBytes = 0,
): Nanos {
  const copies = COPIES_PER_BYTE * bytes + COPIES_PER_COMPRESSED_BYTE * compressorBytes;
  return strings * meter.price(Work.Argument) + copies * meter.price(Work.CopiedByte);
}

/** The time to reach `blocks` pieces of memory that lie far apart, and to look up each deadline. */
export function walkingTime({ databases, environment: { meter } }: Server, blocks: number): Nanos {
  let lookups = 0;
  for (const { values, deadlines } of databases) if (deadlines.size > 0) lookups += values.size;
  const perBlock = meter.price(Work.DictEntry) + meter.price(Work.CacheMiss);
  return blocks * perBlock + lookups * meter.price(Work.DictLookup);
}
