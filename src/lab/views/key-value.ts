// One page of a value, as the keys panel draws it.
import { type Bytes, upperCase } from "../../common/bytes";
import { DictIndex } from "../../engine/inspect/dict-index";
import type { Element, Value } from "../../engine/keyspace/value";
import { BloomFilter } from "../../engine/modules/bloom/filter";
import { Dict } from "../../engine/structures/dict";
import { compareScored } from "../../engine/structures/score-order";
import { HashValue } from "../../engine/values/hash";
import { ListValue } from "../../engine/values/list";
import { SetValue } from "../../engine/values/set";
import { SortedSetValue } from "../../engine/values/sorted-set";
import { IndexedRanking } from "../../engine/values/sorted-set-skiplist";
import { StreamValue } from "../../engine/values/stream";
import { type KeyChange, KeyHistory } from "../observers/keys";
import { type SubFilterView, viewSubFilters } from "./bloom-value";
import { type Page, pageAround } from "./key-page";
import { type StreamView, viewStream } from "./key-stream";
import { observerOf, type ViewSource } from "./source";
import { type Excerpt, excerpt } from "./steps";

const EXCERPT_BYTES = 160;
const BYTES_PER_PAGE = 128;
const ELEMENTS_PER_PAGE = 40;
const REMOVED_SHOWN = 6;

export interface ElementView {
  readonly text: Excerpt;
  /** A field's value, or a member's score. */
  readonly detail?: Excerpt;
  readonly changed: boolean;
}

/** A quicklist node that has entries on the page. `first` is the list index of its first entry. */
export interface NodeView {
  readonly ordinal: number;
  readonly first: number;
  readonly entries: number;
  readonly bytes: number;
}

export interface ValueWindow extends Page {
  /** A large table's elements are numbered over several frames. */
  readonly unsettled?: boolean;
  /** A string has one element, which holds the page's bytes. */
  readonly elements: readonly ElementView[];
  /** The positions that have just been written in a string or a list. */
  readonly span?: readonly [from: number, to: number];
  readonly removed: readonly Excerpt[];
  /** For a hash table, which has no order of its own: whether the page is in order of name. */
  readonly sorted?: boolean;
  readonly nodes?: { readonly count: number; readonly shown: readonly NodeView[] };
  /** The lowest and the highest score. */
  readonly scores?: readonly [number, number];
  readonly stream?: StreamView;
  readonly subFilters?: readonly SubFilterView[];
}

/** Cuts between characters, where the bytes are UTF-8. */
export function shorten(bytes: Bytes): Excerpt {
  let end = EXCERPT_BYTES;
  while (end > EXCERPT_BYTES - 3 && (bytes.charCodeAt(end) & 0xc0) === 0x80) end--;
  return excerpt(bytes, bytes.length, end);
}

/** Without a `wanted` start, it turns to the page that has changed. */
export function viewValue(
  source: ViewSource,
  value: Value,
  change: KeyChange | undefined,
  wanted: number | undefined,
): ValueWindow {
  const {
    span,
    members = namedMembers(change),
    removed = [],
  } = change?.difference ?? { span: appendedEntry(value, change) };
  const index = indexMembers(source, value, members);
  const pageSize = value.type === "string" ? BYTES_PER_PAGE : ELEMENTS_PER_PAGE;
  const reachable = value instanceof BloomFilter ? 0 : (index?.count ?? value.length);
  const focus = wanted ?? span?.[0] ?? positionOf(members.at(0), value, index);
  const { start } = pageAround(focus, pageSize, reachable);
  const elements: Element[] = index
    ? index
        .window(start, pageSize)
        .map(({ key, value }) => ({ bytes: key, detail: value as Bytes }))
    : value.elements(start, pageSize);
  const isChanged = (bytes: Bytes, position: number): boolean =>
    span ? position >= span[0] && position < span[1] : members.includes(bytes);
  return {
    start,
    pageSize,
    reachable,
    unsettled: index && !index.settled,
    elements: elements.map(({ bytes, detail }, offset) => ({
      text: shorten(bytes),
      detail: detail === undefined ? undefined : shorten(detail),
      changed: isChanged(bytes, start + offset),
    })),
    span,
    removed: removed.slice(0, REMOVED_SHOWN).map(shorten),
    sorted: index?.sorted,
    nodes: value instanceof ListValue ? viewNodes(value, start, start + pageSize) : undefined,
    scores: value instanceof SortedSetValue ? scoreRange(value) : undefined,
    stream: value instanceof StreamValue ? viewStream(value, start, pageSize, shorten) : undefined,
    subFilters: value instanceof BloomFilter ? viewSubFilters(value) : undefined,
  };
}

/** For a stream too large to have been compared. */
function appendedEntry({ length }: Value, change: KeyChange | undefined): ValueWindow["span"] {
  return change?.events.includes("xadd") ? [length - 1, length] : undefined;
}

/** For a value too large to have been compared: the members that the command wrote. */
function namedMembers(change: KeyChange | undefined): readonly Bytes[] {
  const [command, key, ...words] = change?.cause.argv ?? [];
  if (!change || key !== change.key) return [];
  switch (change.events[0]) {
    case "sadd":
      return words;
    case "hset":
    case "hincrby":
    case "hincrbyfloat":
      return words.filter((_, at) => at % 2 === 0);
    case "zadd":
    case "zincr": {
      const stride = upperCase(command) === "GEOADD" ? 3 : 2;
      return words.filter((_, at) => at >= stride - 1 && (words.length - at) % stride === 1);
    }
    default:
      return [];
  }
}

function indexMembers(
  source: ViewSource,
  value: Value,
  members: readonly Bytes[],
): DictIndex | undefined {
  const table =
    (value instanceof HashValue && value.fields) || (value instanceof SetValue && value.structure);
  source.viewCache.members =
    table instanceof Dict ? DictIndex.of(table, "", source.viewCache.members) : undefined;
  source.viewCache.members?.update(observerOf(source, KeyHistory).count, members.slice(0, 4));
  return source.viewCache.members;
}

function positionOf(member: Bytes | undefined, value: Value, index: DictIndex | undefined): number {
  if (member === undefined) return 0;
  if (index) return index.rowOf(member) ?? 0;
  if (value instanceof SortedSetValue && value.ranking instanceof IndexedRanking) {
    return peekRank(member, value.ranking);
  }
  return value.elements(0, 512).findIndex(({ bytes }) => bytes === member);
}

/** By bisection, as the skiplist's own search would be charged to the run. */
function peekRank(member: Bytes, ranking: IndexedRanking): number {
  const node = ranking.dict.peek(member)?.value;
  if (!node) return 0;
  let [low, high] = [0, ranking.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (compareScored(node, ranking.peek(middle, middle + 1)[0]) < 0) high = middle - 1;
    else low = middle;
  }
  return low;
}

function viewNodes({ items }: ListValue, from: number, to: number): ValueWindow["nodes"] {
  const shown: NodeView[] = [];
  let first = 0;
  for (let node = items.head, ordinal = 1; node && first < to; node = node.next, ordinal++) {
    const { length: entries, blockBytes: bytes } = node;
    if (first + entries > from) shown.push({ ordinal, first, entries, bytes });
    first += entries;
  }
  return { count: items.nodeCount, shown };
}

function scoreRange({ ranking, length }: SortedSetValue): [number, number] {
  return [ranking.peek(0, 1)[0].score, ranking.peek(length - 1, length)[0].score];
}
