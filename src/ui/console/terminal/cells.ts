import type { IUnicodeVersionProvider } from "@xterm/xterm";
import { eastAsianWidth } from "get-east-asian-width";

/** What the next code point may join: xterm hands this back in the upper bits of `preceding`. */
const PLAIN = 0;
const EMOJI = 1;
const EMOJI_AND_JOINER = 2;
const HALF_A_FLAG = 3;
const JOINER = 0x200d;
const EMOJI_SELECTOR = 0xfe0f;

const COMBINING = /[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff]/u;
const PICTOGRAPH = /\p{Extended_Pictographic}/u;
const SKIN_TONE = /\p{Emoji_Modifier}/u;
const FLAG_LETTER = /\p{Regional_Indicator}/u;

function pack(kind: number, width: number, joins: boolean): number {
  return (kind << 3) | (width << 1) | Number(joins);
}

function widthIn(properties: number): 0 | 1 | 2 {
  return ((properties >> 1) & 3) as 0 | 1 | 2;
}

function charProperties(code: number, preceding: number): number {
  if (code < 0x7f) return pack(PLAIN, 1, false);
  const character = String.fromCodePoint(code);
  const kind = preceding >> 3;
  if (preceding !== 0 && COMBINING.test(character)) {
    const width = code === EMOJI_SELECTOR ? 2 : widthIn(preceding);
    return pack(code === JOINER && kind === EMOJI ? EMOJI_AND_JOINER : kind, width, true);
  }
  if (FLAG_LETTER.test(character)) {
    return kind === HALF_A_FLAG ? pack(PLAIN, 2, true) : pack(HALF_A_FLAG, 2, false);
  }
  const isPictograph = PICTOGRAPH.test(character);
  if (isPictograph ? kind === EMOJI_AND_JOINER : kind === EMOJI && SKIN_TONE.test(character)) {
    return pack(EMOJI, 2, true);
  }
  return pack(isPictograph ? EMOJI : PLAIN, eastAsianWidth(code), false);
}

/** Given to xterm, so that it and `cellsOf` can never disagree about where a character lands. */
export const cellWidths: IUnicodeVersionProvider = {
  version: "graphemes",
  wcwidth: (code) => widthIn(charProperties(code, 0)),
  charProperties,
};

export interface Cell {
  text: string;
  /** In columns. */
  width: number;
}

export function cellsOf(text: string): Cell[] {
  const cells: Cell[] = [];
  let properties = 0;
  for (const character of text) {
    properties = charProperties(character.codePointAt(0) ?? 0, properties);
    const joined = properties & 1 ? cells.pop()?.text : "";
    cells.push({ text: (joined ?? "") + character, width: widthIn(properties) });
  }
  return cells;
}
