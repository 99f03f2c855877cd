import type { Bytes } from "../../common/bytes";
import type { Nanos } from "../../common/time";
import type { Note, Statement } from "../actor";
import type { Cause } from "./failure";

const TRAIL_KEPT = 120;
const FINISHED_KEPT = 4000;

/** A stand-in for the real answer, such as a default page. */
export const DEFAULT_ANSWER = Symbol("default answer");
/** `null` says that there is no such thing. */
export type Answer = Bytes | null | typeof DEFAULT_ANSWER;
export type Outcome = "answered" | "notFound" | "degraded" | "failed";

export interface Footprint {
  readonly time: Nanos;
  readonly note: Note;
}

/** One user's request, with all that has happened to it. */
export class Request {
  statement: Statement | undefined = undefined;
  usedDatabase = false;
  ending: { readonly at: Nanos; readonly outcome: Outcome; readonly cause?: Cause } | undefined;
  /** Apart, since thousands of trails are kept and an object for each step burdens the collector. */
  private readonly times: Nanos[] = [];
  private readonly notes: Note[] = [];

  /** Arrivals are the same in every variant, so a `number` names one request on both sides. */
  constructor(
    readonly number: number,
    readonly kind: string,
    readonly id: number,
    readonly arrivedAt: Nanos,
  ) {}

  /** Of a request that retries for long, the start and the latest part. */
  get trail(): Footprint[] {
    return this.notes.map((note, index) => ({ time: this.times[index], note }));
  }

  /** When it first came to a place whose name starts so. */
  timeAt(place: string): Nanos | undefined {
    const index = this.notes.findIndex(
      (note) => note.kind === "at" && note.place.startsWith(place),
    );
    return index < 0 ? undefined : this.times[index];
  }

  note(time: Nanos, note: Note): void {
    this.times.push(time);
    if (this.notes.push(note) > TRAIL_KEPT) {
      this.times.splice(TRAIL_KEPT / 2, 1);
      this.notes.splice(TRAIL_KEPT / 2, 1);
    }
    if (note.kind === "line") this.statement = note;
    if (note.kind !== "at") return;
    this.usedDatabase ||= note.place === "database" || note.place === "database-queue";
  }
}

/** The requests under way and the latest finished ones, so that any of them can be followed. */
export class Requests {
  readonly active = new Map<number, Request>();
  arrivals = 0;
  /** A ring, in the order they ended. */
  private readonly finished: Request[] = [];
  private endings = 0;

  begin(kind: string, id: number, now: Nanos): Request {
    const request = new Request(++this.arrivals, kind, id, now);
    this.active.set(request.number, request);
    return request;
  }

  end(request: Request): void {
    this.active.delete(request.number);
    this.finished[this.endings++ % FINISHED_KEPT] = request;
  }

  *finishedLatestFirst(): Generator<Request, void> {
    for (let back = 1; back <= this.finished.length; back++) {
      yield this.finished[(this.endings - back) % FINISHED_KEPT];
    }
  }

  lastFinished(test: (request: Request) => boolean): Request | undefined {
    for (const request of this.finishedLatestFirst()) if (test(request)) return request;
    return undefined;
  }

  find(number: number): Request | undefined {
    return this.active.get(number) ?? this.lastFinished((done) => done.number === number);
  }
}
