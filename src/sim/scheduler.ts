import type { Nanos } from "../common/time";

/** Something due at a virtual time. It can be moved until it has run, and used again afterwards. */
export class Timer {
  time: Nanos = Infinity;
  /** Breaks ties, so that what was scheduled first runs first. */
  order = 0;
  /** Its place in the heap, or -1. */
  slot = -1;

  constructor(readonly run: () => void) {}
}

/** Virtual time: a heap of timers, run one at a time in an order that never varies. */
export class Scheduler {
  now: Nanos = 0;
  /** How many timers have run, and when the latest did. */
  events = 0;
  lastEventAt: Nanos = 0;
  private readonly heap: Timer[] = [];
  private scheduled = 0;

  get next(): Timer | undefined {
    return this.heap.length > 0 ? this.heap[0] : undefined;
  }

  get nextAt(): Nanos {
    return this.heap.length > 0 ? this.heap[0].time : Infinity;
  }

  at(time: Nanos, run: () => void): void {
    this.set(new Timer(run), time);
  }

  set(timer: Timer, time: Nanos): void {
    timer.time = Math.max(this.now, Math.ceil(time));
    timer.order = this.scheduled++;
    if (timer.slot < 0) timer.slot = this.heap.push(timer) - 1;
    this.settle(timer, timer.slot);
  }

  runNext(): void {
    const timer = this.heap[0];
    const last = this.heap.pop();
    if (last && last !== timer) this.settle(last, 0);
    timer.slot = -1;
    this.now = this.lastEventAt = timer.time;
    this.events++;
    timer.run();
  }

  runUntil(time: Nanos): void {
    while (this.nextAt <= time) this.runNext();
    this.now = time;
  }

  /** Moves a timer up or down from `slot` to where it belongs. */
  private settle(timer: Timer, slot: number): void {
    const { heap } = this;
    while (slot > 0 && precedes(timer, heap[(slot - 1) >> 1])) {
      slot = this.move((slot - 1) >> 1, slot);
    }
    for (let child = 2 * slot + 1; child < heap.length; child = 2 * slot + 1) {
      if (child + 1 < heap.length && precedes(heap[child + 1], heap[child])) child++;
      if (!precedes(heap[child], timer)) break;
      slot = this.move(child, slot);
    }
    heap[slot] = timer;
    timer.slot = slot;
  }

  private move(from: number, to: number): number {
    this.heap[to] = this.heap[from];
    this.heap[to].slot = to;
    return from;
  }
}

function precedes(a: Timer, b: Timer): boolean {
  return a.time < b.time || (a.time === b.time && a.order < b.order);
}
