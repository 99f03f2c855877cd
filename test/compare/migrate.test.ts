import { compareCommands, masked } from "../support/compare";

// There is no port -1, so Redis cannot connect, just as a host without a network cannot.
const MIGRATE = "MIGRATE 127.0.0.1 -1";
const TAILS = [
  ...["k 0", "k 0 10", "k x 10", "k 0 x", "k -1 -1 COPY replace", "absent 0 10", "k 0 10 NOPE"],
  ...["k 0 10 AUTH", "k 0 10 AUTH2 user", "k 0 10 auth KEYS", "k x x KEYS k", '"" 0 10'],
  ...['"" 0 10 KEYS', '"" 0 10 KEYS absent gone', '"" 0 10 AUTH2 KEYS KEYS keys absent k AUTH'],
];

compareCommands(
  "MIGRATE's arguments, and a target that cannot be reached",
  [
    "SET k v",
    ...TAILS.flatMap((tail) => [
      `${MIGRATE} ${tail}`,
      `COMMAND GETKEYSANDFLAGS ${MIGRATE} ${tail}`,
    ]),
    "GET k",
  ],
  { events: true },
);

compareCommands(
  "the slow log hides MIGRATE's passwords",
  ["AUTH pw COPY", "AUTH2 user pw KEYS AUTH key"].flatMap((options) => [
    `${MIGRATE} "" 0 10 ${options}`,
    masked("SLOWLOG GET 1", (entries) => entries[0][3]),
  ]),
  { config: { "slowlog-log-slower-than": "0" } },
);
