import type { Statement } from "../../actors/actor";
import type { Request } from "../../actors/app/request";
import type { Bytes } from "../../common/bytes";
import { layOutReply } from "../../common/resp/layout";
import type { Reply } from "../../common/resp/reply";
import type { Nanos } from "../../common/time";

const WORD_BYTES = 28;

/** A stay at one place. */
export interface Leg {
  readonly place: string;
  readonly start: Nanos;
  end: Nanos;
  readonly asking?: Bytes;
  answer?: Bytes;
  /** The statement that it waited on, as an index into the journey's `path`, or -1. */
  readonly step: number;
}

/** One request's story so far. */
export interface Journey extends Pick<Request, "number" | "kind" | "id" | "arrivedAt" | "ending"> {
  readonly legs: readonly Leg[];
  /** The statements that it has run, in order. */
  readonly path: readonly Statement[];
}

export function journeyOf(request: Request, now: Nanos): Journey {
  const { number, kind, id, arrivedAt, ending, trail } = request;
  const end = ending?.at ?? now;
  const legs: Leg[] = [];
  const path: Statement[] = [];
  for (const [index, { time, note }] of trail.entries()) {
    const latest = legs.at(-1);
    if (note.kind === "line") path.push(note);
    if (note.kind === "answer" && latest) latest.answer = firstLine(note.reply);
    const place = note.kind === "at" ? note.place : "app";
    const until = trail.at(index + 1)?.time ?? end;
    // Code takes no time, so a stay in the application counts only if it sleeps there.
    if (place === "app" && until === time) continue;
    const asking = note.kind === "at" ? note.asking?.map(shorten).join(" ") : undefined;
    legs.push({ place, start: time, end: until, asking, step: path.length - 1 });
  }
  return { number, kind, id, arrivedAt, ending, legs, path };
}

function shorten(word: Bytes): Bytes {
  return word.length > WORD_BYTES ? `${word.slice(0, WORD_BYTES)}...` : word;
}

function firstLine(reply: Reply): Bytes {
  const [line] = layOutReply(reply);
  return shorten(line.map(({ bytes }) => bytes.slice(0, 2 * WORD_BYTES)).join(""));
}
