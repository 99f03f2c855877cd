import type { Bytes } from "../../common/bytes";
import type { Nanos } from "../../common/time";
import type { RedisProcess } from "../../sim/process";
import type { Scheduler } from "../../sim/scheduler";
import { type Actor, sleep } from "../actor";
import type { Stopwatch } from "../workload";
import type { WriteLedger } from "./write-ledger";

export interface Writing {
  /** Gives the node that answered OK, if one did. */
  send(argv: readonly Bytes[]): Actor<RedisProcess | undefined>;
  pause(): Nanos;
}

/** Places orders, one at a time, and enters each outcome in the ledger. */
export function* keepWriting(
  scheduler: Scheduler,
  recorder: Stopwatch,
  ledger: WriteLedger,
  habits: Writing,
): Actor {
  for (;;) {
    yield sleep(scheduler, habits.pause());
    const argv = ledger.nextWrite();
    const sentAt = scheduler.now;
    const node = yield* habits.send(argv);
    if (node) {
      recorder.record(sentAt, scheduler.now);
      ledger.acknowledge(node, argv[1], argv[2]);
    } else ledger.fail();
  }
}
