import { expect } from "vitest";
import { isTagged, type Reply } from "../../src/common/resp/reply";
import { compareCommands, compareTest, type Link, masked, shapeOnly } from "../support/compare";

function textOf(value: Reply) {
  return isTagged(value) && "text" in value ? value.text : String(value);
}

function without(pattern: RegExp) {
  return (value: Reply) => JSON.stringify(value).replace(pattern, "");
}

async function infoOf(client: Link, sections: string) {
  const fields = (value: Reply) =>
    new Map(
      textOf(value)
        .split("\r\n")
        .filter(Boolean)
        .map((line) => line.split(":") as [string, string]),
    );
  const { ours, real } = await client.ask(`INFO ${sections}`);
  return { ours: fields(ours), real: fields(real) };
}

compareCommands("DBSIZE, FLUSHDB, FLUSHALL and SWAPDB", [
  ...["MSET a 1 b 2", "SELECT 1", "SET c 3 EX 100", "DBSIZE", "SWAPDB 0 1", "DBSIZE", "PERSIST c"],
  ...["SWAPDB 0 16", "SWAPDB x 1", "SWAPDB 99 x", "SWAPDB 0 4294967296", "SWAPDB 1 1"],
  ...["FLUSHDB x", "FLUSHDB ''", "FLUSHDB SYNC ASYNC", "FLUSHDB async", "SELECT 0", "PERSIST c"],
  ...["FLUSHALL x", "FLUSHALL sync", "DBSIZE"],
]);

compareTest("SWAPDB serves a blocked client", async (pair) => {
  const [waiter, admin] = [await pair.connect(), await pair.connect()];
  await waiter.run(["BLPOP q 0"]);
  await admin.run(["SELECT 1", "RPUSH q job", "SWAPDB 0 1"]);
  expect(await waiter.receive()).toEqual([["q", "job"]]);
});

compareCommands("TIME, LOLWUT and SHUTDOWN", [
  ...[shapeOnly("TIME"), "LOLWUT", "LOLWUT VERSION x", "LOLWUT VERSION 7 1"],
  ...["5 x", "5 1 1 x", "6 1 x"].map((sizes) => `LOLWUT VERSION ${sizes}`),
  ...["x", "ABORT", "ABORT NOW", "SAVE NOSAVE"].map((options) => `SHUTDOWN ${options}`),
]);

compareTest("SHUTDOWN closes every connection without a reply", async (pair) => {
  const [admin, other] = [await pair.connect(), await pair.connect()];
  expect(await admin.run(["SHUTDOWN NOSAVE NOW"])).toEqual([]);
  expect([admin.closed, other.closed, pair.server.running]).toEqual([true, true, false]);
});

compareTest("MONITOR", async (pair) => {
  const monitor = await pair.connect({ mask: without(/\d{10}\.\d{6}/) });
  const client = await pair.connect();
  await monitor.run(["MONITOR", "MONITOR", "PING", "GET k", "PUBLISH c m"]);
  await client.run([
    ...['SET "a b" "\\x00\\xff\\"\\n"', "select 2", "NOSUCH", "GET", "LPOP k x", "CONFIG GET hz"],
    ...["MULTI", "INCR n", "SET k v EX 100", "EXEC", "MULTI", "EXEC x", "AUTH x", "AUTH default x"],
    ...["HELLO 2 AUTH nobody x", "RPUSH q a", "BLPOP q 0", "BLPOP q 0"],
  ]);
  expect((await monitor.receive()).length).toBeGreaterThan(10);
});

