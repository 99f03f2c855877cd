import { expect, test } from "vitest";
import { KEYS } from "../../../../test/compare/collection-steps";
import { genericStep } from "../../../../test/compare/generic-steps";
import { sortedSetSteps } from "../../../../test/compare/sorted-set-steps";
import { KEYS as STREAMS, streamSteps } from "../../../../test/compare/stream-steps";
import { stringCommand } from "../../../../test/compare/string-steps";
import { Dice } from "../../../../test/support/dice";
import { type Step, toArgv } from "../../../../test/support/steps";
import { stillServer } from "../../../../test/support/still-server";
import { toArray } from "../../../common/bytes";
import { encodeCommand } from "../../../common/resp/encode";
import { processCommand } from "../../server/dispatch";
import { MemoryDisk } from "../memory-disk";
import { replayAof } from "./replay";

const SEEDS = Number(process.env.SEEDS ?? 4);
const ROUNDS = 8;
const STEPS_IN_A_ROUND = 150;

/** `K` is any key, `N` a small number, `V` a value, `S` a script and `E` an end of a list. */
const TEMPLATES = [
  ...["RPUSH K V V V", "LPUSHX K V", "LPOP K", "RPOP K N", "LSET K N V", "LREM K N V"],
  ...["LINSERT K BEFORE V V", "LTRIM K N -1", "LMOVE K K E E", "LMPOP 2 K K E COUNT N"],
  ...["BLPOP K K 0", "BLMOVE K K E E 0", "BLMPOP 0 2 K K E COUNT N", "BRPOPLPUSH K K 0"],
  ...["HSET K V V V V", "HSETNX K V V", "HDEL K V", "HINCRBY K V N", "HINCRBYFLOAT K V 0.1"],
  ...["SADD K V V V", "SREM K V", "SPOP K", "SPOP K N", "SMOVE K K V", "SUNIONSTORE K K K"],
  ...["SINTERSTORE K K K", "SDIFFSTORE K K K", "BZPOPMIN K K 0", "BZMPOP 0 1 K MAX COUNT N"],
  ...["SORT K ALPHA STORE K", "SORT K BY nosort LIMIT 0 N STORE K", "SORT K BY * GET * STORE K"],
  ...["PEXPIRE K N", "PEXPIRE K 40", "PSETEX K 20 V", "GETEX K PX 9", "SET K V KEEPTTL", "DEL K"],
  ...["SETBIT K N 1", "BITOP XOR K K K", "BITFIELD K INCRBY u4 N 9", "PFADD K V V", "PFCOUNT K"],
  ...["PFMERGE K K", "GEOADD K N N V", "GEOSEARCHSTORE K K FROMLONLAT 1 1 BYRADIUS 300 km"],
  ...["BF.ADD K V", "BF.RESERVE K 0.1 2", "BF.MADD K V V V", "EVAL S 2 K K", "EVAL S 2 K K"],
  ...["XREADGROUP GROUP g ada BLOCK 0 STREAMS s >", "MULTI", "EXEC", "EXEC", "EXEC", "SELECT 0"],
];

const SCRIPTS = [
  "redis.call('sadd', KEYS[1], 1, 2, 'x') return redis.call('spop', KEYS[1])",
  "redis.call('del', KEYS[1]) redis.call('psetex', KEYS[1], 20, 1) return redis.call('incr', KEYS[2])",
  "redis.call('select', 1) redis.pcall('append', KEYS[1], redis.call('time')[2]) error('halfway')",
];

const SETTINGS = {
  "list-max-listpack-size": [1, 3, -2],
  "hash-max-listpack-entries": [0, 2, 128],
  "set-max-intset-entries": [0, 2, 512],
  "zset-max-listpack-entries": [0, 2, 128],
  "stream-node-max-entries": [1, 3, 100],
  "aof-use-rdb-preamble": ["yes", "no"],
  "aof-timestamp-enabled": ["yes", "no"],
  "lazyfree-lazy-expire": ["yes", "no"],
};

