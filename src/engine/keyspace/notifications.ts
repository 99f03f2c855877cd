import type { Bytes } from "../../common/bytes";
import { followsReply } from "../server/reply-order";
import type { Database } from "./database";

/** The letters of `notify-keyspace-events`, as bits. */
export enum Notify {
  None = 0,
  Keyspace = 1 << 0,
  Keyevent = 1 << 1,
  Generic = 1 << 2,
  String = 1 << 3,
  List = 1 << 4,
  Set = 1 << 5,
  Hash = 1 << 6,
  SortedSet = 1 << 7,
  Expired = 1 << 8,
  Evicted = 1 << 9,
  Stream = 1 << 10,
  KeyMiss = 1 << 11,
  Module = 1 << 12,
  NewKey = 1 << 13,
}

/** Redis: notifyKeyspaceEvent, notify.c. */
export function notify(db: Database, category: Notify, event: string, key: Bytes): void {
  const { config, pubsub, currentClient } = db.server;
  const wanted = config["notify-keyspace-events"];
  if (!(wanted & category)) return;
  const hearsItself = currentClient && currentClient.subscriptions > 0;
  const late = hearsItself && followsReply(currentClient, event) ? currentClient : undefined;
  if (wanted & Notify.Keyspace) pubsub.publish(`__keyspace@${db.id}__:${key}`, event, late);
  if (wanted & Notify.Keyevent) pubsub.publish(`__keyevent@${db.id}__:${event}`, key, late);
}
