import { type Command, type Exchange, fill, range, scattered, type Workload } from "./workload";

const KEYS = 2000;
const FIELDS = ["name", "city", "plan", "since", "visits"];
const MEMBERS = 2000;
const LIMIT_RATE =
  "local n = redis.call('incr', KEYS[1]) redis.call('decr', KEYS[1]) return n <= tonumber(ARGV[1]) and 1 or 0";

const session = (i: number): string => `session:${(i * 2_654_435_761).toString(36)}`;
const token = (i: number): string => `{"user":${i},"role":"reader"}`;
const player = (i: number): string => `player:${i}`;

function overKeys(
  name: string,
  setup: (i: number) => Command[],
  cycle: (i: number) => Exchange[],
): Workload {
  return {
    name,
    build: () => ({ setup: range(KEYS).flatMap(setup), cycle: scattered(KEYS).flatMap(cycle) }),
  };
}

function overMembers(name: string, setup: Command[], cycle: (i: number) => Exchange[]): Workload {
  return { name, build: () => ({ setup, cycle: scattered(MEMBERS).flatMap(cycle) }) };
}

const strings = (i: number): Command[] => [["set", session(i), token(i)]];
const counters = (i: number): Command[] => [["set", `hits:${i}`, `${i}`]];
const hashes = (i: number): Command[] => [
  ["hmset", `user:${i}`, ...FIELDS.flatMap((field) => [field, `${field} of ${i}`])],
];
const lists = (i: number): Command[] => range(8).map((n) => ["rpush", `jobs:${i}`, `job ${n}`]);
const set = fill("sadd", MEMBERS, (i) => [player(i)], "online");
const ranking = fill("zadd", MEMBERS, (i) => [`${10 * i}`, player(i)], "scores");

/** A dozen commands as an application sends them. */
export const EVERYDAY: readonly Workload[] = [
  overKeys("SET", strings, (i) => [[["set", session(i), token(i)], "OK"]]),
  overKeys("GET", strings, (i) => [[["get", session(i)], token(i)]]),
  overKeys("INCR and DECR", counters, (i) => [
    [["incr", `hits:${i}`], i + 1],
    [["decr", `hits:${i}`], i],
  ]),
  overKeys("EXPIRE and PERSIST", strings, (i) => [
    [["expire", session(i), 1800], 1],
    [["persist", session(i)], 1],
  ]),
  overKeys("HSET", hashes, (i) => [[["hset", `user:${i}`, "plan", `plan of ${i}`], 0]]),
  overKeys("HGET", hashes, (i) => [[["hget", `user:${i}`, "since"], `since of ${i}`]]),
  overKeys("LPUSH and RPOP", lists, (i) =>
    range(8).flatMap((n): Exchange[] => [
      [["lpush", `jobs:${i}`, `job ${7 - n}`], 9],
      [["rpop", `jobs:${i}`], `job ${7 - n}`],
    ]),
  ),
  overMembers("SREM and SADD", set, (i) => [
    [["srem", "online", player(i)], 1],
    [["sadd", "online", player(i)], 1],
  ]),
  overMembers("SISMEMBER", set, (i) => [[["sismember", "online", player(i)], 1]]),
  overMembers("ZADD", ranking, (i) => [
    [["zadd", "scores", `${10 * (MEMBERS - i) + 5}`, player(i)], 0],
    [["zadd", "scores", `${10 * i}`, player(i)], 0],
  ]),
  overMembers("ZRANK", ranking, (i) => [[["zrank", "scores", player(i)], i]]),
  overKeys("EVAL", counters, (i) => [
    [["eval", LIMIT_RATE, 1, `hits:${i}`, "1000"], i < 1000 ? 1 : 0],
  ]),
];
