import { expect } from "vitest";
import {
  compareCommands,
  compareGenerated,
  compareTest,
  near,
  shapeOnly,
  unordered,
} from "../support/compare";
import { scanAll } from "./generic-steps";
import { FAR_SECONDS, INT64_MAX, integerArgument, spoiled } from "./string-steps";

const deadlineOf = (key: string) => [`EXPIRETIME ${key}`, `PEXPIRETIME ${key}`];

compareCommands(
  "deadlines at the edges of 64 bits",
  [
    ...[INT64_MAX - 500n, INT64_MAX / 1000n, INT64_MAX / 1000n + 1n]
      .flatMap((time) => [time, -time - 1n])
      .flatMap((time) => ["EXPIREAT", "PEXPIREAT"].map((name) => `${name} k ${time}`))
      .flatMap((command) => ["SET k v", command, ...deadlineOf("k")]),
    ...["SET k v", `EXPIRE k ${INT64_MAX / 1000n}`, `PEXPIRE k ${INT64_MAX}`],
    ...[`PEXPIRE k ${2n ** 62n}`, near("PTTL k", 5000), near("TTL k", 5)],
    ...[499, 500].flatMap((ms) => [`PEXPIREAT k ${FAR_SECONDS * 1000 + ms}`, ...deadlineOf("k")]),
    ...[`EXPIRE k ${-INT64_MAX / 1000n}`, "EXISTS k"],
  ],
  { events: true },
);

compareCommands("conditions on a deadline", [
  "SET k v",
  ...[
    "100 XX",
    "100 GT",
    "500 LT",
    "100 NX",
    "900 LT",
    "900 xx gt",
    "100 LT LT",
    "-1 GT",
    "x NX XX",
  ]
    .concat("1 GT LT", "1 NX GT", "x sooner", '1 "a\\r\\nb\\n"', '1 "a\\x00b"', '1 ""', "-1 LT")
    .flatMap((rest) => [`EXPIRE k ${rest}`, near("TTL k", 1)]),
]);

compareTest(
  "a dead key is deleted by whichever command meets it",
  async (pair) => {
    const client = await pair.connect();
    await client.run(["DEBUG SET-ACTIVE-EXPIRE 0"]);
    const commands = [
      "GET k",
      "DEL k",
      "UNLINK k",
      "EXISTS k",
      "TYPE k",
      "TTL k",
      "KEYS *",
      "SCAN 0",
    ]
      .concat(
        "SCAN 0 TYPE string",
        "SCAN 0 TYPE none",
        "SCAN 0 MATCH other",
        "RANDOMKEY",
        "PERSIST k",
      )
      .concat("OBJECT ENCODING k", "RENAME k other", "APPEND k x", "SET k v KEEPTTL", "SORT k")
      .concat("SORT missing STORE k", "COPY k other", "MOVE k 1", "MSETNX k 1", "GETDEL k");
    for (const command of commands) {
      await client.run(["FLUSHALL", "SET k v PXAT 1", command, "DBSIZE", "TTL k"]);
    }
  },
  { events: true },
);

compareCommands("SCAN's arguments", [
  ...["", "-0", "+0", "000", "0\0x", " 0", "0 ", "-", "x", "1.0", "0x1", "0".repeat(40)]
    .concat([2n ** 64n - 1n, 2n ** 64n, -(2n ** 64n) + 1n, -(2n ** 64n), 10n ** 30n].map(String))
    .map((cursor) => ["SCAN", cursor]),
  "MSET a 1 b 2",
  ...["COUNT 0", "COUNT -1", "COUNT x", "COUNT", "MATCH", "TYPE", "x y", "COUNT x MATCH"]
    .concat("MATCH b MATCH a", "TYPE list type STRING match a", `COUNT ${2 ** 40} MATCH a`)
    .map((options) => `SCAN 0 ${options}`),
]);

compareTest("RANDOMKEY reaches every key", async (pair) => {
  const client = await pair.connect();
  await client.run(["RANDOMKEY", "MSET a 1 b 2 c 3"]);
  const picks = await client.run(Array.from({ length: 200 }, () => shapeOnly("RANDOMKEY")));
  expect(new Set(picks)).toEqual(new Set(["a", "b", "c"]));
});

