import type { LabApi } from "../../lab/protocol";

export interface Call {
  /** Of neighbouring calls with one key, only the newest is made. */
  readonly key?: string;
  /** A question can be answered before any lab is open, and asked again of a new worker. */
  readonly kind: "question" | "open" | "action";
  run(lab: LabApi): Promise<void>;
  /** Hears that its worker was given up before the call had ended. */
  dropped?(): void;
}

/** Makes calls one at a time, so that each sees the effect of the last and none piles up in the worker. */
export class CallQueue {
  #waiting: Call[] = [];
  #current: Call | undefined;
  #lab: LabApi | undefined;
  readonly #mayAct: () => boolean;
  readonly #onFault: (error: unknown) => void;

  constructor(mayAct: () => boolean, onFault: (error: unknown) => void) {
    this.#mayAct = mayAct;
    this.#onFault = onFault;
  }

  get idle(): boolean {
    return !this.#current;
  }

  get backlog(): number {
    return this.#waiting.length;
  }

  has(key: string): boolean {
    return this.#current?.key === key || this.#waiting.some((call) => call.key === key);
  }

  push(call: Call): void {
    if (call.key !== undefined && this.#waiting.at(-1)?.key === call.key) this.#waiting.pop();
    this.#waiting.push(call);
    this.#next();
  }

  /** Starts on a worker, with `first` ahead of whatever has been waiting for one. */
  attach(lab: LabApi, first?: Call): void {
    this.#lab = lab;
    if (first) this.#waiting.unshift(first);
    this.#next();
  }

  /** Gives up on the worker. Actions meant for it are dropped; questions wait for the next. */
  detach(): void {
    const unfinished = this.#current ? [this.#current, ...this.#waiting] : this.#waiting;
    for (const call of unfinished) call.dropped?.();
    this.#waiting = unfinished.filter((call) => call.kind === "question");
    this.#current = this.#lab = undefined;
  }

  #next(): void {
    const lab = this.#lab;
    if (!lab || this.#current) return;
    const index = this.#waiting.findIndex((call) => call.kind !== "action" || this.#mayAct());
    if (index < 0) return;
    [this.#current] = this.#waiting.splice(index, 1);
    this.#current.run(lab).then(
      () => {
        if (this.#lab !== lab) return;
        this.#current = undefined;
        this.#next();
      },
      (error: unknown) => {
        if (this.#lab === lab) this.#onFault(error);
      },
    );
  }
}
