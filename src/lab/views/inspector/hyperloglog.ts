import { type Bytes, upperCase } from "../../../common/bytes";
import { groupStart } from "../../../engine/structures/hyperloglog/dense";
import {
  estimate,
  hashOf,
  HEADER_BYTES,
  histogramOf,
  INDEX_BITS,
  placeOf,
  REGISTERS,
} from "../../../engine/structures/hyperloglog/registers";
import type { PathEvent } from "../../../engine/structures/probe";
import type { HyperLogLog } from "../../../engine/values/hyperloglog";
import { StringValue } from "../../../engine/values/string";
import { isHyperLogLog, observe, upToHighest } from "../key-hyperloglog";
import { shorten } from "../key-value";
import type { Excerpt } from "../steps";
import { densityOf } from "./density";
import { type Drawing, type Subject, type Window, windowOf } from "./drawing";
import { eventsIn, remembered } from "./recent";

const UNITS_SHOWN = 8;
/** So many registers fill three bytes. */
const REGISTERS_PER_GROUP = 4;

export interface Opcode {
  readonly name: "ZERO" | "XZERO" | "VAL";
  readonly bytes: Bytes;
  /** It stands for `length` registers from `first`, which all hold `value`. */
  readonly first: number;
  readonly length: number;
  readonly value: number;
}

export interface Offer {
  readonly element: Excerpt;
  /** Its 64 binary digits, from the left: those that play no part, the run, and the register. */
  readonly hash: Readonly<Record<"rest" | "run" | "index", string>>;
  readonly index: number;
  readonly value: number;
  /** What the register held before. */
  readonly held: number;
}

export interface RegistersFigure {
  readonly header: Bytes;
  readonly size: number;
  readonly sparseLimit: number;
  readonly registerCount: number;
  /** Absent while the header's count is stale. */
  readonly cached: string | undefined;
  readonly estimate: number;
  readonly histogram: readonly number[];
  readonly density: readonly number[];
  /** It counts opcodes, or the registers of a dense value. */
  readonly window: Window;
  readonly opcodes?: readonly Opcode[];
  readonly dense?: { readonly registers: readonly number[]; readonly bytes: Bytes };
  readonly offer: Offer | undefined;
  /** The size that it had, if the last command made it dense. */
  readonly sparseBytes: number | undefined;
}

export const hyperLogLogDrawing = {
  suits: ({ value }): boolean => value instanceof StringValue && isHyperLogLog(value),
  describe: (subject: Subject<StringValue>): RegistersFigure =>
    remembered(subject, hyperLogLogDrawing, () => describeRegisters(subject)),
} satisfies Drawing;

function describeRegisters(subject: Subject<StringValue>): RegistersFigure {
  const { value, viewport, source } = subject;
  const sketch = observe(value);
  const all = sketch.registers();
  const histogram = histogramOf(all);
  const events = eventsIn(subject, value);
  const offer = lastOffer(subject.path?.argv ?? [], events);
  const focus = offer?.index ?? 0;
  const count = viewport.count ?? UNITS_SHOWN;

  const inSparse = (): Pick<RegistersFigure, "window" | "opcodes"> => {
    const opcodes = opcodesOf(sketch, value);
    const holder = opcodes.findLastIndex(({ first }) => first <= focus);
    const window = windowOf(opcodes.length, count, viewport.start, holder);
    return { window, opcodes: opcodes.slice(window.start, window.start + window.count) };
  };
  const inDense = (): Pick<RegistersFigure, "window" | "dense"> => {
    const whole = (units: number): number => units - (units % REGISTERS_PER_GROUP);
    const shown = Math.max(REGISTERS_PER_GROUP, whole(1.5 * count));
    const wanted = viewport.start && whole(viewport.start);
    const window = windowOf(REGISTERS, shown, wanted, focus + 2, REGISTERS_PER_GROUP);
    const end = window.start + window.count;
    const bytes = value.slice(groupStart(window.start), groupStart(end));
    return { window, dense: { registers: Array.from(all.subarray(window.start, end)), bytes } };
  };
  return {
    ...(sketch.isDense ? inDense() : inSparse()),
    header: value.slice(0, HEADER_BYTES),
    size: value.length,
    registerCount: REGISTERS,
    sparseLimit: source.server.config["hll-sparse-max-bytes"],
    cached: sketch.cachedCount?.toString(),
    estimate: estimate(histogram),
    histogram: upToHighest(histogram),
    density: densityOf(
      REGISTERS,
      (from, to) => all.subarray(from, to).filter(Boolean).length / (to - from),
    ),
    offer,
    sparseBytes: events.find((event) => event.kind === "madeDense")?.sparseBytes,
  };
}

function opcodesOf(sketch: HyperLogLog, stored: StringValue): Opcode[] {
  const opcodes: Opcode[] = [];
  for (const run = sketch.runs(); run.at < stored.length; run.next()) {
    const { at, size, first, length, value } = run;
    const name = value > 0 ? "VAL" : size === 1 ? "ZERO" : "XZERO";
    opcodes.push({ name, bytes: stored.slice(at, at + size), first, length, value });
  }
  return opcodes;
}

/** Of the last element among the words that the path has kept. */
function lastOffer(argv: readonly Bytes[], events: readonly PathEvent[]): Offer | undefined {
  if (argv.length < 3 || upperCase(argv[0]) !== "PFADD") return undefined;
  const element = argv[argv.length - 1];
  // An offer that a sparse value has no room for is made again, to the dense one.
  const offers = events
    .filter(
      (event, at) => events.at(at + 1)?.kind !== "madeDense" || event.kind !== "registerOffered",
    )
    .filter((event) => event.kind === "registerOffered");
  const place = placeOf(element);
  const held = offers.slice(argv.length - 3).find(({ index }) => index === place.index)?.held;
  if (held === undefined) return undefined;
  const { high, low } = hashOf(element);
  const digits = [high, low].map((half) => half.toString(2).padStart(32, "0")).join("");
  const runStart = Math.max(0, digits.length - INDEX_BITS - place.value);
  const hash = {
    rest: digits.slice(0, runStart),
    run: digits.slice(runStart, -INDEX_BITS),
    index: digits.slice(-INDEX_BITS),
  };
  return { element: shorten(element), hash, ...place, held };
}
