import { expect } from "vitest";
import { twoByTwo } from "../../src/common/resp/encode";
import { isErrorReply, type Reply } from "../../src/common/resp/reply";
import { SETTINGS } from "../../src/engine/config/settings";
import { compareCommands, compareTest, unordered } from "../support/compare";

/** They name places on the machine, which each test's servers choose for themselves. */
const PLACES = ["bind", "dir", "logfile", "pidfile"];

/** Real Redis acts on these at once, by touching its sockets, files, process or memory. */
const NOT_TRIED = [
  ...["port", "bind", "appendonly", "requirepass", "maxclients", "maxmemory-clients"],
  ...["oom-score-adj", "watchdog-period", "proc-title-template", "timeout"],
];

const VALUES = [
  ...["yes", "NO", "", "x", "a b", "a/b", "0", "1", "-1", "-2", "007", "+5", "1.5", "99", "100"],
  ...[
    "1024",
    "65536",
    "2147483647",
    "2147483648",
    "9223372036854775807",
    "1k",
    "5MB",
    "2gb",
    "1tb",
  ],
];

compareTest("CONFIG GET * has the same settings with the same defaults", async (pair) => {
  const { ours, real } = await (await pair.connect()).ask("CONFIG GET *");
  const table = (value: Reply) =>
    Object.fromEntries(
      twoByTwo(value as string[]).map(([name, text]) => [name, PLACES.includes(name) || text]),
    );
  expect(table(ours)).toEqual(table(real));
});

compareTest("CONFIG SET of good and bad values, for every setting", async (pair) => {
  const client = await pair.connect();
  for (const [name, setting] of SETTINGS) {
    if (NOT_TRIED.includes(name) || name.startsWith("tls-")) continue;
    const check = PLACES.includes(name) ? [] : [["CONFIG", "GET", name]];
    const values = setting.immutable ? ["1"] : [...VALUES, setting.format(setting.initial)];
    await client.run(values.flatMap((value) => [["CONFIG", "SET", name, value], ...check]));
  }
});

compareTest("CONFIG SET of bad values, for the settings that act on the process", async (pair) => {
  const client = await pair.connect();
  const numbers = ["port", "maxclients", "timeout", "watchdog-period", "tls-port"];
  const names = [
    ...numbers,
    "appendonly",
    "oom-score-adj",
    "maxmemory-clients",
    "tls-auth-clients",
  ];
  const replies = await client.run(
    names.flatMap((name) => ["x", "-1", "101%"].map((value) => ["CONFIG", "SET", name, value])),
  );
  expect(replies.every(isErrorReply)).toBe(true);
});

const SPECIAL_VALUES = {
  "notify-keyspace-events": ["KEA", "AKEmn", "g$lshzxetd", "Kn", "El$", "KEAq"],
  save: ["60 1", "60 1 10 5", "60", "0 1", "60 0", "60  1", "60 -1"],
  "client-output-buffer-limit": [
    ...["normal 1gb 1gb 5", "replica 1 2 3 PUBSUB 4k 5kb 6", "master 0 0 0", "normal 0 0"],
    ...["normal x 0 0", "normal 0 0 -1", "pubsub 0 0 0 other 0 0 0"],
  ],
  "oom-score-adj-values": ["1 2 3", "1 2", "1 2 2001", "-2000 0 x"],
  "latency-tracking-info-percentiles": ["1 99.999", "101", "50 x", "0.12345678"],
  "shutdown-on-sigint": ["now save", "save nosave", "default force", "FORCE NOW NOSAVE"],
  "maxmemory-policy": ["ALLKEYS-LFU", "volatile-ttl", "fifo"],
  "maxmemory-clients": ["0", "0%"],
  maxmemory: ["18446744073709551615", "kb", "1 mb", "1e3"],
  hz: ["501"],
  loglevel: ["Warning"],
  "cluster-announce-hostname": ["a-b.c", "a_b", "x".repeat(256)],
};

compareCommands(
  "settings with a syntax of their own",
  Object.entries(SPECIAL_VALUES).flatMap(([name, values]) =>
    values.flatMap((value) => [
      ["CONFIG", "SET", name, value],
      ["CONFIG", "GET", name],
    ]),
  ),
);

compareCommands("CONFIG with several arguments", [
  ...["CONFIG", "CONFIG GET", "CONFIG GET nosuch", "CONFIG GET HZ hz", "CONFIG GET key-load-delay"],
  ...["CONFIG GET key-load*", unordered("CONFIG GET HASH-* h[z] port", 2), "CONFIG REWRITE"],
  ...["CONFIG SET hz", "CONFIG SET hz 20 timeout", "CONFIG SET hz 20 nosuch 1"],
  ...["CONFIG SET hz 20 HZ 30", "CONFIG SET hz 20 TIMEOUT x", "CONFIG GET hz"],
  ...["CONFIG SET slave-priority 1 replica-priority 2", "CONFIG GET slave-priority"],
  ...["CONFIG SET HZ 20 timeout 500", unordered("CONFIG GET hz timeout", 2)],
]);

compareCommands("min-replicas-to-write refuses writes", [
  ...["CONFIG SET min-replicas-to-write 1", "SET k v", "GET k", "MULTI", "DEL k", "EXEC"],
  ...["CONFIG SET min-replicas-max-lag 0", "SET k v"],
]);
