import { Random } from "../common/random";
import type { Nanos } from "../common/time";
import type { Clock, Host } from "./host";
import { type Limits, TAB_LIMITS } from "./limits";
import { MemoryDisk } from "./persistence/memory-disk";
import { Meter } from "./work";

export class StillClock implements Clock {
  now: Nanos = 0;

  constructor(public epochMs: number) {}

  nanos(): Nanos {
    return this.now;
  }
}

/** A host on which work is free and time moves only when its owner sets `clock.now`. */
export class StillHost implements Host {
  readonly clock: StillClock;
  readonly meter = new Meter();
  readonly random: Random;
  readonly cores = 1;
  readonly processId = 1;

  constructor(
    seed: number,
    epochMs: number,
    readonly limits: Limits = TAB_LIMITS,
    readonly disk = new MemoryDisk(),
  ) {
    this.clock = new StillClock(epochMs);
    this.random = new Random(seed);
  }

  sleep(duration: Nanos): void {
    this.clock.now += duration;
  }

  log(): void {}

  exit(): void {}
}
