import { type Bytes, upperCase } from "../../../common/bytes";
import { type Reply, reply } from "../../../common/resp/reply";
import type { Value } from "../../keyspace/value";
import type { Server } from "../../server/server";
import { StringValue } from "../../values/string";
import { Work } from "../../work";
import { integer } from "../arguments";
import type { Argv, CommandDefinition } from "../definition";
import { CommandError, enforceLimit, syntaxError } from "../errors";
import { keysFrom } from "../key-specs";
import { commonRuns, type Run, tableBytes } from "./subsequence";

const REDIS_CELL_BYTES = 4;

interface Options {
  wantsLength: boolean;
  wantsIndexes: boolean;
  withRunLengths: boolean;
  shortestRun: number;
}

export const lcsCommand: CommandDefinition = {
  name: "LCS",
  summary: "Find the longest subsequence that two strings share.",
  since: "7.0.0",
  syntax: "key1 key2 [LEN] [IDX] [MINMATCHLEN len] [WITHMATCHLEN]",
  arity: -3,
  flags: ["readonly"],
  keys: [keysFrom(1, "RO access", { last: 1 })],
  run({ db, server }, argv) {
    const [first, second] = [db.lookupRead(argv[1]), db.lookupRead(argv[2])].map(stringIn);
    const options = parseOptions(argv);
    const runs = findRuns(server, first, second);
    const length = runs.reduce((sum, run) => sum + run.length, 0);
    if (options.wantsLength) return length;
    if (!options.wantsIndexes) {
      return runs.reduceRight(
        (all, run) => all + first.slice(run.inFirst, run.inFirst + run.length),
        "",
      );
    }
    const shown = runs.filter((run) => run.length >= options.shortestRun);
    return reply.map(["matches", shown.map((run) => describeRun(run, options)), "len", length]);
  },
};

function stringIn(value: Value | undefined): Bytes {
  if (!value) return "";
  if (value instanceof StringValue) return value.read();
  throw new CommandError("ERR The specified keys must contain string values");
}

function parseOptions(argv: Argv): Options {
  const options = {
    wantsLength: false,
    wantsIndexes: false,
    withRunLengths: false,
    shortestRun: 0,
  };
  for (let at = 3; at < argv.length; at++) {
    const word = upperCase(argv[at]);
    if (word === "LEN") options.wantsLength = true;
    else if (word === "IDX") options.wantsIndexes = true;
    else if (word === "WITHMATCHLEN") options.withRunLengths = true;
    else if (word === "MINMATCHLEN" && ++at < argv.length) options.shortestRun = integer(argv[at]);
    else throw syntaxError();
  }
  if (options.wantsLength && options.wantsIndexes) {
    throw new CommandError("ERR If you want both the length and indexes, please just use IDX.");
  }
  return options;
}

/** The cost, and the first limit, are those of Redis's table. */
function findRuns({ config, limits, environment }: Server, first: Bytes, second: Bytes): Run[] {
  const cells = (first.length + 1) * (second.length + 1);
  if (cells * REDIS_CELL_BYTES > config["proto-max-bulk-len"]) {
    throw new CommandError(
      "ERR Insufficient memory, transient memory for LCS exceeds proto-max-bulk-len",
    );
  }
  enforceLimit(limits, "valueBytes", tableBytes(first, second));
  environment.meter.charge(Work.Comparison, cells);
  return commonRuns(first, second);
}

function describeRun({ inFirst, inSecond, length }: Run, options: Options): Reply {
  const ranges = [inFirst, inSecond].map((start) => [start, start + length - 1]);
  return options.withRunLengths ? [...ranges, length] : ranges;
}
