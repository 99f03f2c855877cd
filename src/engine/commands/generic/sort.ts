import type { Bytes } from "../../../common/bytes";
import type { Reply } from "../../../common/resp/reply";
import type { Database } from "../../keyspace/database";
import { Notify } from "../../keyspace/notifications";
import type { Value } from "../../keyspace/value";
import type { Client } from "../../server/client";
import { admitData } from "../../server/data-limits";
import { Quicklist } from "../../structures/quicklist";
import { ListValue } from "../../values/list";
import { SetValue } from "../../values/set";
import { SortedSetValue } from "../../values/sorted-set";
import type { Meter } from "../../work";
import type { Argv, CommandDefinition } from "../definition";
import { enforceLimit, wrongType } from "../errors";
import { keyAt, unknownKeys } from "../key-specs";
import { storeResult } from "../store-result";
import {
  DESTINATION_FLAGS,
  findSortKeys,
  parseSortOptions,
  type SortOptions,
  SOURCE_FLAGS,
} from "./sort-options";
import { sortElements } from "./sort-order";

const SYNTAX =
  "key [BY pattern] [LIMIT offset count] [GET pattern [GET pattern ...]] [ASC|DESC] [ALPHA]";
/** Redis does not apply `list-max-listpack-size` to the list that SORT stores. */
const DEFAULT_NODE_FILL = -2;
const CATEGORIES = ["set", "sortedset", "list", "dangerous"];
const READ_KEYS = [keyAt(1, SOURCE_FLAGS), unknownKeys(SOURCE_FLAGS)];

export const sortCommands: readonly CommandDefinition[] = [
  {
    name: "SORT",
    summary: "Order the elements of a list, set or sorted set, and return or store them.",
    since: "1.0.0",
    syntax: `${SYNTAX} [STORE destination]`,
    arity: -2,
    flags: ["write", "denyoom"],
    acl: CATEGORIES,
    keys: [...READ_KEYS, unknownKeys(DESTINATION_FLAGS)],
    findKeys: findSortKeys,
    run: (client, argv) => sort(client, argv, { mayStore: true }),
  },
  {
    name: "SORT_RO",
    summary: "SORT without STORE, which a read-only replica can run.",
    since: "7.0.0",
    syntax: SYNTAX,
    arity: -2,
    flags: ["readonly"],
    acl: CATEGORIES,
    keys: READ_KEYS,
    findKeys: () => [{ index: 1, flags: SOURCE_FLAGS }],
    run: (client, argv) => sort(client, argv, { mayStore: false }),
  },
];

/** Redis: sortCommandGeneric, sort.c. */
function sort({ db, server }: Client, argv: Argv, { mayStore }: { mayStore: boolean }): Reply {
  const options = parseSortOptions(db, argv, mayStore);
  const { gets, destination } = options;
  const source = db.lookupRead(argv[1]);
  const repeatable = destination !== undefined || server.scripts.running !== undefined;
  const page = source ? choosePage(source, options, server.environment.meter, repeatable) : [];
  if (gets.length > 1) enforceLimit(server.limits, "generatedElements", page.length * gets.length);
  const output =
    gets.length > 0 ? page.flatMap((element) => gets.map((get) => get(element))) : page;
  return destination === undefined ? output : store(db, destination, output);
}

function choosePage(
  source: Value,
  options: SortOptions,
  meter: Meter,
  repeatable = false,
): Bytes[] {
  const { length } = source;
  const start = Math.min(options.offset, length);
  const end = Math.min(start + options.count, length);
  if (source instanceof SortedSetValue) source.unpack();
  if (!options.keepsOrder) {
    return sortElements(elementsOf(source, 0, length), options, meter).slice(start, end);
  }
  if (!(source instanceof SetValue)) {
    return options.descending
      ? elementsOf(source, length - end, length - start).reverse()
      : elementsOf(source, start, end);
  }
  if (!repeatable) return elementsOf(source, start, end);
  // A set's own order differs from server to server, and replicas and scripts must see the same list.
  return choosePage(
    source,
    { ...options, keepsOrder: false, alphabetical: true, by: undefined },
    meter,
  );
}

function elementsOf(source: Value, start: number, end: number): Bytes[] {
  if (source instanceof SetValue) return source.members().slice(start, end);
  if (source instanceof ListValue) return start < end ? source.items.range(start, end - start) : [];
  if (!(source instanceof SortedSetValue)) throw wrongType();
  return start < end ? source.ranking.slice(start, end).map(({ member }) => member) : [];
}

function store(db: Database, key: Bytes, output: readonly (Bytes | null)[]): number {
  const bytes = output.reduce((sum, element) => sum + (element?.length ?? 0), 0);
  if (bytes > 0) admitData(db.server, bytes);
  const items = new Quicklist(db.server.environment, DEFAULT_NODE_FILL);
  for (const element of output) items.push("tail", element ?? "");
  return storeResult(db, key, new ListValue(items), Notify.List, "sortstore", output.length);
}