function anySteps(dice: Dice): () => Step[] {
  const key = () => dice.pick(dice.chance(0.05) ? STREAMS : KEYS);
  const blanks = {
    K: key,
    N: () => dice.below(4),
    V: () => dice.pick([1, 2, 30, "x", "", "\r\n\xff"]),
    S: () => dice.pick(SCRIPTS),
    E: () => dice.pick(["LEFT", "RIGHT"]),
  };
  const filled = (template) => template.split(" ").map((word) => blanks[word]?.() ?? word);
  const sortedSet = sortedSetSteps("mixed, no lexical ranges");
  const stream = streamSteps(dice);
  const setting = ([name, values]) => ["CONFIG", "SET", name, dice.pick(values)];
  const makers = [
    () => [stringCommand(dice, key)],
    () => [genericStep(dice, key)],
    () => sortedSet(dice),
    () => [stream()],
    () => dice.many(1, 4, () => filled(dice.pick(TEMPLATES))),
    () => dice.maybe(0.2, setting(dice.pick(Object.entries(SETTINGS)))),
    () => dice.maybe(0.02, "BGREWRITEAOF"),
  ];
  return () => dice.pick(makers)();
}

test.each(Array.from({ length: SEEDS }, (_, seed) => seed))(
  "the files give back the data after any commands, expiry and changes of setting (seed %i)",
  (seed) => {
    const dice = new Dice(seed);
    const config = { appendonly: true, "enable-debug-command": "yes" };
    const { server, run, wait } = stillServer({ seed, config });
    server.start();
    const next = anySteps(dice);
    const connect = () => server.createClient({ send: () => undefined });
    let client = connect();
    // A snapshot leaves out keys that are dead but still stored, so those are touched first.
    const digest = () => {
      for (const db of [0, 1, 2]) {
        run(["SELECT", db]);
        run(["TOUCH", ...KEYS, ...STREAMS]);
      }
      return run("DEBUG DIGEST");
    };

    for (let round = 0; round < ROUNDS; round++) {
      const blocked = [];
      for (const step of dice.many(STEPS_IN_A_ROUND, STEPS_IN_A_ROUND, next).flat()) {
        processCommand(client, toArgv(step.command ?? step));
        // A blocked client stays behind, to be served by a later write.
        if (client.wait) {
          blocked.push(client);
          client = connect();
        }
        if (dice.chance(0.05)) wait(dice.pick([1, 5, 120]));
        while (server.loop.step());
      }
      for (const waiter of blocked) waiter.close();
      const before = digest();
      for (const reload of ["DEBUG LOADAOF", "DEBUG RELOAD"]) {
        expect([run(reload), digest()], reload).toEqual(["OK", before]);
      }
    }
  },
);

function logged(...commands: string[]) {
  const config = { appendonly: true, "enable-debug-command": "yes" };
  const disk = new MemoryDisk();
  const first = stillServer({ config, disk });
  first.server.start();
  const writes = first.propagated(...commands);
  first.server.shutDown({ save: false });
  const { server, run } = stillServer({ config: first.server.config, disk });
  expect(server.start()).toBeUndefined();
  return { writes, run };
}

test("DEBUG LOADAOF is not logged, since real Redis would then load the log for ever", () => {
  expect(logged("SET a 1", "DEBUG LOADAOF").writes).toEqual(["SET a 1"]);
});

test("a DEBUG RELOAD in a transaction does not drop the writes before it from the log", () => {
  const { run } = logged("MULTI", "INCR n", "DEBUG RELOAD", "INCR n", "EXEC");
  expect(run("GET n")).toBe("2");
});

test("lowering proto-max-bulk-len does not make earlier writes unloadable", () => {
  const { run } = logged("SETRANGE a 2000000 x", "CONFIG SET proto-max-bulk-len 1mb");
  expect(run("STRLEN a")).toBe(2_000_001);
});

test("a script in an older Redis's log is refused, not passed over", () => {
  const log = toArray(encodeCommand(["EVAL", "redis.call('set', 'a', 1)", "0"]));
  expect(() => [...replayAof(stillServer().server, log)]).toThrow(/holds a script at byte 0/);
});
