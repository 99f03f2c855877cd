// The options of BF.RESERVE and BF.INSERT. Some of RedisBloom's errors have no code in front.
import { type Bytes, upperCase } from "../../../common/bytes";
import type { FilterPlan } from "../../modules/bloom/filter";
import { double, integer, integerBetween } from "../arguments";
import type { Argv } from "../definition";
import { CommandError, wrongArity } from "../errors";

export const DEFAULT_PLAN: FilterPlan = {
  capacity: 100,
  errorRate: 0.01,
  expansion: 2,
  scales: true,
};

const MAX_ERROR_RATE = 0.25;
const MAX_CAPACITY = 2 ** 30;
const MAX_EXPANSION = 32768;

export interface Insertion {
  /** Undefined under NOCREATE. */
  readonly plan: FilterPlan | undefined;
  readonly firstItem: number;
}

/** RedisBloom looks for each option's name among all the words, and passes over any other. */
export function parseReserve(argv: Argv): FilterPlan {
  if (argv.length > 7) throw wrongArity("bf.reserve");
  const errorRate = cappedRate(
    double(argv[2], "ERR bad error rate"),
    "ERR error rate must be in the range (0.000000, 1.000000)",
  );
  const capacity = integer(argv[3], "ERR bad capacity");
  checkRange("capacity", capacity, 1, MAX_CAPACITY);
  const words = argv.map(upperCase);
  const scales = !words.includes("NONSCALING");
  const at = words.indexOf("EXPANSION") + 1;
  if (at === 0) return { ...DEFAULT_PLAN, capacity, errorRate, scales };
  if (at === argv.length) throw new CommandError("ERR no expansion");
  const expansion = integer(argv[at], "ERR bad expansion");
  if (expansion !== 0 && !scales) throw new CommandError("Nonscaling filters cannot expand");
  checkRange("expansion", expansion, 0, MAX_EXPANSION);
  return { capacity, errorRate, expansion, scales: expansion > 0 };
}

/** RedisBloom reads only as many letters of an option as tell it from the others. */
export function parseInsert(argv: Argv): Insertion {
  let { capacity, errorRate, expansion, scales } = DEFAULT_PLAN;
  let creates = true;
  let at = 2;
  const next = (): Bytes => {
    if (at === argv.length) throw wrongArity("bf.insert");
    return argv[at++];
  };
  for (let word = upperCase(next()); !word.startsWith("I"); word = upperCase(next())) {
    if (word.startsWith("ER")) {
      errorRate = cappedRate(double(next(), "Bad error rate"), "Bad error rate");
    } else if (word.startsWith("E")) {
      expansion = integerBetween(next(), 0, MAX_EXPANSION, "Bad expansion");
    } else if (word.startsWith("C")) {
      capacity = integerBetween(next(), 1, MAX_CAPACITY, "Bad capacity");
    } else if (word.startsWith("N")) {
      if (word[2] === "C") creates = false;
      else scales = false;
    } else {
      throw new CommandError("Unknown argument received");
    }
  }
  if (at === argv.length) throw wrongArity("bf.insert");
  const plan = { capacity, errorRate, expansion, scales: scales && expansion > 0 };
  return { plan: creates ? plan : undefined, firstItem: at };
}

function cappedRate(rate: number, error: string): number {
  if (rate <= 0 || rate >= 1) throw new CommandError(error);
  return Math.min(rate, MAX_ERROR_RATE);
}

function checkRange(name: string, value: number, min: number, max: number): void {
  if (value >= min && value <= max) return;
  throw new CommandError(`ERR ${name} must be in the range [${min}, ${max}]`);
}
