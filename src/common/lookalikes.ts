// Lines that may not mean what they seem to. Text in straight quotes is taken as meant.

export type LookalikeKind =
  | "curlyQuote"
  | "fullWidthQuote"
  | "fullWidthSpace"
  | "noBreakSpace"
  | "oddSpace"
  | "invisible"
  | "dash"
  | "fullWidth";

export interface Lookalike {
  readonly kind: LookalikeKind;
  readonly character: string;
}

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
const NON_ASCII = /[^\0-\x7f]/;
const COMMENT_MARK = /\s(?:#|\/\/)/;

/** One character of each kind that the line has, and the line as it was probably meant. */
export function findLookalikes(
  line: string,
): { characters: Lookalike[]; plain: string } | undefined {
  if (!NON_ASCII.test(line)) return undefined;
  const found = new Map<LookalikeKind, Lookalike>();
  const parts = line.split(QUOTED).map((part, at) => (at % 2 === 1 ? part : toPlain(part, found)));
  return found.size > 0 ? { characters: [...found.values()], plain: parts.join("") } : undefined;
}

/** The mark that starts it. `name` is the command's, in upper case. */
export function findTrailingComment(line: string, name: string): string | undefined {
  // To SORT, a lone # means the element itself.
  if (!COMMENT_MARK.test(line) || name.startsWith("SORT")) return undefined;
  const unquoted = line.split(QUOTED).filter((_, at) => at % 2 === 0);
  return TRAILING_COMMENT.exec(unquoted.join("_"))?.[1];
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
