// Which key the inspector shows, and which others it offers.
import { type Bytes, lowerCase } from "../../../common/bytes";
import { DictIndex } from "../../../engine/inspect/dict-index";
import type { Database } from "../../../engine/keyspace/database";
import type { Encoding, Value } from "../../../engine/keyspace/value";
import { entriesBetween } from "../../../engine/structures/dict-inspection";
import { KeyHistory } from "../../observers/keys";
import { type CommandPath, PathHistory } from "../../observers/paths";
import { featureChange } from "../key-news";
import { findKey, type KeyName, nameOf } from "../keys";
import { observerOf, type ViewSource } from "../source";

const KEYS_OFFERED = 50;

/** Without a `db`, it is the first database that has such a key. */
export interface KeyAddress {
  readonly name: KeyName;
  readonly db?: number;
}

export interface KeySearch {
  readonly text: Bytes;
  readonly db?: number;
}

export interface Offer {
  readonly db: number;
  /** Those that hold keys. */
  readonly databases: readonly number[];
  readonly matches: number;
  readonly keys: readonly { readonly name: KeyName; readonly encoding: Encoding }[];
  readonly unsettled: boolean;
}

interface Chosen {
  readonly db: Database;
  readonly key: Bytes;
}

/** The key that was asked for, or that of the last command, or else any. */
export function chooseKey(source: ViewSource, address: KeyAddress | undefined): Chosen | undefined {
  const { databases } = source.server;
  if (address) {
    const keyIn = (db: Database): Bytes => findKey(db, address.name) ?? address.name.head;
    const named = address.db === undefined ? undefined : databases.at(address.db);
    const db = named ?? databases.find((db) => db.values.peek(keyIn(db))) ?? databases[0];
    return { db, key: keyIn(db) };
  }
  const path = observerOf(source, PathHistory).paths.findLast(({ keys }) => keys.length > 0);
  const named = path && (path.keys.find(({ after }) => after) ?? path.keys[0]);
  if (named) return { db: databases[path.db], key: named.key };
  const change = featureChange(source);
  if (change) return { db: databases[change.db], key: change.key };
  const db = databases.find(({ values }) => values.size > 0);
  return db && { db, key: entriesBetween(db.values, 0, 1)[0].key };
}

/** A typed SCAN names no key, so it is the subject until a command names one. */
export function chooseScan(source: ViewSource): (Chosen & { path: CommandPath }) | undefined {
  const path = observerOf(source, PathHistory).paths.findLast(
    ({ keys, typed, argv }) => keys.length > 0 || (typed && lowerCase(argv[0]) === "scan"),
  );
  if (!path || path.keys.length > 0) return undefined;
  const db = source.server.databases[path.db];
  const before = chooseKey(source, undefined);
  const key = before?.db === db ? before.key : entriesBetween(db.values, 0, 1).at(0)?.key;
  return key === undefined ? undefined : { db, key, path };
}

export function offerKeys(source: ViewSource, search: KeySearch, current: number): Offer {
  const { server, viewCache } = source;
  const db = server.databases.at(search.db ?? current) ?? server.databases[0];
  const index = (viewCache.offered = DictIndex.of(db.values, search.text, viewCache.offered));
  index.update(observerOf(source, KeyHistory).count, []);
  return {
    db: db.id,
    databases: server.databases
      .filter((each) => each === db || each.values.size > 0)
      .map(({ id }) => id),
    matches: index.count,
    keys: index.window(0, KEYS_OFFERED).map(({ key, value }) => ({
      name: nameOf(db, key),
      encoding: (value as Value).encoding,
    })),
    unsettled: !index.settled,
  };
}
