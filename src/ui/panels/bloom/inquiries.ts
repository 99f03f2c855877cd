// What the panel's buttons ask of the lab, and type into the console.
import { displayQuoted } from "../../../common/display";
import type { FilterView } from "../../../lab/views/bloom";

const MOST_SPELLED_OUT = 12;
const MOST_AT_ONCE = 200_000;

export const SAMPLE_FILTER = [
  "BF.RESERVE drinks 0.05 30 NONSCALING",
  "BF.MADD drinks tea coffee milk cocoa juice water cider soda mocha latte chai cola tonic lassi kefir",
].join("\n");

/** Differs from every round before it, even in a panel that has been closed and opened. */
export function nextRound(): number {
  return Math.floor(performance.now());
}

/** A command that fills a third of the newest sub-filter with made-up items. */
export function fillCommand({ name, parts, items, kind }: FilterView): string {
  const { capacity, items: held } = parts[parts.length - 1];
  const room = kind === "fixed" ? Math.max(1, capacity - held) : Infinity;
  const count = Math.min(Math.ceil(capacity / 3), MOST_AT_ONCE, room);
  // Some items are taken for old ones and not counted, so numbering from the count would repeat.
  const first = 2 * items + 1;
  const key = displayQuoted(name.key, false);
  if (count <= MOST_SPELLED_OUT) {
    return `BF.MADD ${key} ${Array.from({ length: count }, (_, i) => `user:${first + i}`).join(" ")}`;
  }
  const script = `for i=${first},${first + count - 1} do redis.call('BF.ADD',KEYS[1],'user:'..i) end`;
  return `EVAL "${script}" 1 ${key}`;
}
