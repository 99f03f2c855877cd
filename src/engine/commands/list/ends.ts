// What the commands that work at the ends of a list share.
import type { Bytes } from "../../../common/bytes";
import type { Database } from "../../keyspace/database";
import { Notify } from "../../keyspace/notifications";
import type { End } from "../../structures/quicklist-node";
import { emptyQuicklist, ListValue } from "../../values/list";
import { keyAt } from "../key-specs";

export const SIDES = ["LEFT", "RIGHT"] as const;
type Side = (typeof SIDES)[number];

/** One end of a list, with the names that commands and keyspace events give it. */
export interface ListEnd {
  readonly end: End;
  readonly word: string;
  readonly pushEvent: string;
  readonly popEvent: string;
  readonly popCommand: string;
}

export const ENDS: Readonly<Record<Side, ListEnd>> = {
  LEFT: { end: "head", word: "left", pushEvent: "lpush", popEvent: "lpop", popCommand: "LPOP" },
  RIGHT: { end: "tail", word: "right", pushEvent: "rpush", popEvent: "rpop", popCommand: "RPOP" },
};

export const POPPED = "RW access delete";
export const INSERTS = [keyAt(1, "RW insert")];

export function createList(db: Database, key: Bytes): ListValue {
  return db.add(key, new ListValue(emptyQuicklist(db.server)));
}

/** Redis: listElementsRemoved, t_list.c. */
export function reportPop(
  db: Database,
  key: Bytes,
  list: ListValue,
  from: ListEnd,
  changes: number,
): void {
  db.changed(key, Notify.List, from.popEvent, changes);
  db.deleteIfEmpty(key, list);
}
