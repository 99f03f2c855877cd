import type { Nanos } from "../common/time";

/** The units of work that take virtual time. A host prices them; the engine only counts. */
export enum Work {
  /** One epoll_wait, and each socket that it returns. */
  Poll,
  ReadySocket,
  /** Being scheduled again after sleeping in epoll_wait. */
  Wake,
  Accept,
  Close,
  /** One read or write system call, and each byte that it moves. */
  Read,
  Write,
  SocketByte,
  /** Parsing one argument of a request. */
  Argument,
  /** Finding, checking and accounting for one command. */
  Dispatch,
  /** Adding one element to a reply. */
  ReplyElement,
  /** Hashing a key and walking its bucket. */
  DictLookup,
  /** Reaching one entry of a dict in a scan or a rehash, which usually misses the CPU cache. */
  DictEntry,
  /** Passing one entry of a listpack or an intset. */
  CompactEntry,
  /** Following one pointer of a skiplist or a quicklist. */
  Node,
  /** One comparison in a sort, or one cell of a table. */
  Comparison,
  Allocation,
  Free,
  CopiedByte,
  /** The checks of one beforeSleep, or of one cron task, that find nothing to do. */
  BeforeSleep,
  CronTask,
  /** Putting one client on an I/O thread's list. */
  Deal,
  /** Waking parked I/O threads. */
  ThreadWake,
  /** Waiting for the kernel to take a core away from a spinning thread. */
  Preemption,
}

export type Prices = Readonly<Record<keyof typeof Work, Nanos>>;

const WORK_NAMES = Object.keys(Work).filter((name) => !/^\d/.test(name)) as (keyof typeof Work)[];

/** A process's busy-until clock. Without prices, work is free and the clock stands still. */
export class Meter {
  time: Nanos = 0;
  private readonly prices: Float64Array;

  constructor(prices?: Prices) {
    this.prices = Float64Array.from(WORK_NAMES, (name) => prices?.[name] ?? 0);
  }

  charge(work: Work, count = 1): void {
    this.time += this.prices[work] * count;
  }

  price(work: Work): Nanos {
    return this.prices[work];
  }
}
