// What SRANDMEMBER, HRANDFIELD and ZRANDMEMBER share.
import { type Bytes, upperCase } from "../../common/bytes";
import { INT64_MAX } from "../../common/numbers";
import type { Random } from "../../common/random";
import { type Reply, reply } from "../../common/resp/reply";
import type { Client } from "../server/client";
import type { Server } from "../server/server";
import { Work } from "../work";
import { int64, integerBetween } from "./arguments";
import type { Argv } from "./definition";
import { CommandError, enforceLimit, syntaxError } from "./errors";

/** Past one in this many, drawing until enough picks differ wastes more than listing all. */
const DENSE_SHARE = 3;
const MAX_PAIR_COUNT = INT64_MAX / 2n;
/** The least that RESP adds around a bulk string. */
const FRAMING_BYTES = 6;

/** A member or a field, with its score or value. A dict entry has this shape. */
export interface Candidate {
  readonly key: Bytes;
  readonly value?: Reply;
}

export interface Population {
  readonly length: number;
  /** A fresh array, in the order that a count covering everything replies in. */
  readonly all: () => Candidate[];
  /** One at random. A listpack has none: reaching one entry is a pass over them all. */
  readonly draw?: () => Candidate;
}

/**
 * Runs `COMMAND key [count [pairOption]]`. A positive count gives distinct picks; a negative one
 * gives exactly that many, repeats allowed. `find` looks the key up once the arguments are good.
 */
export function replyWithRandomPicks(
  { server }: Client,
  argv: Argv,
  find: (key: Bytes) => Population | undefined,
  pairOption?: "WITHVALUES" | "WITHSCORES",
): Reply {
  const count = argv.length > 2 ? parseCount(argv, pairOption) : undefined;
  const population = find(argv[1]);
  const { random } = server.environment;
  if (count === undefined) return population ? drawer(population, random)().key : null;
  if (!population || count === 0) return [];
  const paired = argv.length === 4;
  const picks =
    count > 0
      ? pickDistinct(population, count, random)
      : pickRepeating(server, population, -count, paired);
  server.environment.meter.charge(Work.Comparison, picks.length);
  if (!paired) return picks.map(({ key }) => key);
  const items: Reply[] = [];
  for (const { key, value = null } of picks) items.push(key, value);
  return reply.pairs(items);
}

function parseCount(argv: Argv, pairOption: string | undefined): number {
  if (argv.length > 3 && !pairOption) throw syntaxError();
  const count = integerBetween(argv[2], -INT64_MAX, INT64_MAX);
  if (argv.length === 3) return count;
  if (argv.length > 4 || upperCase(argv[3]) !== pairOption) throw syntaxError();
  const exact = int64(argv[2]);
  if (exact < -MAX_PAIR_COUNT || exact > MAX_PAIR_COUNT) {
    throw new CommandError("ERR value is out of range");
  }
  return count;
}

function drawer({ draw, all }: Population, random: Random): () => Candidate {
  if (draw) return draw;
  const candidates = all();
  return () => candidates[random.below(candidates.length)];
}

/** The only picks that can outgrow the data, so the only ones with limits. */
function pickRepeating(
  { limits, environment }: Server,
  population: Population,
  count: number,
  paired: boolean,
): Candidate[] {
  enforceLimit(limits, "generatedElements", count);
  const source = count > population.length ? { ...population, draw: undefined } : population;
  const draw = drawer(source, environment.random);
  const picks: Candidate[] = [];
  let replyBytes = 0;
  while (picks.length < count) {
    const pick = draw();
    replyBytes += pick.key.length + FRAMING_BYTES;
    if (paired && typeof pick.value === "string") replyBytes += pick.value.length + FRAMING_BYTES;
    enforceLimit(limits, "replyBytes", replyBytes);
    picks.push(pick);
  }
  return picks;
}

function pickDistinct(
  { length, all, draw }: Population,
  count: number,
  random: Random,
): Candidate[] {
  if (count >= length) return all();
  if (draw && count * DENSE_SHARE <= length) {
    const picks = new Map<Bytes, Candidate>();
    while (picks.size < count) {
      const pick = draw();
      picks.set(pick.key, pick);
    }
    return [...picks.values()];
  }
  // Keeping each with the chance wanted/left makes every subset equally likely, in one pass.
  let wanted = count;
  return all().filter((_, passed) => {
    const kept = random.below(length - passed) < wanted;
    if (kept) wanted--;
    return kept;
  });
}
