// One command of every group, for the library and for TCP. Each can be repeated for ever with the
// same reply, since redis-benchmark sends only one command.
import { type Command, fill, range } from "./workload";

export interface GroupLoad {
  readonly name: string;
  readonly setup: readonly Command[];
  readonly command: Command;
  readonly expected: unknown;
}

const USUAL_SIZE = 30;
const ADD_UP = "local sum = 0 for i = 1, #ARGV do sum = sum + ARGV[i] end return sum";

const sku = (i: number): string => `sku-${1000 + i}`;
const note = (i: number): string => `in stock at ${i} of our shops`;

function ofSize(size: number): GroupLoad[] {
  const all = range(size);
  const skus = all.map(sku);
  const half = size / 2;
  const strings = all.map((i): Command => ["set", sku(i), note(i)]);
  const list = all.map((i): Command => ["rpush", "queue", sku(i)]);
  const entries = all.map((i): Command => ["xadd", "log", `${i + 1}-0`, "sku", sku(i)]);
  const evens = fill("sadd", half, (i) => [sku(2 * i)], "sale");
  const shops = fill("geoadd", size, (i) => [`${2 + i / 500}`, "48.85", sku(i)], "shops");
  const bloom = [
    ["bf.reserve", "seen", 0.01, 1000] as const,
    ["bf.madd", "seen", ...skus] as const,
  ];
  const load = (
    group: string,
    setup: readonly Command[],
    command: Command,
    expected: unknown,
  ): GroupLoad => ({
    name: `${group}: ${command[0].toUpperCase()}, ${size}`,
    setup,
    command,
    expected,
  });
  return [
    load("string", strings, ["mget", ...skus], all.map(note)),
    load("generic", strings, ["exists", ...skus], size),
    load(
      "hash",
      fill("hmset", size, (i) => [sku(i), note(i)], "stock"),
      ["hmget", "stock", ...skus.slice(half, half + 5)],
      all.slice(half, half + 5).map(note),
    ),
    load("list", list, ["lrange", "queue", 0, -1], skus),
    load(
      "set",
      [...fill("sadd", size, (i) => [sku(i)], "all"), ...evens],
      ["sinterstore", "both", "all", "sale"],
      half,
    ),
    load(
      "sorted set",
      fill("zadd", size, (i) => [`${i + 0.5}`, sku(i)], "prices"),
      ["zrangebyscore", "prices", half, size],
      skus.slice(half),
    ),
    load(
      "stream",
      entries,
      ["xrange", "log", "-", "+"],
      all.map((i) => [`${i + 1}-0`, ["sku", sku(i)]]),
    ),
    load("bitmap", [["setbit", "days", 80 * size, 1]], ["bitpos", "days", 1], 80 * size),
    load("hyperloglog", [["pfadd", "visitors", ...skus]], ["pfadd", "visitors", ...skus], 0),
    load("geo", shops, ["georadiusbymember", "shops", sku(0), 100, "km", "ASC"], skus),
    load(
      "bloom",
      bloom,
      ["bf.mexists", "seen", ...skus],
      all.map(() => 1),
    ),
    load("pubsub", [], ["publish", "news", note(0).repeat(size)], 0),
    load("transactions", [], ["watch", ...skus], "OK"),
    load("scripting", [], ["eval", ADD_UP, 0, ...all], (size * (size - 1)) / 2),
    load("connection", [], ["echo", note(0).repeat(size)], note(0).repeat(size)),
    load("server", strings, ["dbsize"], size),
  ];
}

export const GROUPS: readonly GroupLoad[] = [USUAL_SIZE, 10 * USUAL_SIZE].flatMap(ofSize);
