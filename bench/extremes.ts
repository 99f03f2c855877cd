import { type Command, type Exchange, fill, range, scattered, type Workload } from "./workload";

const SIZES = [20, 5000];
const KEY_COUNTS = [1000, 100_000];
const BITMAP_BYTES = [128, 128 * 1024];
/** One that is sparse and one that is dense. */
const HYPERLOGLOG_COUNTS = [
  [500, 497],
  [50_000, 49_991],
] as const;

const key = (i: number): string => `user:${i}:name`;
const member = (i: number): string => `member-${i}`;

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

function onBitmap(bytes: number): Workload[] {
  // "U" is 01010101.
  const setup: Command[] = ["big", "other"].map((name) => ["set", name, "U".repeat(bytes)]);
  const offsets = scattered(1000).map((i) => 8 * Math.floor((i * bytes) / 1000));
  const on = (name: string, cycle: (offset: number) => Exchange[]): Workload => ({
    name: `${name}, ${bytes} bytes`,
    build: () => ({ setup, cycle: offsets.flatMap(cycle) }),
  });
  return [
    on("SETBIT and GETBIT", (offset) => [
      [["setbit", "big", offset, 1], 0],
      [["getbit", "big", offset], 1],
      [["setbit", "big", offset, 0], 1],
    ]),
    on("BITFIELD", (offset) => [
      [
        ["bitfield", "big", "INCRBY", "u8", offset, 3, "SET", "u8", offset, 85],
        [88, 88],
      ],
    ]),
    on("BITCOUNT", () => [[["bitcount", "big"], 4 * bytes]]),
    on("BITOP", () => [[["bitop", "AND", "both", "big", "other"], bytes]]),
  ];
}

/** The counts are those that real Redis estimates. */
function onHyperLogLog([size, estimate]: readonly [number, number]): Workload[] {
  const setup = [...fill("pfadd", size, (i) => [member(i)]), ["pfmerge", "other", "big"] as const];
  const on = (name: string, cycle: (i: number) => Exchange): Workload => ({
    name: `${name}, ${size} elements`,
    build: () => ({ setup, cycle: scattered(size).map(cycle) }),
  });
  return [
    on("PFADD", (i) => [["pfadd", "big", member(i)], 0]),
    on("PFCOUNT of two", () => [["pfcount", "big", "other"], estimate]),
  ];
}

/** Places in rows of 100, about 850 m apart eastwards and 1,100 m northwards. */
function onPlaces(size: number): Workload[] {
  const position = (i: number): string[] => [
    `${116 + (i % 100) / 100}`,
    `${40 + Math.floor(i / 100) / 100}`,
  ];
  const setup = fill("geoadd", size, (i) => [...position(i), member(i)]);
  const on = (name: string, cycle: (i: number) => Exchange[]): Workload => ({
    name: `${name}, ${size} places`,
    build: () => ({ setup, cycle: scattered(size).flatMap(cycle) }),
  });
  const nearest = ["BYRADIUS", 2, "km", "COUNT", 1];
  return [
    on("ZREM and GEOADD", (i) => [
      [["zrem", "big", member(i)], 1],
      [["geoadd", "big", ...position(i), member(i)], 1],
    ]),
    on("GEOSEARCH", (i) => [
      [["geosearch", "big", "FROMLONLAT", ...position(i), ...nearest], [member(i)]],
    ]),
  ];
}

function onBloomFilter(size: number): Workload[] {
  const setup = [
    ["bf.reserve", "big", 0.001, size] as const,
    ...fill("bf.madd", size, (i) => [member(i)]),
  ];
  const on = (name: string, cycle: (i: number) => Exchange[]): Workload => ({
    name: `${name}, ${size} items`,
    build: () => ({ setup, cycle: scattered(size).flatMap(cycle) }),
  });
  return [
    on("BF.ADD", (i) => [[["bf.add", "big", member(i)], 0]]),
    on("BF.EXISTS", (i) => [[["bf.exists", "big", member(i)], 1]]),
  ];
}

const UNLOCK =
  "if redis.call('get', KEYS[1]) == ARGV[1] then return redis.call('del', KEYS[1]) end return 0";
const SUM_FIELDS =
  "local sum = 0 for _, value in ipairs(redis.call('hvals', KEYS[1])) do sum = sum + #value end return sum";

function onScripts(size: number): Workload[] {
  const lengths = range(size).reduce((sum, i) => sum + member(i).length, 0);
  return [
    onStrings("SET and an EVAL that unlocks", size, (i) => [
      [["eval", UNLOCK, 1, key(i), `value ${i}`], 1],
      [["set", key(i), `value ${i}`], "OK"],
    ]),
    {
      name: `EVAL that loops over a hash, ${size} elements`,
      build: () => ({
        setup: fill("hmset", size, (i) => [`${i}`, member(i)]),
        cycle: [[["eval", SUM_FIELDS, 1, "big"], lengths]],
      }),
    },
  ];
}

/** The basic commands at two far-apart sizes, awkward values, and the special types. */
export const EXTREMES: readonly Workload[] = [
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
  ...BITMAP_BYTES.flatMap(onBitmap),
  ...HYPERLOGLOG_COUNTS.flatMap(onHyperLogLog),
  ...SIZES.flatMap(onPlaces),
  ...SIZES.flatMap(onScripts),
  ...KEY_COUNTS.flatMap(onBloomFilter),
];
