import { describe, expect } from "vitest";
import { compareCommands, compareGenerated, compareTest, Dice, near } from "../support/compare";
import { FAR_SECONDS, hasDeadline, INT64_MAX, stringCommand } from "./string-steps";

const inspect = (key: string) => [`GET ${key}`, `OBJECT ENCODING ${key}`, `OBJECT REFCOUNT ${key}`];

compareCommands("encodings and shared integers", [
  ...["0", "9999", "10000", "-1", "007", `${INT64_MAX}`, `${INT64_MAX + 1n}`, ""]
    .concat("x".repeat(44), "x".repeat(45))
    .flatMap((value) => [
      ["SET", "k", value],
      ...inspect("k"),
      "COPY k c REPLACE",
      ...inspect("c"),
    ]),
  ...["SET k 9999", "INCR k", "DECR k", 'APPEND k ""', "INCR k", "INCRBYFLOAT k 1", "DECRBY k 5000"]
    .concat("SETRANGE k 0 1", "DEL k", "APPEND k 12", "DEL k", "SETRANGE k 0 1")
    .flatMap((command) => [command, ...inspect("k")]),
  "CONFIG SET maxmemory 1gb",
  ...["allkeys-lru", "volatile-lfu", "volatile-ttl"].flatMap((policy) => [
    `CONFIG SET maxmemory-policy ${policy}`,
    ...["SET k 5", ...inspect("k"), "INCR k", ...inspect("k")],
  ]),
]);

compareCommands(
  "deadlines",
  [
    ...["SET k v EX 1000", near("TTL k", 1), "SET k w KEEPTTL GET", near("PTTL k", 2000)],
    ...["APPEND k x", "INCR k", near("TTL k", 1), "GETSET k 1", "TTL k"],
    ...[`SET k 1 EXAT ${FAR_SECONDS}`, "INCR k", "INCRBYFLOAT k 0.5", "PEXPIRETIME k"],
    ...["GETEX k PX 900000", near("TTL k", 1), "GETEX k PERSIST", "GETEX k PERSIST", "TTL k"],
    ...[`SET k v PX ${INT64_MAX}`, `SETEX k ${INT64_MAX} v`, `PSETEX k ${INT64_MAX} v`],
    ...["SET k v EX 0 EX 1000", "SET k v EX 10 PX 10", "GETEX missing EX 0", "GETEX k EX 0"],
    ...["DEBUG SET-ACTIVE-EXPIRE 0", "SET k v PXAT 1", "DBSIZE", "GET k", "DBSIZE"],
  ],
  { events: true },
);

compareCommands(
  "proto-max-bulk-len",
  [
    ...["SETRANGE k 1048576 x", "EXISTS k", "SETRANGE k 1048575 x", "APPEND k x", 'APPEND k ""'],
    ...[`SETRANGE k ${INT64_MAX} x`, `SETRANGE k ${INT64_MAX} ""`, "GETRANGE k -3 -1"],
    ...["SETRANGE a 510 x", "SETRANGE b 510 y", "LCS a b LEN", "APPEND b y", "LCS a b LEN"],
  ],
  { config: { "proto-max-bulk-len": "1mb" } },
);

compareCommands(
  "the spellings of a float",
  [".5", "5.", ".", "+.5e1", "1e", "1E+2", "0x10", "0X.8p1", "0x", "0x1p", "-0", "-1e-30", "1_0"]
    .concat("infinity", "-INF", "infinit", "nan", " 1", "1 ", "1\0", "1e5000", "1e-5000", "0e99999")
    .concat("1".padStart(5119, "0"), "1".padStart(5120, "0"), "0x1p16383", "0x1p16384")
    .flatMap((amount) => [
      ...["DEL k", ["INCRBYFLOAT", "k", amount], ["INCRBYFLOAT", "k", amount]],
      ...[["SET", "k", amount], "INCRBYFLOAT k 0"],
    ]),
);

// Elsewhere Redis has a narrower long double, and other last digits.
describe.runIf(process.arch === "arm64" && process.platform === "linux")("on 64-bit Arm", () => {
  compareGenerated("inexact sums", { seeds: 2, length: 500 }, (dice) => {
    const digits = () => dice.many(1, dice.pick([2, 18, 40]), () => dice.below(10)).join("");
    const power = dice.pick([0, 0, dice.between(-40, 40), dice.between(-4990, 4940)]);
    const amount = `${dice.pick(["", "-"])}${digits()}.${digits()}e${power}`;
    return [...dice.maybe(0.3, "DEL k"), ["INCRBYFLOAT", "k", amount]];
  });
});

compareGenerated("LCS of longer strings", { seeds: 1, length: 200 }, (dice) => {
  const letters = dice.pick(["ab", "acgt", "abcdefghijklmnopqrstuvwxy\xff"]).split("");
  const text = () => dice.many(0, 200, () => dice.pick(letters)).join("");
  return [["MSET", "a", text(), "b", text()], "LCS a b", "LCS a b IDX WITHMATCHLEN"];
});

compareTest("a string takes the memory that it does in Redis, as it grows", async (pair) => {
  const client = await pair.connect();
  const dice = new Dice(1);
  const usage = async (command: (string | number)[]) => {
    await client.run([command]);
    const ours = pair.server.databases[0].values.peek("k")?.value.bytes ?? NaN;
    return { ours, real: Number((await client.ask("MEMORY USAGE k")).real) };
  };
  const { ours, real } = await usage(["SET", "k", 123_456]);
  const keyBytes = real - ours;
  for (let i = 0; i < 400; i++) {
    const size = dice.below(dice.pick([50, 50, 300, 20_000]));
    const after = await usage(
      dice.pick([
        ["SET", "k", "x".repeat(size)],
        ["APPEND", "k", "x".repeat(size)],
        ["APPEND", "k", "x".repeat(size)],
        ["SETRANGE", "k", dice.chance(0.2) ? size * 150 : size, "x"],
      ]),
    );
    expect(after.ours + keyBytes, `after command ${i}`).toBe(after.real);
  }
});

compareGenerated("string commands", { events: true }, (dice) => {
  const key = () => dice.pick(["a", "b", "c", "d", "e"]);
  const command = stringCommand(dice, key);
  const touched = String(command.at(1) ?? "a");
  return [
    ...dice.maybe(0.03, ["DEL", touched], ["RPUSH", touched, "wrong type"]),
    command,
    ...inspect(touched),
    hasDeadline(touched),
  ];
});
