// Ranks texts against a query. Chinese has no spaces, so it is matched by pairs of characters.
import { greatest, sum } from "d3-array";
import type { TitledText } from "../../../lessons/lesson";

const WORD = /\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu;
const HAN = /\p{Script=Han}/u;
/** The frame of a question, which says nothing of its subject. */
const FRAME =
  /\b(a|an|the|is|are|do|does|of|to|in|with|and|or|vs|what|why|how|when|can|i|it|so|differences?|between)\b|为什么|什么|这么|有?区别|怎么[办样]?|怎样|如何|哪些|有(?=什么|哪些)|[是的吗呢和与]/g;
/** So that `expiry`, `expires` and `expired` find each other. */
const ENDING = /(?<=[a-z]{4})(ing|ion|ie[sd]|e[sd]|[ey])$|(?<=[a-z]{2}[^s])s$/;
const TITLE_WEIGHT = 3;

export interface Query {
  readonly terms: readonly string[];
  /** For each English word and each Chinese character, the terms that would account for it. */
  readonly parts: readonly (readonly string[])[];
  readonly phrase: string;
}

export interface Searchable<Item> {
  readonly item: Item;
  readonly weight: number;
  readonly title: string;
  readonly text: string;
}

function wordsIn(text: string): string[] {
  return text.normalize("NFKC").toLowerCase().match(WORD) ?? [];
}

/** A space leads each word, so a term that starts with one matches only a word's start. */
function fold(text: string): string {
  return ` ${wordsIn(text).join(" ")}`;
}

export function searchable<Item>(item: Item, words: TitledText, weight = 1): Searchable<Item> {
  return { item, weight, title: fold(words.title), text: fold(words.text) };
}

function partsOf(word: string): string[][] {
  if (!HAN.test(word)) return [[` ${word.replace(ENDING, "")}`]];
  const characters = Array.from(word);
  if (characters.length === 1) return [characters];
  const pairs = characters.slice(1).map((second, at) => characters[at] + second);
  return characters.map((_, at) => pairs.slice(Math.max(0, at - 1), at + 1));
}

export function queryOf(typed: string): Query {
  const whole = fold(typed);
  const subject = whole.replace(FRAME, " ");
  const parts = wordsIn(subject.trim() ? subject : whole).flatMap(partsOf);
  return { parts, terms: [...new Set(parts.flat())], phrase: fold(subject).trim() };
}

/** Those that account for more than half of the query, best first. A rare term counts for more. */
export function rank<Item>(texts: readonly Searchable<Item>[], query: Query): Item[] {
  const { terms, parts, phrase } = query;
  const found = texts.map(({ title, text }) =>
    terms.filter((term) => title.includes(term) || text.includes(term)),
  );
  const rarity = new Map(
    terms.map((term) => {
      const holders = found.filter((held) => held.includes(term)).length;
      return [term, Math.log(1 + texts.length / (1 + holders))];
    }),
  );
  return texts
    .flatMap(({ item, weight, title, text }, at) => {
      const held = found[at];
      const share = parts.filter((part) => part.some((term) => held.includes(term))).length;
      if (share * 2 <= parts.length) return [];
      const strength = (term: string): number =>
        (title.includes(term) ? TITLE_WEIGHT : 0) + Math.log(text.split(term).length);
      const relevance = sum(held, (term) => (rarity.get(term) ?? 0) * strength(term));
      const closeness = title.includes(phrase)
        ? 2 + phrase.length / title.length
        : 1 + Number(text.includes(phrase)) / 2;
      return { item, score: weight * relevance * closeness * (share / parts.length) ** 2 };
    })
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item);
}

/** Splits a text so that every second piece is a match. Terms hold only letters and digits. */
export function splitAtMatches(text: string, { terms }: Query): string[] {
  const words = terms.filter((term) => term.startsWith(" ")).map((term) => term.trim());
  const pairs = terms.filter((term) => !term.startsWith(" "));
  const patterns = [
    ...words.map((word) => `(?<![a-z\\d])${word}[a-z\\d]*`),
    // The second character of a pair may be the first of the next.
    ...pairs.flatMap((pair) => {
      const [first, second = ""] = pair;
      return second ? [`${first}(?=${second})`, `(?<=${first})${second}`] : first;
    }),
  ];
  return patterns.length > 0
    ? text.split(new RegExp(`((?:${patterns.join("|")})+)`, "iu"))
    : [text];
}

/** The stretch of a long text that has the most of the query in it. */
export function excerptOf(text: string, query: Query): string {
  const length = HAN.test(text) ? 110 : 220;
  if (text.length <= length) return text;
  const sentences = [...text.matchAll(/(?<=[.?!] |[。？！])./g)].map(({ index }) => index);
  const worth = (start: number, size: number): number => {
    const folded = fold(text.slice(start, start + size));
    return query.terms.filter((term) => folded.includes(term)).length;
  };
  const start =
    greatest([0, ...sentences], (at) => worth(at, length) + worth(at, length / 2) / 2) ?? 0;
  const rest = text.slice(start);
  const cut = rest.length > length ? `${rest.slice(0, length).replace(/ \w*$/, "")}…` : rest;
  return start > 0 ? `…${cut}` : cut;
}