compareCommands(
  "OBJECT under an LFU policy",
  ["SET k v", "OBJECT FREQ k", "GET k", "OBJECT FREQ k", "SET k w", "OBJECT FREQ k"]
    .concat("RENAME k r", "OBJECT FREQ r", "COPY r c", "OBJECT FREQ c", "OBJECT IDLETIME c")
    .concat("OBJECT FREQ missing", "OBJECT", "OBJECT FREQ", "OBJECT HELP me"),
  { config: { "maxmemory-policy": "allkeys-lfu", "lfu-log-factor": "0", "lfu-decay-time": "0" } },
);

compareGenerated("glob patterns", { seeds: 2 }, (dice) => {
  const text = (max: number) =>
    dice.many(0, max, () => dice.pick("aab*?[]^-\\\0".split(""))).join("");
  return [
    ["SET", text(3), 1],
    dice.chance(0.8) ? unordered(["KEYS", text(6)]) : scanAll("MATCH", text(6)),
  ];
});

compareGenerated("doubles, read and printed", { seeds: 2 }, (dice) => {
  const digits = (base: number) => dice.many(0, 20, () => dice.below(base).toString(base)).join("");
  const text = dice.pick([
    `${digits(10)}.${digits(10)}`,
    `-${digits(10)}e${dice.between(-345, 310)}`,
    `0x${digits(16)}.${digits(16)}p${dice.between(-1150, 1030)}`,
    `${dice.below(2 ** 30) / 2 ** dice.below(30)}`,
    dice
      .many(0, 5, () => dice.pick(["0", "1", ".", "e", "-", "+", "x", "p", " ", "inf", "nan"]))
      .join(""),
  ]);
  return ["DEL z", ["ZADD", "z", text, "m"], "ZSCORE z m"];
});

compareCommands("what SORT takes for a number", [
  ...["", " 2", "\n2", "2 ", " ", "2\0x", "0x10", "-inf", "nan", "+.5"].flatMap((weight) => [
    "DEL l",
    ["RPUSH", "l", 3, weight, -1],
    "SORT l",
  ]),
]);

// Redis never clears errno here, so after one such weight it refuses every SORT. Each gets a server.
for (const weight of ["1e400", "1e-400", "1e-310"]) {
  compareCommands(`SORT finds ${weight} out of range`, [`RPUSH l 1 ${weight}`, "SORT l"]);
}

compareGenerated("SORT", { events: true, length: 600 }, (dice) => {
  const element = () => dice.between(0, 9);
  const weight = () =>
    dice.pick([element(), element(), element() / 4, dice.chance(0.1) ? "b\0a" : ""]);
  const pattern = () =>
    dice.pick(["w_*", "w_*", "h_*->f", "h_*->", "h_*", "w_*->f", "#", "nosort"]);
  const change = dice.pick([
    ["RPUSH", "list", dice.chance(0.1) ? weight() : element()],
    ["SADD", "set", element()],
    ["ZADD", "zset", element(), element()],
    ["SET", `w_${element()}`, weight()],
    ["HSET", `h_${element()}`, dice.pick(["f", "g"]), weight()],
    ["DEL", dice.pick(["list", "set", "zset", `w_${element()}`, "x", "x"])],
  ]);
  const source = dice.pick(["list", "list", "list", "set", "zset", "out", "missing", "w_1"]);
  const limit = dice.maybe<string | number | bigint>(
    0.4,
    "LIMIT",
    integerArgument(dice, 4),
    integerArgument(dice, 6),
  );
  // The order in which a sorted set's weights are read, and ties under BY and LIMIT, are left open.
  const by = dice.maybe(0.5, "BY", source === "zset" ? "nosort" : pattern());
  const options = [
    ...by,
    ...limit,
    ...dice.many(0, 2, () => ["get", pattern()]).flat(),
    ...dice.maybe(0.5, dice.pick(["ASC", "DESC", "desc"])),
    ...dice.maybe(by.length > 0 && limit.length > 0 ? 0 : 0.4, "ALPHA"),
    ...dice.maybe(0.3, "STORE", "out"),
  ];
  return [
    change,
    spoiled(dice, [dice.chance(0.8) ? "SORT" : "SORT_RO", source, ...options]),
    ...["LRANGE out 0 -1", "OBJECT ENCODING zset"],
  ];
});
