import { Notify } from "../../keyspace/notifications";
import type { Client } from "../../server/client";
import { ListValue } from "../../values/list";
import type { Argv, CommandDefinition } from "../definition";
import { createList, ENDS, INSERTS, type ListEnd } from "./ends";

function push({ db }: Client, argv: Argv, to: ListEnd, mayCreate: boolean): number {
  const key = argv[1];
  const list = db.lookupWrite(key, ListValue) ?? (mayCreate ? createList(db, key) : undefined);
  if (!list) return 0;
  for (let i = 2; i < argv.length; i++) list.items.push(to.end, argv[i]);
  db.changed(key, Notify.List, to.pushEvent, argv.length - 2);
  return list.length;
}

const PUSH = {
  syntax: "key element [element ...]",
  arity: -3,
  flags: ["write", "denyoom", "fast"],
  keys: INSERTS,
} as const;

export const pushCommands: readonly CommandDefinition[] = [
  {
    ...PUSH,
    name: "LPUSH",
    summary: "Put each element in turn at the head of a list, creating the list if need be.",
    since: "1.0.0",
    run: (client, argv) => push(client, argv, ENDS.LEFT, true),
  },
  {
    ...PUSH,
    name: "RPUSH",
    summary: "Put each element in turn at the tail of a list, creating the list if need be.",
    since: "1.0.0",
    run: (client, argv) => push(client, argv, ENDS.RIGHT, true),
  },
  {
    ...PUSH,
    name: "LPUSHX",
    summary: "Like LPUSH, but a missing key stays missing.",
    since: "2.2.0",
    run: (client, argv) => push(client, argv, ENDS.LEFT, false),
  },
  {
    ...PUSH,
    name: "RPUSHX",
    summary: "Like RPUSH, but a missing key stays missing.",
    since: "2.2.0",
    run: (client, argv) => push(client, argv, ENDS.RIGHT, false),
  },
];
