import type { Bytes } from "../../../common/bytes";
import { type Reply, reply } from "../../../common/resp/reply";
import type { Database } from "../../keyspace/database";
import type { Client } from "../../server/client";
import { ListValue } from "../../values/list";
import { nonNegative } from "../arguments";
import type { Argv, CommandDefinition, Outcome } from "../definition";
import { wrongArity } from "../errors";
import { countedKeys, keyAt, keysFrom } from "../key-specs";
import { popFromFirst } from "../pop-from-first";
import { blockingDeadline, parseMultiPop } from "../timeouts";
import { ENDS, type ListEnd, POPPED, reportPop, SIDES } from "./ends";
import { readRange } from "./read-range";

function pop({ db }: Client, argv: Argv, from: ListEnd): Reply {
  if (argv.length > 3) throw wrongArity(from.popEvent);
  const count = argv.length === 3 ? nonNegative(argv[2]) : undefined;
  const key = argv[1];
  const list = db.lookupWrite(key, ListValue);
  if (!list) return count === undefined ? null : reply.nullArray;
  if (count !== undefined) return count === 0 ? [] : popMany(db, key, list, from, count);
  const element = list.items.pop(from.end);
  reportPop(db, key, list, from, 1);
  return element;
}

/** The elements come in the order that single pops would give them. */
function popMany(db: Database, key: Bytes, list: ListValue, from: ListEnd, most: number): Bytes[] {
  const count = Math.min(most, list.length);
  const start = from.end === "head" ? 0 : list.length - count;
  const elements = readRange(db, key, list, start, count);
  list.items.removeRange(start, count);
  reportPop(db, key, list, from, count);
  return from.end === "head" ? elements : elements.reverse();
}

function blockingPop(client: Client, argv: Argv, from: ListEnd): Outcome {
  const deadline = blockingDeadline(client, argv[argv.length - 1]);
  return popFromFirst(client, argv.slice(1, -1), ListValue, deadline, (key, list) => {
    const element = list.items.pop(from.end);
    // Redis counts no change for an element handed to a waiting client.
    reportPop(client.db, key, list, from, client.wait ? 0 : 1);
    // A replica must never block, so it is told only what happened.
    client.propagateAs = [from.popCommand, key];
    return [key, element];
  });
}

function multiPop(client: Client, argv: Argv, blocks: boolean): Outcome {
  const { keys, end, count } = parseMultiPop(argv, blocks ? 2 : 1, SIDES);
  const from = ENDS[end];
  const deadline = blocks ? blockingDeadline(client, argv[1]) : undefined;
  return popFromFirst(client, keys, ListValue, deadline, (key, list) => {
    const elements = popMany(client.db, key, list, from, count);
    client.propagateAs = [from.popCommand, key, String(elements.length)];
    return [key, elements];
  });
}

const POP = {
  since: "1.0.0",
  syntax: "key [count]",
  arity: -2,
  flags: ["write", "fast"],
  keys: [keyAt(1, POPPED)],
} as const;

const BLOCKING_POP = {
  since: "2.0.0",
  syntax: "key [key ...] timeout",
  arity: -3,
  flags: ["write", "noscript", "blocking"],
  keys: [keysFrom(1, POPPED, { last: -2 })],
} as const;

export const popCommands: readonly CommandDefinition[] = [
  {
    ...POP,
    name: "LPOP",
    summary: "Take one element, or several, off the head of a list.",
    run: (client, argv) => pop(client, argv, ENDS.LEFT),
  },
  {
    ...POP,
    name: "RPOP",
    summary: "Take one element, or several, off the tail of a list.",
    run: (client, argv) => pop(client, argv, ENDS.RIGHT),
  },
  {
    ...BLOCKING_POP,
    name: "BLPOP",
    summary: "Take the head of the first list that has one, waiting for a push if none does.",
    run: (client, argv) => blockingPop(client, argv, ENDS.LEFT),
  },
  {
    ...BLOCKING_POP,
    name: "BRPOP",
    summary: "Take the tail of the first list that has one, waiting for a push if none does.",
    run: (client, argv) => blockingPop(client, argv, ENDS.RIGHT),
  },
  {
    name: "LMPOP",
    summary: "Take elements off one end of the first list that has any.",
    since: "7.0.0",
    syntax: "numkeys key [key ...] LEFT|RIGHT [COUNT count]",
    arity: -4,
    flags: ["write"],
    keys: [countedKeys(1, POPPED)],
    run: (client, argv) => multiPop(client, argv, false),
  },
  {
    name: "BLMPOP",
    summary: "Like LMPOP, but wait for a push when every list is empty.",
    since: "7.0.0",
    syntax: "timeout numkeys key [key ...] LEFT|RIGHT [COUNT count]",
    arity: -5,
    flags: ["write", "blocking"],
    keys: [countedKeys(2, POPPED)],
    run: (client, argv) => multiPop(client, argv, true),
  },
];
