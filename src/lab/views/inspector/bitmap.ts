import { byteOf, countOnes } from "../../../engine/structures/bits";
import type { BitsEvent } from "../../../engine/structures/special-paths";
import { StringValue } from "../../../engine/values/string";
import { StringBuffer } from "../../../engine/values/string-buffer";
import { toArray } from "../../../common/bytes";
import { KeyHistory } from "../../observers/keys";
import { likelyReading } from "../key-reading";
import { observerOf } from "../source";
import { densityOf } from "./density";
import { type Drawing, type Subject, type Window, windowOf } from "./drawing";
import { eventsIn, remembered } from "./recent";

const BYTES_SHOWN = 12;
const TOUCHES_SHOWN = 16;
/** Of each stretch of the overview, so that a string of up to 256 kB is counted whole. */
const BYTES_SAMPLED = 2048;

export interface BitsFigure {
  /** In bytes. */
  readonly window: Window;
  readonly bytes: readonly number[];
  readonly density: readonly number[];
  /** Absent if the string was only sampled. */
  readonly ones: number | undefined;
  readonly touches: readonly BitsEvent[];
}

export const bitmapDrawing = {
  suits: ({ value }): boolean => value instanceof StringValue && value.length > 0,
  likely(subject: Subject<StringValue>): boolean {
    const { source, db, key, value, path } = subject;
    if (path) return /^(setbit|getbit|bit)/i.test(path.argv[0]);
    return likelyReading(value, observerOf(source, KeyHistory).changesTo(db.id, key)) === "bitmap";
  },
  describe: (subject: Subject<StringValue>): BitsFigure =>
    remembered(subject, bitmapDrawing, () => describeBits(subject)),
} satisfies Drawing;

function describeBits(subject: Subject<StringValue>): BitsFigure {
  const { value, viewport } = subject;
  const buffer = value.content instanceof StringBuffer ? value.content : undefined;
  const all = buffer?.view ?? toArray(value.read());
  const touches = [...eventsIn(subject, value), ...(buffer ? eventsIn(subject, buffer) : [])]
    .filter((event) => event.kind === "bits")
    .slice(-TOUCHES_SHOWN);
  const last = touches.at(-1);
  const focus = last && byteOf(last.how === "searched" ? last.to - 1 : last.from);
  const window = windowOf(all.length, viewport.count ?? BYTES_SHOWN, viewport.start, focus);
  let [ones, counted] = [0, 0];
  const density = densityOf(all.length, (from, to) => {
    const sampled = Math.min(to - from, BYTES_SAMPLED);
    const found = countOnes(all, 8 * from, 8 * (from + sampled));
    ones += found;
    counted += sampled;
    return found / (8 * sampled);
  });
  const bytes = Array.from(all.subarray(window.start, window.start + window.count));
  return { window, bytes, density, ones: counted === all.length ? ones : undefined, touches };
}
