import { type Nanos, SECOND } from "../../common/time";

/** How much of the past a timeline keeps. */
export const REMEMBERED = 120 * SECOND;

export interface Span<State> {
  readonly from: Nanos;
  /** Left out while it lasts. */
  readonly to?: Nanos;
  readonly state: State;
}

/** How something has changed lately. There is a gap wherever it had no state. */
export class Track<State> {
  readonly spans: Span<State>[] = [];
  private text: string | undefined;

  get state(): State | undefined {
    return this.text === undefined ? undefined : this.spans.at(-1)?.state;
  }

  /** Says whether that was a change. */
  set(now: Nanos, state: State | undefined): boolean {
    const { spans } = this;
    const text = JSON.stringify(state) as string | undefined;
    if (text === this.text) return false;
    if (this.text !== undefined) spans[spans.length - 1] = { ...spans[spans.length - 1], to: now };
    if (state !== undefined) spans.push({ from: now, state });
    while ((spans[0].to ?? now) < now - REMEMBERED && spans.length > 1) spans.shift();
    this.text = text;
    return true;
  }
}
