// Lines that may not mean what they seem to. Text in straight quotes is taken as meant.
import { closingQuote } from "./quoting";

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
const TRAILING_COMMENT = /\s(#|\/\/)(?:\s+\S|[^\0-\x7f])/;
const NON_ASCII = /[^\0-\x7f]/;
const COMMENT_MARK = /\s(?:#|\/\/)/;

/** One character of each kind that the line has, and the line as it was probably meant. */
export function findLookalikes(
  line: string,
): { characters: Lookalike[]; plain: string } | undefined {
  if (!NON_ASCII.test(line)) return undefined;
  const found = new Map<LookalikeKind, Lookalike>();
  const parts = splitAtQuotes(line).map((part, at) => (at % 2 === 1 ? part : toPlain(part, found)));
  return found.size > 0 ? { characters: [...found.values()], plain: parts.join("") } : undefined;
}

/** The mark that starts it. `name` is the command's, in upper case. */
export function findTrailingComment(line: string, name: string): string | undefined {
  // To SORT, a lone # means the element itself.
  if (!COMMENT_MARK.test(line) || name.startsWith("SORT")) return undefined;
  const unquoted = splitAtQuotes(line).filter((_, at) => at % 2 === 0);
  return TRAILING_COMMENT.exec(unquoted.join("_"))?.[1];
}

/** The quoted parts are at the odd places. A regular expression would run out of stack on a long one. */
function splitAtQuotes(line: string): string[] {
  const parts: string[] = [];
  let marks = `"'`;
  let start = 0;
  for (let at = 0; at < line.length; at++) {
    if (!marks.includes(line[at])) continue;
    const closing = closingQuote(line, at);
    if (closing < 0) {
      // No later mark of this kind is closed either.
      marks = marks.replace(line[at], "");
    } else {
      parts.push(line.slice(start, at), line.slice(at, closing + 1));
      at = closing;
      start = closing + 1;
    }
  }
  return [...parts, line.slice(start)];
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
