// Saving and loading RDB files, and data of every type and encoding to put in them.
import { FileError } from "../../src/engine/persistence/file-error";
import { loadRdb } from "../../src/engine/persistence/rdb/read";
import { encodeRdb } from "../../src/engine/persistence/rdb/write";
import type { Server } from "../../src/engine/server/server";
import type { Dice } from "./dice";
import { stillServer } from "./still-server";

type Words = (string | number)[];

const FAR_FUTURE_MS = 4_000_000_000_000;
const INTEGERS = [0, 12, 13, 127, 128, 4095, 4096, 32767, 32768, 8388608, 2147483647, 2147483648];
const WIDE_INTEGERS = ["9007199254740993", "9223372036854775807", "9223372036854775808", "007"];
const SCORES = ["0", "1", "-1.5", "0.1", "1e300", "5e-324", "inf", "-inf", "4611686018427387904"];

/** So that a few dozen elements reach both encodings of each type, and several nodes. */
export const SMALL_THRESHOLDS = {
  "hash-max-listpack-entries": 8,
  "list-max-listpack-size": 6,
  "set-max-intset-entries": 8,
  "zset-max-listpack-entries": 8,
  "stream-node-max-entries": 4,
};

/** The same as redis.conf spells it. */
export const SMALL_SETTINGS = Object.fromEntries(
  Object.entries(SMALL_THRESHOLDS).map(([name, value]) => [name, `${value}`]),
);

export function save(server: Server) {
  return Buffer.concat(encodeRdb(server).chunks);
}

/** Into a fresh server. */
export function load(
  bytes: Uint8Array,
  options: Parameters<typeof stillServer>[0] & { keepExpired?: boolean; nowMs?: number } = {},
) {
  const still = stillServer(options);
  if (options.nowMs) still.wait(options.nowMs - still.server.nowMs);
  still.server.refreshTime();
  const loading = loadRdb(still.server, bytes, options);
  const progress: number[] = [];
  for (let next = loading.next(); ; next = loading.next()) {
    if (next.done) return { ...still, result: next.value, progress };
    progress.push(next.value);
  }
}

export function refusal(...parameters: Parameters<typeof load>) {
  try {
    load(...parameters);
  } catch (thrown) {
    if (thrown instanceof FileError) return thrown;
    throw thrown;
  }
  throw new Error("The file loaded");
}

function anyInteger(dice: Dice) {
  return dice.pick(["", "-"]) + String(dice.pick<string | number>([...INTEGERS, ...WIDE_INTEGERS]));
}

/** Integers of every width, and strings on both sides of each limit, compressible or not. */
export function anyString(dice: Dice, longest = 300) {
  if (dice.chance(0.3)) return anyInteger(dice);
  const length = dice.between(0, dice.pick([8, 24, 24, 64, longest]));
  if (dice.chance(0.4)) return dice.bytes(length);
  const phrases = dice.many(1, 4, () => dice.bytes(dice.between(1, 9)));
  return dice
    .many(length, length, () => dice.pick(phrases))
    .join("")
    .slice(0, length);
}

/** Commands that make one key, of any type. None of them depends on the time. */
export function anyValue(dice: Dice, key: string, longest = 300): Words[] {
  const most = dice.pick([3, 8, 30]);
  const limit = dice.pick([24, longest]);
  const string = () => anyString(dice, limit);
  const score = () => (dice.chance(0.5) ? dice.pick(SCORES) : dice.fraction() * 100);
  const makers: (() => Words[])[] = [
    () => [["SET", key, anyString(dice, longest)]],
    () => dice.many(1, 3, () => ["APPEND", key, string()]),
    () => dice.many(1, most, () => [dice.pick(["LPUSH", "RPUSH"]), key, string()]),
    () => [["SADD", key, ...dice.many(1, most, string)]],
    () => [["SADD", key, ...dice.many(1, most, () => dice.pick(INTEGERS) - dice.below(9))]],
    () => [["HSET", key, ...dice.many(1, most, () => [string(), string()]).flat()]],
    () => [["ZADD", key, ...dice.many(1, most, () => [score(), string()]).flat()]],
    () => anyStream(dice, key, most, string),
  ];
  return dice.pick(makers)();
}

/** Over several databases, some with deadlines. */
export function anyData(dice: Dice, keys: number, longest?: number): Words[] {
  return Array.from({ length: keys }, (_, i) => {
    const key = dice.chance(0.2) ? `${i}` : `${anyString(dice, 40)}:${i}`;
    return [
      ...dice.maybe(0.2, ["SELECT", dice.pick([0, 1, 15])]),
      ...anyValue(dice, key, longest),
      ...dice.maybe(0.3, ["PEXPIREAT", key, FAR_FUTURE_MS + i]),
    ];
  }).flat();
}

function anyStream(dice: Dice, key: string, most: number, string: () => string): Words[] {
  const ms = dice.pick(["1", "1700000000000", "18446744073709551615"]);
  const ids = Array.from({ length: dice.between(1, most) }, (_, i) => `${ms}-${1 + 1000 * i}`);
  const fields = () => (dice.chance(0.7) ? ["n", string()] : [string(), string(), "m", string()]);
  const claim = (group: string): Words => [
    ...["XCLAIM", key, group, dice.pick(["ada", "bo"]), 0, dice.pick(ids), "FORCE", "JUSTID"],
    ...["TIME", 1000 + dice.below(9), "RETRYCOUNT", dice.below(100_000)],
  ];
  return [
    ...ids.map((id) => ["XADD", key, id, ...fields()]),
    ...dice.many(0, 3, () => ["XDEL", key, dice.pick(ids)]),
    ...["late", "early"]
      .slice(dice.below(3))
      .flatMap((group) => [
        [
          "XGROUP",
          "CREATE",
          key,
          group,
          dice.pick(["0", "$"]),
          ...dice.maybe(0.5, "ENTRIESREAD", "1"),
        ],
        ...dice.many(0, 4, () => claim(group)),
        ...dice.maybe(0.3, ["XGROUP", "CREATECONSUMER", key, group, "idle"]),
      ]),
  ];
}
