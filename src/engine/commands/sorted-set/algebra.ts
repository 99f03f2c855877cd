import type { Bytes } from "../../../common/bytes";
import { Notify } from "../../keyspace/notifications";
import type { Client } from "../../server/client";
import { compareScored, type Scored } from "../../structures/score-order";
import { SetValue } from "../../values/set";
import { SortedSetValue } from "../../values/sorted-set";
import { Work } from "../../work";
import { double, integer, nonNegative } from "../arguments";
import type { Argv, CommandDefinition } from "../definition";
import { CommandError, syntaxError, wrongType } from "../errors";
import { countedKeys, keyAt } from "../key-specs";
import { limitRepeats } from "../repeats";
import { storeResult } from "../store-result";
import { oneOf } from "../timeouts";
import { AGGREGATES, type Combination, intersect, Operand, subtract, unite } from "./combine";
import { entriesReply } from "./replies";

type Option = "WEIGHTS" | "AGGREGATE" | "WITHSCORES" | "LIMIT";

interface Operation {
  readonly name: string;
  /** Completes "List the members ..." */
  readonly selects: string;
  readonly storingSince: string;
  readonly weighted: boolean;
  readonly combine: (combination: Combination) => Scored[];
}

interface Request extends Combination {
  readonly withScores: boolean;
}

const OPERATIONS: readonly Operation[] = [
  {
    name: "ZUNION",
    selects: "found in any of the inputs, with their scores merged",
    storingSince: "2.0.0",
    weighted: true,
    combine: unite,
  },
  {
    name: "ZINTER",
    selects: "that all the inputs share, with their scores merged",
    storingSince: "2.0.0",
    weighted: true,
    combine: intersect,
  },
  {
    name: "ZDIFF",
    selects: "that only the first input has",
    storingSince: "6.2.0",
    weighted: false,
    combine: subtract,
  },
];

export const algebraCommands: readonly CommandDefinition[] = [
  ...OPERATIONS.flatMap(listingAndStoring),
  {
    name: "ZINTERCARD",
    summary: "Count the members that all the inputs share, stopping at a limit.",
    since: "7.0.0",
    syntax: "numkeys key [key ...] [LIMIT limit]",
    arity: -3,
    flags: ["readonly"],
    keys: [countedKeys(1, "RO access")],
    run: (client, argv) => intersect(parseRequest(client, argv, 1, ["LIMIT"])).length,
  },
];

function listingAndStoring(operation: Operation): CommandDefinition[] {
  const { name, selects, weighted } = operation;
  const options: Option[] = weighted ? ["WEIGHTS", "AGGREGATE"] : [];
  const weighting = weighted ? " [WEIGHTS weight [weight ...]] [AGGREGATE SUM|MIN|MAX]" : "";
  const event = `${name.toLowerCase()}store`;
  return [
    {
      name,
      summary: `List the members ${selects}.`,
      since: "6.2.0",
      syntax: `numkeys key [key ...]${weighting} [WITHSCORES]`,
      arity: -3,
      flags: ["readonly"],
      keys: [countedKeys(1, "RO access")],
      run(client, argv) {
        const request = parseRequest(client, argv, 1, [...options, "WITHSCORES"]);
        return entriesReply(combineInOrder(operation, request), request.withScores);
      },
    },
    {
      name: `${name}STORE`,
      summary: `Save under a key the members ${selects}.`,
      since: operation.storingSince,
      syntax: `destination numkeys key [key ...]${weighting}`,
      arity: -4,
      flags: ["write", "denyoom"],
      keys: [keyAt(1, "OW update"), countedKeys(2, "RO access")],
      run(client, argv) {
        const { environment, config } = client.server;
        const entries = combineInOrder(operation, parseRequest(client, argv, 2, options));
        const result = SortedSetValue.fromSorted(entries, environment, config);
        return storeResult(client.db, argv[1], result, Notify.SortedSet, event);
      },
    },
  ];
}

/** Redis orders the result by filling a skiplist; a sort is the same O(N log N). */
function combineInOrder({ combine }: Operation, request: Request): Scored[] {
  const entries = combine(request).sort(compareScored);
  request.meter.charge(Work.Comparison, entries.length * (32 - Math.clz32(entries.length)));
  return entries;
}

/** The keys are looked up before the options are read, so a wrong type is reported first. */
function parseRequest(
  client: Client,
  argv: Argv,
  numkeysIndex: number,
  allowed: readonly Option[],
): Request {
  const numkeys = integer(argv[numkeysIndex]);
  if (numkeys < 1) {
    const name = argv[0].toLowerCase();
    throw new CommandError(`ERR at least 1 input key is needed for '${name}' command`);
  }
  let at = numkeysIndex + 1 + numkeys;
  if (at > argv.length) throw syntaxError();
  const operands = argv.slice(numkeysIndex + 1, at).map((key) => lookUp(client, key));
  let aggregate: keyof typeof AGGREGATES = "SUM";
  let withScores = false;
  let limit = 0;
  while (at < argv.length) {
    const option = oneOf(argv[at++], allowed);
    const left = argv.length - at;
    if (option === "WITHSCORES") {
      withScores = true;
    } else if (left < (option === "WEIGHTS" ? numkeys : 1)) {
      throw syntaxError();
    } else if (option === "WEIGHTS") {
      for (const operand of operands) {
        operand.weight = double(argv[at++], "ERR weight value is not a float");
      }
    } else if (option === "AGGREGATE") {
      aggregate = oneOf(argv[at++], ["SUM", "MIN", "MAX"]);
    } else {
      limit = nonNegative(argv[at++], "ERR LIMIT can't be negative");
    }
  }
  const values = operands.map(({ value }) => value);
  limitRepeats(values, client.server.limits.generatedElements, "elements");
  const { meter } = client.server.environment;
  return {
    operands,
    aggregate: AGGREGATES[aggregate],
    limit: limit || Infinity,
    withScores,
    meter,
  };
}

function lookUp({ db, server }: Client, key: Bytes): Operand {
  const value = db.lookupRead(key);
  if (!value || value instanceof SortedSetValue || value instanceof SetValue) {
    return new Operand(value, server.environment.meter);
  }
  throw wrongType();
}
