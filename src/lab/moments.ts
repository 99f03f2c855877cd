import type { Nanos } from "../common/time";
import type { StepEvent } from "../engine/trace";
import type { Cast, MomentTest } from "../scenarios/scenario";
import type { RedisProcess } from "../sim/process";

/** Tries a scenario's tests on the steps of every node, and notes when each first passes. */
export class Moments {
  readonly found: { readonly id: string; readonly time: Nanos }[] = [];
  /** Of any node. */
  lastStep: StepEvent | undefined = undefined;
  private lastNode: RedisProcess;
  private awaited: { readonly id: string; readonly happens: MomentTest }[];

  constructor(cast: Cast) {
    this.lastNode = cast.redis;
    this.awaited = Object.entries(cast.moments ?? {}).map(([id, happens]) => ({ id, happens }));
  }

  hear(step: StepEvent, node: RedisProcess): void {
    this.lastStep = step;
    this.lastNode = node;
    this.tryAll(step, step.start);
  }

  /** For what happens while no node takes a step. */
  readonly review = (): void => {
    if (this.lastStep) this.tryAll(this.lastStep, this.lastNode.sim.scheduler.now);
  };

  private tryAll(step: StepEvent, time: Nanos): void {
    for (const moment of this.awaited) {
      if (!moment.happens(step, this.lastNode)) continue;
      this.found.push({ id: moment.id, time });
      this.awaited = this.awaited.filter((other) => other !== moment);
    }
  }
}
