import { type Bytes, upperCase } from "../../../common/bytes";
import { INT64_MAX, parseInt64 } from "../../../common/numbers";
import { int64 } from "../arguments";
import type { Argv } from "../definition";
import { CommandError, syntaxError } from "../errors";
import { bitOffset } from "./offset";

const OVERFLOWS = ["WRAP", "SAT", "FAIL"] as const;
const ARGUMENT_COUNTS: ReadonlyMap<Bytes, number> = new Map([
  ["GET", 2],
  ["SET", 3],
  ["INCRBY", 3],
  ["OVERFLOW", 1],
]);

/** One GET, SET or INCRBY of a BITFIELD command. */
export interface FieldOperation {
  readonly verb: Bytes;
  readonly signed: boolean;
  readonly width: number;
  readonly offset: number;
  readonly operand: bigint;
  readonly overflow: (typeof OVERFLOWS)[number];
}

/** All are read before the first one runs, so a mistake changes nothing. */
export function parseOperations(argv: Argv, maxBytes: number): FieldOperation[] {
  const operations: FieldOperation[] = [];
  let overflow: FieldOperation["overflow"] | undefined = "WRAP";
  for (let at = 2; at < argv.length;) {
    const verb = upperCase(argv[at]);
    const next = after(verb, at);
    if (next > argv.length) throw syntaxError();
    if (verb === "OVERFLOW") {
      const word = upperCase(argv[at + 1]);
      overflow = OVERFLOWS.find((known) => known === word);
      if (!overflow) throw new CommandError("ERR Invalid OVERFLOW type specified");
    } else {
      const width = parseWidth(argv[at + 1]);
      const offset = bitOffset(argv[at + 2], maxBytes, width);
      const operand = verb === "GET" ? 0n : BigInt(int64(argv[at + 3]));
      operations.push({ verb, signed: argv[at + 1][0] === "i", width, offset, operand, overflow });
    }
    at = next;
  }
  return operations;
}

export function isWrite({ verb }: FieldOperation): boolean {
  return verb !== "GET";
}

/** Whether the command is well formed and only reads. Redis: bitfieldGetKeys, db.c. */
export function onlyReads(argv: Argv): boolean {
  for (let at = 2; at < argv.length;) {
    const verb = upperCase(argv[at]);
    at = after(verb, at);
    if (verb === "SET" || verb === "INCRBY" || at > argv.length) return false;
  }
  return true;
}

/** What a field's bits mean in the operation's type. */
export function asFieldType({ signed, width }: FieldOperation, bits: bigint): bigint {
  return signed ? BigInt.asIntN(width, bits) : BigInt.asUintN(width, bits);
}

/** The value that a write leaves in its field, or undefined where OVERFLOW FAIL refuses it. */
export function fieldAfter(operation: FieldOperation, before: bigint): bigint | undefined {
  const { verb, signed, width, operand, overflow } = operation;
  const wanted = verb === "SET" ? operand : before + operand;
  const wrapped = asFieldType(operation, wanted);
  if (wrapped === wanted || overflow === "WRAP") return wrapped;
  if (overflow === "FAIL") return undefined;
  const max = (1n << BigInt(signed ? width - 1 : width)) - 1n;
  // Redis checks a SET in 64-bit words, where these negative values turn into huge positive ones.
  const looksHuge = verb === "SET" && (!signed || max - wanted > INT64_MAX);
  if (wanted > max || looksHuge) return max;
  return signed ? -max - 1n : 0n;
}

function after(verb: Bytes, at: number): number {
  return at + 1 + (ARGUMENT_COUNTS.get(verb) ?? Infinity);
}

/** There is no u64, as a reply's integer is signed. */
function parseWidth(type: Bytes): number {
  const widest = type.startsWith("i") ? 64 : type.startsWith("u") ? 63 : 0;
  const width = Number(parseInt64(type.slice(1)) ?? 0);
  if (width >= 1 && width <= widest) return width;
  throw new CommandError(
    "ERR Invalid bitfield type. Use something like i16 u8. Note that u64 is not supported but i64 is.",
  );
}
