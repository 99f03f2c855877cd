// All types and the generic commands together, over three databases and with every keyspace event.
import { compareGenerated, type Dice, masked, type Step, unordered } from "../support/compare";
import { describeKey, genericStep } from "./generic-steps";
import { stringCommand } from "./string-steps";

const SMALL_ENCODINGS = {
  "hash-max-listpack-entries": "3",
  "zset-max-listpack-entries": "3",
  "set-max-intset-entries": "3",
  "list-max-listpack-size": "2",
};

function collectionStep(dice: Dice, key: () => string): Step {
  const member = () => dice.pick([1, 2, 3, 4, 5, 6, "m"]);
  const members = () => dice.many(1, 3, member);
  const scored = () => dice.many(1, 3, () => [dice.below(4), member()]).flat();
  return dice.pick<() => Step>([
    () => [dice.pick(["RPUSH", "LPUSH", "SADD"]), key(), ...members()],
    () => [dice.pick(["HSET", "ZADD"]), key(), ...scored()],
    () => [dice.pick(["SREM", "HDEL", "ZREM"]), key(), ...members()],
    () => [dice.pick(["LPOP", "ZPOPMIN"]), key(), dice.below(4)],
    () => ["LMOVE", key(), key(), "LEFT", "RIGHT"],
    () => ["SMOVE", key(), key(), member()],
    () => [dice.pick(["SUNIONSTORE", "SDIFFSTORE"]), key(), key(), key()],
    () => [dice.pick(["ZUNIONSTORE", "ZINTERSTORE"]), key(), 2, key(), key()],
    () => ["SORT", key(), "ALPHA", ...dice.maybe(0.5, "STORE", key())],
  ])();
}

function readWhole(key: string): Step[] {
  return [
    ...[`GET ${key}`, `LRANGE ${key} 0 -1`, `ZRANGE ${key} 0 -1 WITHSCORES`],
    ...[unordered(`SMEMBERS ${key}`), unordered(`HGETALL ${key}`, 2)],
  ];
}

const counters = masked("INFO stats keyspace", (info) =>
  JSON.stringify(info).match(
    /(keyspace_hits|keyspace_misses|expired_keys):\d+|db\d+:keys=\d+,expires=\d+/g,
  ),
);

compareGenerated("the whole keyspace", { events: true, config: SMALL_ENCODINGS }, (dice) => {
  const key = () => dice.pick(["a", "b", "c", "d", "e", "f"]);
  const step = dice.pick<() => Step>([
    () => stringCommand(dice, key),
    () => collectionStep(dice, key),
    () => collectionStep(dice, key),
    () => genericStep(dice, key),
    () => genericStep(dice, key),
  ])();
  const watched = key();
  return [
    ...dice.maybe(0.05, `SELECT ${dice.below(3)}`),
    ...dice.maybe(0.01, `SWAPDB ${dice.below(3)} ${dice.below(3)}`),
    ...dice.maybe(0.005, "FLUSHDB"),
    step,
    ...describeKey(watched),
    ...dice.maybe(0.3, ...readWhole(watched)),
    ...dice.maybe(0.05, counters),
  ];
});
