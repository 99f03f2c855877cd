import { distance } from "fastest-levenshtein";
import { ATTRIBUTE_NAMES } from "../ui/share/embed-attributes";

/** An option of the iframe, where the element has its text. */
export const TRANSCRIPT = "transcript";

const NAMES = [...ATTRIBUTE_NAMES, TRANSCRIPT];
const SHORT_NAME = 4;

const lettersOf = (word: string): string => word.split("").sort().join("");

/**
 * The name that was meant, if this is one or nearly so. Any other may be HTML's, a framework's or a
 * browser extension's, and so may one with signs in it, such as `v-show` or `:key`.
 */
export function nameMeantBy(given: string): string | undefined {
  const word = given.toLowerCase();
  if (word === "language") return "lang";
  const exact = NAMES.find((name) => name === word.replace(/(?<=\w)[-_]/g, ""));
  if (exact ?? !/^[a-z]+$/.test(word)) return exact;
  return NAMES.find(
    (name) =>
      distance(name, word) <= (name.length > SHORT_NAME ? 2 : 1) ||
      lettersOf(name) === lettersOf(word),
  );
}
