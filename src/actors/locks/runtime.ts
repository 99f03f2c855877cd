import { type Actor, type Observer, spawn } from "../actor";

/** An application's process, such as a JVM. All of its threads stop together, and none can tell. */
export class Runtime {
  state: "running" | "paused" | "dead" = "running";
  private readonly held: (() => void)[] = [];

  start(thread: Actor, observe?: Observer): void {
    spawn(this.govern(thread), observe);
  }

  pause(): void {
    if (this.state === "running") this.state = "paused";
  }

  /** What fell due in the meantime happens now, in its order. */
  resume(): void {
    if (this.state !== "paused") return;
    this.state = "running";
    for (const next of this.held.splice(0)) this.admit(next);
  }

  /** As with kill -9, no `finally` runs. */
  kill(): void {
    this.state = "dead";
  }

  private *govern(thread: Actor): Actor {
    while (this.state !== "dead") {
      const { done, value } = thread.next();
      if (done) return;
      yield typeof value === "function"
        ? (resume, observe): void => value(() => this.admit(resume), observe)
        : value;
    }
  }

  private admit(next: () => void): void {
    if (this.state === "paused") this.held.push(next);
    else next();
  }
}
