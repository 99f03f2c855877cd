/**
 * Holds the engine to real Redis, byte for byte. Each test gets a fresh redis-server and a fresh
 * engine, which is driven through its sockets and event loop. DEBUG is enabled on both.
 *
 *   compareCommands("APPEND", ["APPEND k a", 'APPEND k "\\x00"', ["GET", "k"], near("TTL k", 1)]);
 *
 *   compareGenerated("sets", { config: { "set-max-intset-entries": "4" }, events: true }, (dice) =>
 *     dice.chance(0.8) ? [["SADD", "s", dice.below(9)]] : [unordered("SMEMBERS s")],
 *   );
 *
 *   compareTest("BLPOP is served", async (pair) => {
 *     const [waiter, pusher] = [await pair.connect({ protocol: 3 }), await pair.connect()];
 *     await waiter.run(["BLPOP q 0"]);
 *     await pusher.run(["RPUSH q job"]);
 *     expect(await waiter.receive()).toEqual([["q", "job"]]);
 *   });
 *
 * A command is a line as redis-cli takes it, or an array of Bytes and numbers. `run` sends one
 * pipeline, then compares all that every connection has received. Wrap a command in `unordered`,
 * `shapeOnly`, `near` or `masked` where Redis leaves its reply open. See pair.ts and link.ts for
 * `ask` (both replies, uncompared), `sendRaw`, `close` and `sleep`. Both clocks follow real time,
 * so give keys long lives. A spare connection, opened when first needed, sends SLOWLOG LEN to learn
 * that Redis has caught up.
 *
 * SEEDS=200 runs that many seeds of each generated test, and SEED=17 only that one.
 */
import { test } from "vitest";
import type { Protocol } from "../../src/common/resp/reply";
import { Dice } from "./dice";
import { Pair } from "./pair";
import { hasRealRedis } from "./real-redis";
import type { Step } from "./steps";

export { Dice } from "./dice";
export type { Link } from "./link";
export type { Pair } from "./pair";
export { type Command, masked, near, shapeOnly, sortItems, type Step, unordered } from "./steps";

const PIPELINE_LENGTH = 100;
const PROTOCOLS: readonly Protocol[] = [2, 3];
const redisIsHere = hasRealRedis();

interface Options {
  /** For both servers, as redis.conf spells it. */
  readonly config?: Readonly<Record<string, string>>;
  /** Also compares every keyspace event, through a second client. */
  readonly events?: boolean;
}

interface GeneratedOptions extends Options {
  /** Odd seeds speak RESP2 and even seeds RESP3. */
  readonly seeds?: number;
  /** How many times the generator is called for each seed. */
  readonly length?: number;
}

/** A test that needs Redis's programs: skipped without them, except under CI, where it fails. */
export function testWithRedis(name: string, body: () => Promise<void>) {
  test(name, async ({ skip }) => {
    const missing = "redis-server 7.0 is not on PATH";
    if (!redisIsHere && process.env.CI) throw new Error(missing);
    skip(!redisIsHere, missing);
    await body();
  });
}

export function compareTest(
  name: string,
  body: (pair: Pair) => Promise<unknown>,
  { config, events, seed }: Options & { readonly seed?: number } = {},
) {
  testWithRedis(name, async () => {
    const notifying = events ? { "notify-keyspace-events": "KEAmn" } : undefined;
    const pair = await Pair.start({ ...notifying, ...config }, seed);
    try {
      if (events) await (await pair.connect()).run(["PSUBSCRIBE __key*"]);
      await body(pair);
      await pair.compare(() => true);
    } finally {
      await pair.stop();
    }
  });
}

/** Runs the steps once in each protocol. */
export function compareCommands(name: string, steps: readonly Step[], options: Options = {}) {
  for (const protocol of PROTOCOLS) {
    const body = async (pair: Pair) => (await pair.connect({ protocol })).run(steps);
    compareTest(`${name} (RESP${protocol})`, body, options);
  }
}

/** `generate` returns the next few steps: say a command, then OBJECT ENCODING of its key. */
export function compareGenerated(
  name: string,
  { seeds = 4, length = 1000, ...options }: GeneratedOptions,
  generate: (dice: Dice, protocol: Protocol) => readonly Step[],
) {
  const { SEED, SEEDS = seeds } = process.env;
  const chosen = SEED ? [Number(SEED)] : Array.from({ length: Number(SEEDS) }, (_, i) => i + 1);
  for (const seed of chosen) {
    const protocol = seed % 2 === 1 ? 2 : 3;
    const body = async (pair: Pair) => {
      const dice = new Dice(seed);
      const client = await pair.connect({ protocol });
      for (let done = 0; done < length; done += PIPELINE_LENGTH) {
        const count = Math.min(PIPELINE_LENGTH, length - done);
        await client.run(Array.from({ length: count }, () => generate(dice, protocol)).flat());
      }
    };
    compareTest(`${name} (seed ${seed}, RESP${protocol})`, body, { ...options, seed });
  }
}