compareTest(
  "SLOWLOG",
  async (pair) => {
    const client = await pair.connect();
    const entries = (command: string) =>
      masked(command, (value) => (value as Reply[][]).map(([id, , , ...rest]) => [id, ...rest]));
    await client.run(["SLOWLOG GET x", "SLOWLOG GET -2", "SLOWLOG GET 1 2", "SLOWLOG GET"]);
    await client.run([
      ...["CLIENT SETNAME ada", "CONFIG SET slowlog-log-slower-than 0 masterauth secret"],
      ["SADD", "s", ...Array.from({ length: 40 }, (_, i) => i)],
      ["SET", "k", "x".repeat(200)],
      ...["AUTH default secret", "MULTI", "GET k", "EXEC", "NOSUCH", "SLOWLOG LEN"],
      "EVAL \"return redis.call('GET', 'k')\" 0",
      ...[entries("SLOWLOG GET -1"), entries("SLOWLOG GET 2"), entries("SLOWLOG GET 0")],
      ...["CONFIG SET slowlog-max-len 3", "SLOWLOG LEN", "SLOWLOG RESET", entries("SLOWLOG GET")],
    ]);
  },
  { config: { "slowlog-log-slower-than": "-1" } },
);

/** They describe a C process: its build, its allocator and its threads. */
const FIELDS_LEFT_OUT = new RegExp(
  "^(redis_build_id|monotonic_clock|atomicvar_api|gcc_version|executable|used_cpu_.*|" +
    "dump_payload_sanitizations|.*(rss|allocator|fragmentation|system_memory).*)$",
);

compareTest("INFO has Redis's sections and fields, in Redis's order", async (pair) => {
  const client = await pair.connect({ protocol: 3 });
  await client.run(["SET k v", "NOSUCH", "CONFIG SET appendonly yes min-replicas-to-write 1"]);
  const requests = ["", "default", "all", "everything", "SERVER keyspace", "cpu nosuch", "nosuch"];
  for (const sections of requests) {
    const { ours, real } = await infoOf(client, sections);
    // Commands come in the order of a hash table.
    const names = (fields: Map<string, string>) =>
      [...fields.keys()].filter((name) => !/^(cmdstat|latency_percentiles)_/.test(name));
    const expected = names(real).filter((name) => ours.has(name) || !FIELDS_LEFT_OUT.test(name));
    expect(names(ours), sections).toEqual(expected);
    expect([...ours.keys()].filter((name) => !real.has(name))).toEqual([]);
  }
});

compareTest("INFO counts as Redis does", async (pair) => {
  const [client, waiter, subscriber] = [
    await pair.connect(),
    await pair.connect(),
    await pair.connect(),
  ];
  await waiter.run(["BLPOP q 1000"]);
  await subscriber.run(["SUBSCRIBE a b", "PSUBSCRIBE c*"]);
  await client.run([
    ...["GET before", "CONFIG RESETSTAT", "MSET a 1 b x", "GET a", "GET absent", "INCR b", "GET"],
    ...["LPUSH a x", "NOSUCH", "EXPIRE a 1000", "MULTI", "INCR a", "LLEN a", "EXEC", "EXEC"],
    ...["MULTI", "GET", "EXEC", "SELECT 5", "SADD s a b c", "CONFIG SET maxmemory 100mb"],
  ]);
  const { ours, real } = await infoOf(client, "everything");
  const counted =
    /^(cmdstat_|latency_|errorstat_|db\d|keyspace_|pubsub|maxmemory|total_(commands|error|net|conn))|_clients$|^clients_|^rdb_changes/;
  const counts = (fields: Map<string, string>) =>
    Object.fromEntries(
      [...fields]
        .filter(([name]) => counted.test(name) && !name.includes("repl"))
        .map(([name, value]) => [
          name,
          value.replace(/(?<=usec=|per_call=|avg_ttl=|p[\d.]+=)[\d.]+/g, ""),
        ]),
    );
  expect(counts(ours)).toEqual(counts(real));
});

