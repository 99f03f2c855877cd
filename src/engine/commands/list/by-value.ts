// A list has no index by value, so each of these walks it from one end.
import { upperCase } from "../../../common/bytes";
import { type Int64, INT64_MIN } from "../../../common/numbers";
import type { Reply } from "../../../common/resp/reply";
import { Notify } from "../../keyspace/notifications";
import type { Client } from "../../server/client";
import { ListValue } from "../../values/list";
import { int64, integer, nonNegative } from "../arguments";
import type { Argv, CommandDefinition } from "../definition";
import { CommandError, syntaxError } from "../errors";
import { keyAt } from "../key-specs";
import { oneOf } from "../timeouts";
import { INSERTS } from "./ends";

const PIVOT_SIDES = ["BEFORE", "AFTER"] as const;

interface PositionQuery {
  rank: Int64;
  /** Without COUNT the reply is one position, not an array. */
  count: number | undefined;
  reach: number;
}

function parsePositionQuery(argv: Argv): PositionQuery {
  const query: PositionQuery = { rank: 1, count: undefined, reach: Infinity };
  for (let i = 3; i < argv.length; i += 2) {
    if (i + 1 === argv.length) throw syntaxError();
    const argument = argv[i + 1];
    switch (upperCase(argv[i])) {
      case "RANK":
        query.rank = int64(argument);
        if (query.rank !== 0) break;
        throw new CommandError(
          "ERR RANK can't be zero: use 1 to start from the first match, 2 from the second ... " +
            "or use negative to start from the end of the list",
        );
      case "COUNT":
        query.count = nonNegative(argument, "ERR COUNT can't be negative") || Infinity;
        break;
      case "MAXLEN":
        query.reach = nonNegative(argument, "ERR MAXLEN can't be negative") || Infinity;
        break;
      default:
        throw syntaxError();
    }
  }
  if (query.rank !== INT64_MIN) return query;
  // Negating this rank overflows in Redis, which then skips no match and never reaches its count.
  return { rank: -1, count: query.count && Infinity, reach: query.reach };
}

function findPositions({ db }: Client, argv: Argv): Reply {
  const { rank, count, reach } = parsePositionQuery(argv);
  const list = db.lookupRead(argv[1], ListValue);
  const positions: number[] = [];
  if (list) {
    let toSkip = Math.abs(Number(rank)) - 1;
    for (const { distance } of list.items.matches(argv[2], rank > 0 ? "head" : "tail", reach)) {
      if (toSkip-- > 0) continue;
      positions.push(rank > 0 ? distance : list.length - 1 - distance);
      if (positions.length === (count ?? 1)) break;
    }
  }
  return count === undefined ? (positions[0] ?? null) : positions;
}

export const valueCommands: readonly CommandDefinition[] = [
  {
    name: "LPOS",
    summary: "Find where an element occurs in a list.",
    since: "6.0.6",
    syntax: "key element [RANK rank] [COUNT num-matches] [MAXLEN len]",
    arity: -3,
    flags: ["readonly"],
    keys: [keyAt(1, "RO access")],
    run: findPositions,
  },
  {
    name: "LINSERT",
    summary: "Put an element next to the first one that equals the pivot.",
    since: "2.2.0",
    syntax: "key BEFORE|AFTER pivot element",
    arity: 5,
    flags: ["write", "denyoom"],
    keys: INSERTS,
    run({ db }, [, key, where, pivot, element]) {
      const side = oneOf(where, PIVOT_SIDES) === "BEFORE" ? "head" : "tail";
      const list = db.lookupWrite(key, ListValue);
      if (!list) return 0;
      if (!list.items.insertBeside(pivot, side, element)) return -1;
      db.changed(key, Notify.List, "linsert");
      return list.length;
    },
  },
  {
    name: "LREM",
    summary:
      "Drop copies of an element: so many from the head, from the tail if negative, all if 0.",
    since: "1.0.0",
    syntax: "key count element",
    arity: 4,
    flags: ["write"],
    keys: [keyAt(1, "RW delete")],
    run({ db }, [, key, wanted, element]) {
      const count = integer(wanted);
      const list = db.lookupWrite(key, ListValue);
      if (!list) return 0;
      const limit = Math.abs(count) || Infinity;
      const removed = list.items.removeEqual(element, count < 0 ? "tail" : "head", limit);
      if (removed > 0) db.changed(key, Notify.List, "lrem", removed);
      db.deleteIfEmpty(key, list);
      return removed;
    },
  },
];
