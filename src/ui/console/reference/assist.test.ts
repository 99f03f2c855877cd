import { expect, test } from "vitest";
import { Lab } from "../../../lab/lab";
import { completionsFor, hintFor } from "./assist";
import { CommandIndex } from "./command-index";

const index = new CommandIndex(await new Lab(() => 0).reference());

test.each([
  ["ge", ""],
  ["get", " key"],
  ["GET ", "key"],
  ["GET a ", ""],
  ["5 INCRBY hits ", "increment"],
  ['SETEX "two words', " seconds value"],
  ["SET a 1 GET EX ", "seconds [NX|XX]"],
  ["SET nx xx KEEPTTL NX ", "[GET]"],
  ["MSET a 1 b ", "value [key value ...]"],
  ["zadd z ch ", "[NX|XX] [GT|LT] [INCR] score member [score member ...]"],
  ["ZADD z 1 a ", "[score member ...]"],
  ["LMPOP 2 a b left ", "[COUNT count]"],
  ["XADD s MAXLEN ~ ", "threshold [LIMIT count] [NOMKSTREAM] *|id field value [field value ...]"],
  ["GEOSEARCH k FROMMEMBER m BYRADIUS 5 ", expect.stringMatching(/^M\|KM\|FT\|MI \[ASC\|DESC]/)],
  ["BITFIELD k OVERFLOW ", expect.stringMatching(/^WRAP\|SAT\|FAIL SET encoding/)],
  ["EVAL s ", "numkeys [key ...] [arg ...]"],
  ["BF.ADD ", "key item"],
  ["cluster setslot 7 node ", "node-id"],
  ["latency ", "DOCTOR|GRAPH|HELP|HISTOGRAM|HISTORY|LATEST|RESET"],
  ["object ", "ENCODING|FREQ|HELP|IDLETIME|REFCOUNT"],
  ["object encoding ", "key"],
])("hints %j with %j", (line, hint) => {
  expect(hintFor(line, index)).toEqual(hint);
});

test.each([
  ["hgeta", ["HGETALL"]],
  ["zpop", ["ZPOPMAX", "ZPOPMIN"]],
  ["config res", ["RESETSTAT"]],
  ["config get io-thr", ["io-threads", "io-threads-do-reads"]],
  ["SET a 1 e", ["EX", "EXAT"]],
  ["SET a 1 NX x", []],
  ["LINSERT l ", ["BEFORE", "AFTER"]],
  ["help @se", ["@server", "@set"]],
  ['SET a "e', []],
])("completes %j", (typed, candidates) => {
  expect(completionsFor(typed, index).candidates).toEqual(candidates);
});
