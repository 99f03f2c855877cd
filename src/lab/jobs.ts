import type { Slices } from "./take";

/** A `seek` gives way to the next one. `travel` can be cancelled too. An `input` is never dropped. */
export type JobKind = "seek" | "travel" | "input";

/** What the learner has asked for and the lab has not finished, done in order, a slice at a time. */
export class Jobs {
  progress: number | undefined = undefined;
  /** While this is pending, no job goes on, and so virtual time stands still. */
  held: Promise<void> | undefined = undefined;
  private queue: { readonly kind: JobKind; readonly slices: Slices }[] = [];

  get busy(): boolean {
    return this.queue.length > 0;
  }

  add(kind: JobKind, slices: Slices): void {
    if (kind === "seek" && this.queue.at(-1)?.kind === "seek") this.queue.pop();
    this.queue.push({ kind, slices });
  }

  holdUntil(work: Promise<void>): void {
    this.held = work.finally(() => (this.held = undefined));
  }

  cancel(): void {
    this.queue = this.queue.filter(({ kind }) => kind === "input");
  }

  /** Gives up travel, and carries out every input now. */
  finish(): void {
    this.cancel();
    this.work(() => true);
  }

  work(hasTime: () => boolean): void {
    while (this.busy && !this.held) {
      const { done, value } = this.queue[0].slices.next();
      if (done) this.queue.shift();
      this.progress = done ? undefined : value;
      if (!hasTime()) return;
    }
  }
}
