// Moving keys to another server: RESTORE there, then DEL here. Redis: migrateCommand, cluster.c.
import { type Bytes, upperCase } from "../../../common/bytes";
import { encodeCommand } from "../../../common/resp/encode";
import { type Reply, reply } from "../../../common/resp/reply";
import type { Database } from "../../keyspace/database";
import { Notify } from "../../keyspace/notifications";
import type { Value } from "../../keyspace/value";
import type { Exchange, Peer } from "../../network";
import { encodePayload } from "../../persistence/rdb/payload";
import type { Client } from "../../server/client";
import { int64, integer } from "../arguments";
import type { Argv, CommandDefinition } from "../definition";
import { CommandError, enforceLimit, syntaxError } from "../errors";
import { type FoundKey, keyAt, keysAfterWord } from "../key-specs";

const KEY_INDEX = 3;
const FIRST_OPTION = 6;
const DEFAULT_TIMEOUT_MS = 1000;
const KEY_FLAGS = "RW access delete";
const CREDENTIAL_COUNTS = new Map([
  ["AUTH", 1],
  ["AUTH2", 2],
]);
const ACCEPTED = "+OK";

interface Options {
  copy: boolean;
  replace: boolean;
  credentials?: Argv;
  keys: Argv;
}

export const migrateCommands: readonly CommandDefinition[] = [
  {
    name: "MIGRATE",
    summary: "Move keys to another server, holding up every client until it has them.",
    since: "2.6.0",
    syntax:
      'host port <key|""> destination-db timeout [COPY] [REPLACE] ' +
      "[AUTH password|AUTH2 username password] [KEYS key [key ...]]",
    arity: -6,
    flags: ["write"],
    acl: ["dangerous"],
    tips: ["nondeterministic_output"],
    keys: [
      keyAt(KEY_INDEX, KEY_FLAGS),
      keysAfterWord("KEYS", -2, `${KEY_FLAGS} incomplete`, { limit: 0 }),
    ],
    findKeys,
    isSecret,
    run: migrate,
  },
];

function migrate(client: Client, argv: Argv): Reply {
  const { db, server } = client;
  const { copy, replace, credentials, keys } = parseOptions(argv);
  const timeout = integer(argv[5]);
  const destination = int64(argv[4]);
  const found = keys.flatMap((key) => {
    const value = db.lookupRead(key);
    return value ? [{ key, value }] : [];
  });
  if (found.length === 0) return reply.status("NOKEY");

  let request = "";
  for (const { key, value } of found) {
    request += encodeRestore(db, key, value, replace);
    enforceLimit(server.limits, "replyBytes", request.length);
  }
  // Redis sends the keys along with these, so after a failed SELECT it writes to the wrong database.
  const opening = [
    ...(credentials ? [["AUTH", ...credentials]] : []),
    ["SELECT", `${destination}`],
  ];
  const [port, patience] = [
    Number.parseInt(argv[2], 10),
    timeout > 0 ? timeout : DEFAULT_TIMEOUT_MS,
  ];
  const peer = open(() => server.host.network?.connect(argv[1], port, patience), opening);
  const restored = peer.exchange(request, found.length);
  // A key goes only once the other server has said that it has it: a failure can leave two, never none.
  const moved = copy ? [] : found.filter((_, at) => restored.lines[at] === ACCEPTED);
  for (const { key } of moved) {
    db.delete(key);
    db.changed(key, Notify.Generic, "del");
  }
  if (moved.length > 0) client.propagateAs = ["DEL", ...moved.map(({ key }) => key)];
  requireAccepted(restored);
  return reply.ok;
}

/** Tries twice, since the other server may have closed a connection that was being kept. */
function open(connect: () => Peer | undefined, opening: readonly Argv[], mayRetry = true): Peer {
  const peer = connect();
  if (!peer) throw new CommandError("IOERR error or timeout connecting to the client");
  const answer = peer.exchange(opening.map(encodeCommand).join(""), opening.length);
  if (mayRetry && answer.failedWhile && !answer.timedOut) return open(connect, opening, false);
  requireAccepted(answer);
  return peer;
}

/** The two clocks may differ, so the deadline travels as the time that is left. */
function encodeRestore(db: Database, key: Bytes, value: Value, replace: boolean): Bytes {
  const deadline = db.deadline(key) ?? 0;
  const options = replace ? ["REPLACE"] : [];
  let ttl = deadline;
  // But one near 2^63 would overflow on a later clock, and the key would count as expired.
  if (typeof deadline === "bigint") options.push("ABSTTL");
  else if (deadline !== 0) ttl = Math.max(1, deadline - db.server.nowMs);
  const name = db.server.config["cluster-enabled"] ? "RESTORE-ASKING" : "RESTORE";
  return encodeCommand([name, key, `${ttl}`, encodePayload(db.server, value), ...options]);
}

function requireAccepted({ lines, failedWhile }: Exchange): void {
  const refusal = lines.find((line) => line !== ACCEPTED)?.replace(/^-/, "");
  if (refusal !== undefined) {
    throw new CommandError(`ERR Target instance replied with error: ${refusal}`);
  }
  if (failedWhile)
    throw new CommandError(`IOERR error or timeout ${failedWhile} to target instance`);
}

function parseOptions(argv: Argv): Options {
  const options: Options = { copy: false, replace: false, keys: [argv[KEY_INDEX]] };
  for (const { word, at, end } of optionsIn(argv)) {
    if (word === "COPY") {
      options.copy = true;
    } else if (word === "REPLACE") {
      options.replace = true;
    } else if (CREDENTIAL_COUNTS.has(word) && end <= argv.length) {
      options.credentials = argv.slice(at + 1, end);
    } else if (word !== "KEYS") {
      throw syntaxError();
    } else if (argv[KEY_INDEX] === "") {
      options.keys = argv.slice(at + 1);
    } else {
      throw new CommandError(
        "ERR When using MIGRATE KEYS option, the key argument must be set to the empty string",
      );
    }
  }
  return options;
}

/** A password may itself be "KEYS", so options can only be told apart by walking them. */
function* optionsIn(argv: Argv): Generator<{ word: Bytes; at: number; end: number }> {
  for (let at = FIRST_OPTION; at < argv.length;) {
    const word = upperCase(argv[at]);
    const end = word === "KEYS" ? argv.length : at + 1 + (CREDENTIAL_COUNTS.get(word) ?? 0);
    yield { word, at, end };
    at = end;
  }
}

function findKeys(argv: Argv): FoundKey[] {
  const last = [...optionsIn(argv)].at(-1);
  if (last?.word !== "KEYS" || last.at === argv.length - 1)
    return [{ index: KEY_INDEX, flags: KEY_FLAGS }];
  if (argv[KEY_INDEX] !== "") return [];
  return argv.slice(last.at + 1).map((_, nth) => ({ index: last.at + 1 + nth, flags: KEY_FLAGS }));
}

function isSecret(argv: Argv, index: number): boolean {
  for (const { word, at, end } of optionsIn(argv)) {
    if (index < end) return index > at && CREDENTIAL_COUNTS.has(word);
  }
  return false;
}
