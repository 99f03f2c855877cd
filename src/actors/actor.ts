import type { Nanos } from "../common/time";
import type { Scheduler } from "../sim/scheduler";

/** Something that an actor waits for. It calls `resume` once, later. */
export type Wait = (resume: () => void) => void;

/** Application code: a generator that yields whenever it has to wait. */
export type Actor<Result = void> = Generator<Wait, Result, undefined>;

export function spawn(actor: Actor): void {
  const resume = (): void => {
    const next = actor.next();
    if (!next.done) next.value(resume);
  };
  resume();
}

export function sleep(scheduler: Scheduler, duration: Nanos): Wait {
  return (resume) => scheduler.at(scheduler.now + duration, resume);
}
