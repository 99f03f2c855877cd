// A page of a HyperLogLog's registers, and what all of them add up to.
import { upperCase } from "../../common/bytes";
import type { Argv } from "../../engine/commands/definition";
import {
  estimate,
  HEADER_BYTES,
  histogramOf,
  placeOf,
  REGISTERS,
} from "../../engine/structures/hyperloglog/registers";
import { CorruptHyperLogLog, HyperLogLog } from "../../engine/values/hyperloglog";
import type { StringValue } from "../../engine/values/string";
import { Meter } from "../../engine/work";
import { type Page, pageAround } from "./key-page";
import { shorten } from "./key-value";
import type { Excerpt } from "./steps";

const REGISTERS_PER_PAGE = 16;
/** Two bytes for each register: no valid runs take more. */
const MAX_BYTES = HEADER_BYTES + 2 * REGISTERS;

export interface HyperLogLogFigure {
  readonly kind: "hyperLogLog";
  readonly dense: boolean;
  readonly estimate: number;
  readonly registers: readonly number[];
  /** How many registers hold each value, up to the highest. */
  readonly histogram: readonly number[];
  /** Where the last PFADD's first element went. */
  readonly added?: { readonly element: Excerpt; readonly index: number; readonly value: number };
}

export function isHyperLogLog(value: StringValue): boolean {
  if (value.length > MAX_BYTES || !HyperLogLog.recognises(value)) return false;
  try {
    observe(value).registers();
    return true;
  } catch (thrown) {
    if (thrown instanceof CorruptHyperLogLog) return false;
    throw thrown;
  }
}

export function viewHyperLogLog(
  value: StringValue,
  command: Argv,
  wanted: number | undefined,
): Page & { figure: HyperLogLogFigure } {
  const sketch = observe(value);
  const all = sketch.registers();
  const histogram = histogramOf(all);
  const element = upperCase(command.at(0) ?? "") === "PFADD" ? command.at(2) : undefined;
  const added =
    element === undefined ? undefined : { element: shorten(element), ...placeOf(element) };
  const focus = wanted ?? added?.index ?? all.findIndex((register) => register > 0);
  const page = pageAround(focus, REGISTERS_PER_PAGE, REGISTERS);
  const figure: HyperLogLogFigure = {
    kind: "hyperLogLog",
    dense: sketch.isDense,
    estimate: estimate(histogram),
    registers: Array.from(all.subarray(page.start, page.start + page.pageSize)),
    histogram: upToHighest(histogram),
    added,
  };
  return { ...page, figure };
}

/** On a copy and with a meter of its own, so that the run is not changed. */
export function observe(value: StringValue): HyperLogLog {
  return new HyperLogLog(value.copy(), new Meter());
}

export function upToHighest(histogram: ReturnType<typeof histogramOf>): number[] {
  return Array.from(histogram.subarray(0, histogram.findLastIndex((n) => n > 0) + 1));
}