compareTest("MEMORY USAGE of each type and encoding", async (pair) => {
  const client = await pair.connect();
  const items = (count: number, make: (i: number) => (string | number)[]) =>
    Array.from({ length: count }, (_, i) => make(i)).flat();
  const writes = [
    ...[0, 1, 44, 45, 300, 70_000].map((length) => ["SET", "x".repeat(length)]),
    ...[
      ["SET", 5],
      ["SET", 123456],
      ["APPEND", "abc"],
      ["SETRANGE", 100, "x"],
    ],
    ...[3, 100, 3000].flatMap((count) => [
      ["RPUSH", ...items(count, (i) => [`item:${i}`])],
      ["SADD", ...items(Math.min(count, 512), (i) => [i])],
      ["HSET", ...items(Math.min(count, 512), (i) => [`field:${i}`, i])],
      ["ZADD", ...items(Math.min(count, 128), (i) => [i, `member:${i}`])],
    ]),
    ["SADD", "a", "b", "c"],
    ["HSET", "f", "x".repeat(100)],
  ];
  for (const [at, [name, ...args]] of writes.entries()) {
    const key = "k".repeat(at + 1);
    await client.run([[name, key, ...args], `MEMORY USAGE ${key} SAMPLES 0`]);
  }
  const tails = [
    "absent",
    "k x",
    "k SAMPLES",
    "k SAMPLES x",
    "k SAMPLES -1",
    "k samples 1 samples 2",
  ];
  await client.run(tails.map((tail) => `MEMORY USAGE ${tail}`));
});

compareTest("MEMORY STATS starts with Redis's fields, and agrees on the tables", async (pair) => {
  const client = await pair.connect();
  await client.run(["DEBUG POPULATE 1000", "SELECT 2", "SET k v EX 100"]);
  const { ours, real } = (await client.ask("MEMORY STATS")) as Record<string, Reply[]>;
  const known = (fields: Reply[]) =>
    fields.map((field, at) =>
      at % 2 === 0 || /^(db\.|keys\.count)/.test(String(fields[at - 1])) ? field : typeof field,
    );
  expect(known(ours)).toEqual(known(real).slice(0, ours.length));
});

compareCommands("DEBUG", [
  ...["DEBUG", "DEBUG NOSUCH", "DEBUG SLEEP", "DEBUG SLEEP 0", "DEBUG SLEEP x", "DEBUG LOG hello"],
  ...[
    "DEBUG ERROR 'MINE went wrong'",
    "DEBUG HTSTATS 0",
    "DEBUG HTSTATS 16",
    "DEBUG OBJECT absent",
  ],
  ...["SET key:1 mine", "DEBUG POPULATE 3", "MGET key:0 key:1 key:2", "DEBUG POPULATE -1"],
  ...["DEBUG POPULATE 2 p 3", "DEBUG POPULATE 2 q 50", "MGET p:1 q:1", "DEBUG POPULATE 1 p x"],
  ...["SADD s x", "DEBUG HTSTATS-KEY key:0", "DEBUG HTSTATS-KEY absent", "DEBUG HTSTATS-KEY s"],
  ...["SET n 1", ["RPUSH", "l", ...Array.from({ length: 2000 }, (_, i) => `item:${i}`)]],
  ...["n", "l", "q:1"].map((key) =>
    masked(`DEBUG OBJECT ${key}`, without(/(at| serializedlength| lru| lru_seconds_idle):[^ "]+/g)),
  ),
  ..."string integer double bignum null array set map attrib push verbatim true false x"
    .split(" ")
    .map((type) => `DEBUG PROTOCOL ${type}`),
]);

compareCommands("DEBUG on structures and on the process", [
  ...[0, 5, 31, 32, 44, 45, 100, 250, 300, 5000, 70_000].flatMap((length) => {
    const key = "k".repeat(length);
    const measure = ["DEBUG", "SDSLEN", key];
    return [["SET", key, "x".repeat(length)], measure, ["APPEND", key, "y"], measure];
  }),
  ...["SET n 1", "HSET h f v", "ZADD z 1 m", "RPUSH l a"],
  ...["SDSLEN", "LISTPACK", "QUICKLIST"].flatMap((action) =>
    ["", "absent", "n", "h", "z", "l", "l 1"].map((key) => `DEBUG ${action} ${key}`),
  ),
  ...["PAUSE-CRON 1", "PAUSE-CRON 0", "CHANGE-REPL-ID", "CHANGE-REPL-ID x", "JMAP"].map(
    (action) => `DEBUG ${action}`,
  ),
]);

compareCommands("DEBUG is off by default", ["DEBUG SLEEP 0", "MULTI", "DEBUG HELP", "EXEC"], {
  config: { "enable-debug-command": "no" },
});
