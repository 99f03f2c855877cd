// Seeded ways to damage a valid input.
import type { Bytes } from "../../src/common/bytes";
import type { Dice } from "../support/dice";

/** One case. Says whether the input was accepted, and throws if a property does not hold. */
export type Target = (dice: Dice) => boolean | Promise<boolean>;

const TELLING_BYTES = "\0\x01\x02\x3f\x40\x7f\x80\x81\xc0\xc3\xf0\xf4\xfe\xff\r\n";
const MARKS = [..."\0\t\n\r \"'\\#*$-:,.@[]{}()<>|&%`\u00a0\u2028\ufeff“中😀", "\r\n", "\\x", '""'];
const INHERITED_NAMES = ["__proto__", "constructor", "toString"];
const EDGES = [7, 8, 15, 16, 31, 32, 53, 63, 64].flatMap((bits) => {
  const edge = 2n ** BigInt(bits);
  return [edge - 1n, edge, -edge, -edge - 1n].map(String);
});
const ODD_NUMBERS = ["0", "-1", "-0", "+1", "007", "0.5", "1e308", "1e-320", "inf", "nan", ""];

export function oddNumber(dice: Dice) {
  return dice.pick(dice.chance(0.6) ? EDGES : ODD_NUMBERS);
}

function splice(input: string, at: number, removed: number, added: string) {
  return input.slice(0, at) + added + input.slice(at + removed);
}

function change(dice: Dice, input: string, changes: ((input: string, at: number) => string)[]) {
  const count = dice.pick([1, 1, 2, 3, 6]);
  return dice
    .many(count, count, () => dice.pick(changes))
    .reduce((text, next) => next(text, dice.below(text.length)), input);
}

/** Swaps the first match at or after `at`. */
function replaceNext(input: string, at: number, pattern: RegExp, make: (found: string) => string) {
  return input.slice(0, at) + input.slice(at).replace(pattern, make);
}

function excerpt(dice: Dice, input: string) {
  const start = dice.below(input.length);
  return input.slice(start, start + dice.between(1, 30));
}

export function mutateBytes(dice: Dice, original: Bytes): Bytes {
  const alter = (next: (byte: number) => number) => (bytes: Bytes, at: number) =>
    splice(bytes, at, 1, String.fromCharCode(next(bytes.charCodeAt(at)) & 0xff));
  return change(dice, original, [
    alter((byte) => byte ^ (1 << dice.below(8))),
    alter((byte) => byte + dice.pick([-1, 1])),
    alter(() => TELLING_BYTES.charCodeAt(dice.below(TELLING_BYTES.length))),
    alter(() => original.charCodeAt(dice.below(original.length))),
    (bytes, at) => splice(bytes, at, 4, dice.pick(["\0\0\0\0", "\xff\xff\xff\xff"])),
    (bytes, at) => splice(bytes, at, dice.below(3), dice.bytes(dice.below(3))),
    (bytes, at) =>
      dice.chance(0.3) ? bytes.slice(0, at) : splice(bytes, at, 0, excerpt(dice, bytes)),
    (bytes, at) => replaceNext(bytes, at, /\d+/, () => oddNumber(dice)),
  ]);
}

/** `words` are what the format knows, so that changes get past its first checks. */
export function mutateText(dice: Dice, original: string, words: readonly string[] = []) {
  const known = [...(original.match(/[\w.-]+/g) ?? []), ...INHERITED_NAMES];
  const word = () => dice.pick(words.length > 0 && dice.chance(0.6) ? words : known);
  const line = () => `\n${dice.pick(original.split("\n"))}`;
  return change(dice, original, [
    (text, at) => splice(text, at, dice.below(2), dice.pick(MARKS)),
    (text, at) => splice(text, at, dice.chance(0.1) ? Infinity : dice.between(1, 9), ""),
    (text, at) => splice(text, at, 0, excerpt(dice, text)),
    (text, at) => replaceNext(text, at, /\b\d+/, () => oddNumber(dice)),
    (text, at) => replaceNext(text, at, /(?<=\W)[\w.-]+/, word),
    (text, at) => replaceNext(text, at, /\s/, (space) => ` ${word()}${space}`),
    (text, at) => replaceNext(text, at, /\n.*/, (old) => dice.pick(["", line(), old + line()])),
    // A long run finds deep recursion, and patterns that take quadratic time.
    (text, at) => {
      const unit = dice.chance(0.5) ? dice.pick(MARKS) : excerpt(dice, text).slice(0, 4);
      return splice(text, at, 0, unit.repeat(dice.chance(0.1) ? 20_000 : 3));
    },
  ]);
}

/** A copy in which one value, anywhere, is another. Most keep their type, to get past a schema. */
export function mutateJson(dice: Dice, original: unknown): unknown {
  const root = { value: structuredClone(original) };
  const places: [Record<string, unknown>, string][] = [];
  const collect = (holder: object) => {
    for (const [key, value] of Object.entries(holder)) {
      places.push([holder as Record<string, unknown>, key]);
      if (typeof value === "object" && value) collect(value as object);
    }
  };
  collect(root);
  const [holder, key] = dice.pick(places);
  const old = holder[key];
  const values = places.map(([other, name]) => other[name]);
  const alike = structuredClone(dice.pick(values.filter((value) => typeof value === typeof old)));
  const choices = [alike, alike, dice.pick([null, undefined, true, [], {}, "", 1])];
  if (typeof old === "number") choices.push(old + 1, old / 2, Number(oddNumber(dice)));
  if (typeof old === "string") choices.push(mutateText(dice, old), dice.pick(INHERITED_NAMES));
  if (Array.isArray(old)) choices.push(old.concat(old), old.slice(1), [...old].reverse());
  holder[key] = dice.pick(choices);
  return root.value;
}

/** As a network might deliver it. */
export function inPieces(dice: Dice, stream: Bytes) {
  const longest = dice.pick([1, 7, Math.ceil(stream.length / 2)]);
  const pieces: Bytes[] = [];
  for (let at = 0; at < stream.length; at += pieces[pieces.length - 1].length) {
    pieces.push(stream.slice(at, at + dice.between(1, longest)));
  }
  return pieces;
}

/** What `read` gives, or the parser's own error. Any other error is a fault, and is thrown on. */
export function attempt<Value, Refusal extends Error>(
  Own: new (...args: never[]) => Refusal,
  read: () => Value,
) {
  try {
    return read();
  } catch (thrown) {
    if (thrown instanceof Own) return thrown;
    throw thrown;
  }
}
