import { MICROSECOND, type Nanos } from "../common/time";
import type { Prices } from "../engine/work";

/** Nanoseconds for each unit of work. `npm run calibrate` holds them against real Redis. */
export const PRICES: Prices = {
  Poll: 1000,
  ReadySocket: 150,
  Wake: 4000,
  Accept: 8000,
  Close: 5000,
  Read: 2000,
  Write: 4800,
  SocketByte: 0.25,
  Argument: 60,
  Dispatch: 150,
  ReplyElement: 35,
  DictLookup: 100,
  DictEntry: 90,
  CacheMiss: 230,
  CompactEntry: 10,
  Node: 30,
  Comparison: 15,
  Allocation: 30,
  Free: 30,
  CopiedByte: 0.1,
  LuaInstruction: 3,
  BeforeSleep: 400,
  CronTask: 2000,
  Deal: 60,
  ThreadWake: 10_000,
  Preemption: 750_000,
  Fork: 300_000,
  PageTableEntry: 50,
  PageCopy: 2500,
};

/** One way between two processes on a machine or in a rack, at 10 Gbit/s. */
export const NETWORK_DELAY: Nanos = 10 * MICROSECOND;
export const NETWORK_BYTE: Nanos = 0.8;
/** What the kernel takes from a writer before the socket counts as full. */
export const SEND_BUFFER_BYTES = 256 * 1024;

/** A cloud SSD: a system call, a byte through the page cache, an fsync, and a byte at 250 MB/s. */
export const DISK = { call: 4000, cachedByte: 0.4, sync: 1_000_000, deviceByte: 4 } as const;
