import type { Bytes } from "../../../common/bytes";
import { Notify } from "../../keyspace/notifications";
import type { Client } from "../../server/client";
import { ListValue } from "../../values/list";
import type { Argv, CommandDefinition, Outcome } from "../definition";
import { keyAt } from "../key-specs";
import { blockingDeadline, oneOf } from "../timeouts";
import { createList, ENDS, type ListEnd, POPPED, reportPop, SIDES } from "./ends";

interface Route {
  readonly from: ListEnd;
  readonly to: ListEnd;
}

const TAIL_TO_HEAD: Route = { from: ENDS.RIGHT, to: ENDS.LEFT };

function parseRoute(argv: Argv): Route {
  return { from: ENDS[oneOf(argv[3], SIDES)], to: ENDS[oneOf(argv[4], SIDES)] };
}

/** The destination's type is checked before the pop, so a refusal loses nothing. */
function transfer({ db, wait }: Client, argv: Argv, source: ListValue, route: Route): Bytes {
  const [, sourceKey, destinationKey] = argv;
  const destination = db.lookupWrite(destinationKey, ListValue) ?? createList(db, destinationKey);
  const element = source.items.pop(route.from.end);
  destination.items.push(route.to.end, element);
  db.changed(destinationKey, Notify.List, route.to.pushEvent, 0);
  // Redis counts no change for an element handed to a waiting client.
  reportPop(db, sourceKey, source, route.from, wait ? 0 : 1);
  return element;
}

function move(client: Client, argv: Argv, route: Route): Bytes | null {
  const source = client.db.lookupWrite(argv[1], ListValue);
  return source ? transfer(client, argv, source, route) : null;
}

/** It is propagated as `plainName`, the same move with no timeout. */
function blockingMove(client: Client, argv: Argv, route: Route, plainName: string): Outcome {
  const deadline = blockingDeadline(client, argv[argv.length - 1]);
  const serve = (_key: Bytes, source: ListValue): Bytes => {
    const element = transfer(client, argv, source, route);
    const plain = [plainName, ...argv.slice(1, -1)];
    // After a wait, Redis no longer has the sides as they were typed.
    if (client.wait && plain.length > 3) plain.splice(3, 2, route.from.word, route.to.word);
    client.propagateAs = plain;
    return element;
  };
  const source = client.db.lookupWrite(argv[1], ListValue);
  if (source) return serve(argv[1], source);
  if (!client.mayBlock) return null;
  const keys = [argv[1]];
  return client.server.blocking.block(client, { keys, type: ListValue, deadline, serve });
}

const keys = [keyAt(1, POPPED), keyAt(2, "RW insert")];
const MOVE = { flags: ["write", "denyoom"], keys } as const;
const BLOCKING_MOVE = { flags: ["write", "denyoom", "noscript", "blocking"], keys } as const;

export const moveCommands: readonly CommandDefinition[] = [
  {
    ...MOVE,
    name: "LMOVE",
    summary: "Carry an element from an end of one list to an end of another, in one step.",
    since: "6.2.0",
    syntax: "source destination LEFT|RIGHT LEFT|RIGHT",
    arity: 5,
    run: (client, argv) => move(client, argv, parseRoute(argv)),
  },
  {
    ...MOVE,
    name: "RPOPLPUSH",
    summary: "Carry the tail of one list to the head of another, in one step.",
    since: "1.2.0",
    deprecated: { since: "6.2.0", replacedBy: "`LMOVE` with the `RIGHT` and `LEFT` arguments" },
    syntax: "source destination",
    arity: 3,
    run: (client, argv) => move(client, argv, TAIL_TO_HEAD),
  },
  {
    ...BLOCKING_MOVE,
    name: "BLMOVE",
    summary: "Like LMOVE, but wait for a push when the source is empty.",
    since: "6.2.0",
    syntax: "source destination LEFT|RIGHT LEFT|RIGHT timeout",
    arity: 6,
    run: (client, argv) => blockingMove(client, argv, parseRoute(argv), "LMOVE"),
  },
  {
    ...BLOCKING_MOVE,
    name: "BRPOPLPUSH",
    summary: "Like RPOPLPUSH, but wait for a push when the source is empty.",
    since: "2.2.0",
    deprecated: { since: "6.2.0", replacedBy: "`BLMOVE` with the `RIGHT` and `LEFT` arguments" },
    syntax: "source destination timeout",
    arity: 4,
    run: (client, argv) => blockingMove(client, argv, TAIL_TO_HEAD, "RPOPLPUSH"),
  },
];
