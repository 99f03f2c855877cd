export type Command = readonly [name: string, ...args: (string | number)[]];
export type Exchange = readonly [command: Command, expected: unknown];

/** `cycle` leaves the data as it found it, so a fast contender and a slow one do the same work. */
export interface Workload {
  readonly name: string;
  build(): { readonly setup: readonly Command[]; readonly cycle: readonly Exchange[] };
}

const SIZES = [20, 5000];
const KEY_COUNTS = [1000, 100_000];
const BATCH = 500;
/** A prime, so that stepping by it visits every index in a scattered order. */
const STRIDE = 7919;

const range = (length: number): number[] => Array.from({ length }, (_, i) => i);
const scattered = (length: number): number[] => range(length).map((i) => (i * STRIDE) % length);
const key = (i: number): string => `user:${i}:name`;
const member = (i: number): string => `member-${i}`;

function fill(command: string, size: number, words: (i: number) => string[]): Command[] {
  const all = range(size);
  return range(Math.ceil(size / BATCH)).map((batch) => [
    command,
    "big",
    ...all.slice(batch * BATCH, (batch + 1) * BATCH).flatMap(words),
  ]);
}

function onStrings(name: string, count: number, cycle: (i: number) => Exchange[]): Workload {
  return {
    name: `${name}, ${count} keys`,
    build: () => ({
      setup: range(count).map((i) => ["set", key(i), `value ${i}`]),
      cycle: scattered(count).flatMap(cycle),
    }),
  };
}

function onValue(name: string, value: string): Workload {
  const cycle: Exchange[] = [
    [["set", "k", value], "OK"],
    [["get", "k"], value],
  ];
  return { name: `SET and GET, ${name}`, build: () => ({ setup: [], cycle }) };
}

function onCollections(size: number): Workload[] {
  const hash = fill("hmset", size, (i) => [member(i), `value ${i}`]);
  // One at a time, which is all that one peer's RPUSH takes.
  const list = range(size).map((i): Command => ["rpush", "big", member(i)]);
  const set = fill("sadd", size, (i) => [member(i)]);
  const sorted = fill("zadd", size, (i) => [`${i}`, member(i)]);
  const on = (name: string, setup: Command[], cycle: (i: number) => Exchange[]): Workload => ({
    name: `${name}, ${size} elements`,
    build: () => ({ setup, cycle: scattered(size).flatMap(cycle) }),
  });
  const tenFrom = (i: number): string[] => range(Math.min(10, size - i)).map((n) => member(i + n));
  return [
    on("HSET and HGET", hash, (i) => [
      [["hset", "big", member(i), `value ${i}`], 0],
      [["hget", "big", member(i)], `value ${i}`],
    ]),
    on("LPUSH and LPOP", list, (i) => [
      [["lpush", "big", member(i)], size + 1],
      [["lpop", "big"], member(i)],
    ]),
    on("LRANGE of 10", list, (i) => [[["lrange", "big", i, i + 9], tenFrom(i)]]),
    on("SREM, SADD, SISMEMBER", set, (i) => [
      [["srem", "big", member(i)], 1],
      [["sadd", "big", member(i)], 1],
      [["sismember", "big", member(i)], 1],
    ]),
    on("ZREM, ZADD, ZSCORE", sorted, (i) => [
      [["zrem", "big", member(i)], 1],
      [["zadd", "big", `${i}`, member(i)], 1],
      [["zscore", "big", member(i)], `${i}`],
    ]),
    on("ZRANGE of 10", sorted, (i) => [[["zrange", "big", i, i + 9], tenFrom(i)]]),
  ];
}

export const WORKLOADS: readonly Workload[] = [
  ...KEY_COUNTS.flatMap((count) => [
    onStrings("GET", count, (i) => [[["get", key(i)], `value ${i}`]]),
    onStrings("SET", count, (i) => [[["set", key(i), `value ${i}`], "OK"]]),
    onStrings("DEL, INCR, SET EX", count, (i) => [
      [["del", key(i)], 1],
      [["incr", key(i)], 1],
      [["set", key(i), `value ${i}`, "EX", "3600"], "OK"],
    ]),
  ]),
  onValue("16 kB", "0123456789abcdef".repeat(1024)),
  onValue("Chinese text", "缓存穿透与缓存雪崩".repeat(4)),
  ...SIZES.flatMap(onCollections),
];
