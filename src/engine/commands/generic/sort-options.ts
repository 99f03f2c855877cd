import { asCString, type Bytes, upperCase } from "../../../common/bytes";
import { mayReadAnyKey } from "../../acl/checks";
import type { Database } from "../../keyspace/database";
import { HashValue } from "../../values/hash";
import { StringValue } from "../../values/string";
import { integer } from "../arguments";
import type { Argv } from "../definition";
import { CommandError, syntaxError } from "../errors";
import type { FoundKey } from "../key-specs";

/** Finds the string that belongs to an element. */
export type Lookup = (element: Bytes) => Bytes | null;

export interface SortOptions {
  descending: boolean;
  alphabetical: boolean;
  /** BY with a pattern that has no star: all weights would be alike, so nothing is sorted. */
  keepsOrder: boolean;
  offset: number;
  count: number;
  by: Lookup | undefined;
  gets: Lookup[];
  destination: Bytes | undefined;
}

export const SOURCE_FLAGS = "RO access";
export const DESTINATION_FLAGS = "OW update";
const OPTION_ARGUMENTS = new Map([
  ["LIMIT", 2],
  ["BY", 1],
  ["GET", 1],
]);

export function parseSortOptions(db: Database, argv: Argv, mayStore: boolean): SortOptions {
  const options: SortOptions = {
    descending: false,
    alphabetical: false,
    keepsOrder: false,
    offset: 0,
    count: Infinity,
    by: undefined,
    gets: [],
    destination: undefined,
  };
  const requireAllKeys = (option: string): void => {
    if (db.server.config["cluster-enabled"]) {
      throw new CommandError(`ERR ${option} option of SORT denied in Cluster mode.`);
    }
    if (mayReadAnyKey(db.server, mayStore ? "sort" : "sort_ro", argv)) return;
    throw new CommandError(
      `ERR ${option} option of SORT denied due to insufficient ACL permissions.`,
    );
  };
  for (let at = 2; at < argv.length; at++) {
    const word = upperCase(argv[at]);
    if (at + (OPTION_ARGUMENTS.get(word) ?? 0) >= argv.length) throw syntaxError();
    if (word === "ASC" || word === "DESC") {
      options.descending = word === "DESC";
    } else if (word === "ALPHA") {
      options.alphabetical = true;
    } else if (word === "LIMIT") {
      options.offset = Math.max(0, integer(argv[++at]));
      const count = integer(argv[++at]);
      options.count = count < 0 ? Infinity : count;
    } else if (word === "BY") {
      options.by = lookupBy(db, argv[++at]);
      if (asCString(argv[at]).includes("*")) requireAllKeys(word);
      else options.keepsOrder = true;
    } else if (word === "GET") {
      requireAllKeys(word);
      options.gets.push(lookupBy(db, argv[++at]));
    } else if (word === "STORE" && mayStore && ++at < argv.length) {
      options.destination = argv[at];
    } else {
      throw syntaxError();
    }
  }
  return options;
}

/** The keys that patterns reach cannot be known in advance. Redis: sortGetKeys, db.c. */
export function findSortKeys(argv: Argv): FoundKey[] {
  const keys = [{ index: 1, flags: SOURCE_FLAGS }];
  for (let at = 2; at + 1 < argv.length; at++) {
    const word = upperCase(argv[at]);
    if (word === "STORE") keys[1] = { index: at + 1, flags: DESTINATION_FLAGS };
    at += OPTION_ARGUMENTS.get(word) ?? 0;
  }
  return keys;
}

/**
 * `#` is the element itself. Otherwise the element takes the place of the first star, which makes
 * the key of a string, or with `->field` of a hash. Redis: lookupKeyByPattern, sort.c.
 */
function lookupBy(db: Database, pattern: Bytes): Lookup {
  const searched = asCString(pattern);
  if (searched === "#") return (element) => element;
  const star = searched.indexOf("*");
  if (star < 0) return () => null;
  const arrow = searched.indexOf("->", star);
  const hasField = arrow >= 0 && arrow + 2 < searched.length;
  const prefix = pattern.slice(0, star);
  const suffix = pattern.slice(star + 1, hasField ? arrow : undefined);
  const field = pattern.slice(arrow + 2);
  return (element) => {
    const value = db.lookupRead(prefix + element + suffix);
    if (hasField) return value instanceof HashValue ? (value.get(field) ?? null) : null;
    return value instanceof StringValue ? value.read() : null;
  };
}
