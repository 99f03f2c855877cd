import type { en } from "../../locales/en";
import type { Note } from "../client/transcript";

export type LookalikeKind = keyof (typeof en)["console"]["characters"];

export interface Lookalike {
  readonly kind: LookalikeKind;
  readonly character: string;
}

const LONGEST_EXAMPLE = 200;

/** What word processors, web pages and input methods put in place of Redis's punctuation. */
const LOOKALIKES: readonly (readonly [LookalikeKind, RegExp, plain?: string])[] = [
  ["curlyQuote", /[“”„]/g, '"'],
  ["curlyQuote", /[‘’]/g, "'"],
  ["fullWidthQuote", /[＂＇]/g],
  ["fullWidthSpace", /\u3000/g],
  ["noBreakSpace", /[\u00a0\u2007\u202f]/g],
  ["oddSpace", /[\u2000-\u200a\u205f]/g],
  ["invisible", /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, ""],
  ["dash", /(?<=\s)[–—−－](?=\d|inf)/g, "-"],
  // Full-width punctuation belongs in Chinese text, so only a whole word of such characters counts.
  ["fullWidth", /(?<!\S)[＊０-９Ａ-Ｚａ-ｚ]+(?!\S)/g],
];
/** Captured, so that splitting leaves the quoted parts at the odd places. */
const QUOTED = /("(?:[^"\\]|\\[^])*"|'(?:\\'|[^'])*')/;
const TRAILING_COMMENT = /\s(#|\/\/)(?:\s+\S|[^\0-\x7f])/;

/** Notes on a line that may not mean what it seems to. Text in straight quotes is taken as meant. */
export function notesOnTyping(line: string, name: string): Note[] {
  const parts = line.split(QUOTED);
  const found = new Map<LookalikeKind, Lookalike>();
  const plain = parts.map((part, at) => (at % 2 === 1 ? part : toPlain(part, found))).join("");
  const notes: Note[] = [];
  if (found.size > 0) {
    const example = plain.length > LONGEST_EXAMPLE ? `${plain.slice(0, LONGEST_EXAMPLE)}…` : plain;
    notes.push({ key: "lookalike", example, characters: [...found.values()] });
  }
  const comment = TRAILING_COMMENT.exec(parts.filter((_, at) => at % 2 === 0).join("_"));
  // To SORT, a lone # means the element itself.
  if (comment && !name.startsWith("SORT")) {
    notes.push({ key: "comment", values: { mark: comment[1] } });
  }
  return notes;
}

function toPlain(text: string, found: Map<LookalikeKind, Lookalike>): string {
  for (const [kind, pattern, plain] of LOOKALIKES) {
    text = text.replace(pattern, (match) => {
      if (!found.has(kind)) found.set(kind, { kind, character: match[0] });
      return plain ?? match.normalize("NFKC");
    });
  }
  return text;
}
