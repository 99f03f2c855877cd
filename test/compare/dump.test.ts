import { expect, test } from "vitest";
import { fromArray, toArray } from "../../src/common/bytes";
import { crc64 } from "../../src/common/crc64";
import type { Value } from "../../src/engine/keyspace/value";
import { StreamValue } from "../../src/engine/values/stream";
import { compareCommands, compareTest, Dice, masked, near } from "../support/compare";
import { anyString, anyValue, SMALL_SETTINGS } from "../support/rdb-files";
import { START_MS, stillServer } from "../support/still-server";

const ROUNDS = Number(process.env.SEEDS ?? 100);

function payload(body: string, version = "\x0a\0") {
  return body + version + fromArray(crc64([toArray(body + version)]));
}

/** The order of a hash table differs between servers, and so does when a consumer was last seen. */
function hasFixedBytes(value: Value) {
  if (!(value instanceof StreamValue)) return value.encoding !== "hashtable";
  return [...value.groups.values()].every(({ consumers }) => consumers.size === 0);
}

const HELLO = payload("\0\x05hello");
const restore = (key: string, ttl: string | number, options = "") => [
  ...["RESTORE", key, ttl, HELLO],
  ...options.split(" ").filter(Boolean),
];

compareCommands(
  "RESTORE's options and errors",
  [
    "DUMP missing",
    restore("k", 0),
    "GET k",
    "DUMP k",
    restore("k", "x"),
    restore("k", "x", "REPLACE"),
    restore("k", -1, "replace"),
    ...["NOPE", "IDLETIME", "FREQ", "IDLETIME x", "IDLETIME -1", "FREQ 256", "FREQ -1"].map((bad) =>
      restore("k", 0, bad),
    ),
    restore("k", 0, "IDLETIME 1 FREQ 1"),
    restore("k", 0, "FREQ 1 IDLETIME 1"),
    restore("k", 100_000, "REPLACE IDLETIME 1000"),
    near("OBJECT IDLETIME k", 2),
    near("TTL k", 2),
    restore("k", 4_000_000_000_000, "REPLACE ABSTTL"),
    "PEXPIRETIME k",
    restore("k", 0, "REPLACE ABSTTL"),
    "TTL k",
    restore("k", 1, "REPLACE ABSTTL"),
    restore("k", 1, "ABSTTL"),
    restore("k", "9223372036854775807"),
    "EXISTS k",
    "CONFIG SET maxmemory-policy allkeys-lfu lfu-decay-time 0",
    restore("k", 0, "FREQ 100"),
    "OBJECT FREQ k",
    restore("k", 0, "IDLETIME 100 REPLACE"),
    "OBJECT FREQ k",
    ...[
      "",
      "short",
      HELLO.replace("h", "j"),
      payload("\0\x01v", "\x0b\0"),
      payload("\0\x01v", "\x06\0"),
    ]
      .concat(
        ["\x08\x01v", "\0\x3fv", "\x02\0", "\x02\x02\x01a\x01a", "\x14\x01v"].map((body) =>
          payload(body),
        ),
      )
      .map((bytes) => ["RESTORE", "other", 0, bytes, "REPLACE"]),
    masked("INFO persistence", (info) => JSON.stringify(info).match(/changes_since_last_save:\d+/)),
    "DEBUG DIGEST-VALUE",
    "DEBUG DIGEST-VALUE k missing",
    "DEBUG DIGEST extra",
  ],
  { events: true },
);

compareTest("RESTORE serves a client that waits for the key", async (pair) => {
  const [waiter, restorer] = [await pair.connect(), await pair.connect()];
  await waiter.run(["BLPOP queue 0"]);
  await restorer.run([["RESTORE", "queue", 0, payload("\x01\x01\x03job")]]);
  expect(await waiter.receive()).toEqual([["queue", "job"]]);
});

for (const rdbcompression of ["yes", "no"]) {
  compareTest(
    `payloads go both ways, and are equal where order is fixed (rdbcompression ${rdbcompression})`,
    async (pair) => {
      const [link, dice] = [await pair.connect(), new Dice(rdbcompression.length)];
      for (let round = 0; round < ROUNDS; round++) {
        await link.run(["FLUSHALL", ...anyValue(dice, "k", 3000)]);
        const { ours, real } = (await link.ask("DUMP k")) as { ours: string; real: string };
        await link.ask(["RESTORE", "copy", 0, real], ["RESTORE", "copy", 0, ours]);
        await link.run(["OBJECT ENCODING copy", "DEBUG DIGEST-VALUE k copy", "DEBUG DIGEST"]);
        const value = pair.server.databases[0].values.peek("k")?.value;
        if (value && !hasFixedBytes(value)) continue;
        expect(ours).toBe(real);
        await link.run([
          masked("DEBUG OBJECT k", (line) => JSON.stringify(line).match(/serializedlength:\d+/)),
        ]);
      }
    },
    { config: { ...SMALL_SETTINGS, rdbcompression } },
  );
}

compareTest("LZF gives Redis's bytes", async (pair) => {
  const [link, dice] = [await pair.connect(), new Dice(5)];
  for (let round = 0; round < ROUNDS; round++) {
    await link.run([["SET", "k", anyString(dice, 20_000)], "DUMP k"]);
  }
});

test("RESTORE is passed on with an absolute deadline, or as the deletion that it came to", () => {
  const { propagated } = stillServer();
  expect(
    propagated(
      restore("k", 500, "FREQ 1"),
      restore("k", 1, "ABSTTL REPLACE"),
      restore("k", 1, "ABSTTL"),
    ),
  ).toEqual([`RESTORE k ${START_MS + 500} ${HELLO} FREQ 1 ABSTTL`, "DEL k"]);
});
