import { beforeAll, expect } from "vitest";
import type { Reply } from "../../src/common/resp/reply";
import { loadLua } from "../../src/engine/scripting/loader";
import {
  compareCommands,
  compareGenerated,
  compareTest,
  type Dice,
  masked,
  shapeOnly,
  unordered,
} from "../support/compare";
import { clientLines, hello, maskClientLines } from "./client-masks";

beforeAll(loadLua);

const HASH = "2bb80d537b1da3e38bd30361aa855686bde0eacd7162fef6a25fe97bf527a25b";

/** Redis lists single commands in the order of a hash table. */
function described(command: string) {
  const sort = (run: string) => run.split(/(?= )/).sort().join("");
  return masked(command, (value) => JSON.stringify(value).replace(/( [+-]\w[\w|.-]*)+/g, sort));
}

function log(command = "ACL LOG") {
  const text = (value: Reply) => maskClientLines(JSON.stringify(value));
  return masked(command, (value) =>
    text(value)
      .replace(/"age-seconds",.*?,"client-info"/g, "")
      .replace(/(argv-mem|multi-mem)=\d+/g, ""),
  );
}

compareCommands("ACL SETUSER builds a user up, rule by rule", [
  ...["ACL WHOAMI", "ACL USERS", "ACL LIST", "ACL GETUSER default", "ACL GETUSER nobody"],
  ...[
    ...["", "ON", ">secret >other >secret", "<other", `!${HASH}`, `#${HASH}`, "nopass", "''"],
    ...["~a* %R~b* %W~b* %w~c %RW~d %r", "&news &news &x*", "+get +config|get +@hash -hdel"],
    ...["(+set ~x)", "'(%R~y +@read)' ( +ping )", "+select|0 +select|1 +SELECT|0", "+select"],
    ...["clearselectors allkeys allchannels", "allcommands -@dangerous +info", "-client|id"],
    ...["skip-sanitize-payload", "resetkeys resetchannels nocommands resetpass", "reset"],
  ].flatMap((rules) => [
    `ACL SETUSER ada ${rules}`,
    described("ACL GETUSER ada"),
    described("ACL LIST"),
  ]),
  ...["ACL SETUSER ''", "ACL SETUSER Zoë", "ACL USERS", "ACL DELUSER ada default", "ACL USERS"],
  ...["ACL DELUSER ada ada nobody ''", "ACL USERS"],
]);

compareCommands("a bad rule changes nothing", [
  "ACL SETUSER ada on ~k",
  ...[
    ...["x", "+", "-", "+nosuch", "+@nosuch", "-@", "+get|", "-get|x", "+nosuch|x", "+config|x"],
    ...["+config|get|x", "+get|a|b", "<unset", `!${HASH}`, "#abc", `#${HASH.toUpperCase()}`],
    ...["allkeys ~x", "allchannels &x", "'~a b'", "'&a b'", "%X~a", "%RR~a", "%Ra", "(+get"],
    ...["(on)", "(+get (+set", "(+get (+set))", "(~* ~a)", ")", '"~a\\x00b"', '"x\\r\\ny"'],
  ].map((rule) => `ACL SETUSER ada off ${rule}`),
  ...["ACL SETUSER 'a b'", "ACL SETUSER new x", "ACL LIST"],
]);

compareCommands("the other subcommands", [
  ...["ACL", "ACL NOSUCH", "ACL CAT", "ACL CAT x", "ACL CAT a b", "ACL LOAD", "ACL SAVE"],
  ...["ACL LOG", "ACL LOG x", "ACL LOG -1", "ACL LOG 1 2", "ACL LOG RESET"],
  ...["0", "-1", "4097", "x", "1 2"].map((bits) => `ACL GENPASS ${bits}`),
  ...["", "1", "5", "4096"].map((bits) =>
    masked(`ACL GENPASS ${bits}`, (value) => JSON.stringify(value).replace(/[\da-f]/g, "x")),
  ),
  ...["nobody GET k", "default NOSUCH", "default GET", "default CONFIG NOSUCH", "default CONFIG"]
    .concat("default GET k")
    .map((rest) => `ACL DRYRUN ${rest}`),
]);

compareTest("every category has Redis's commands", async (pair) => {
  const client = await pair.connect();
  const [categories] = await client.run(["ACL CAT"]);
  await client.run((categories as string[]).map((name) => unordered(`ACL CAT ${name}`)));
});

compareTest("logging in, and what ACL LOG keeps of refusals", async (pair) => {
  const [admin, guest] = [await pair.connect({ protocol: 3 }), await pair.connect()];
  await admin.run(["ACL SETUSER ada on >one >two ~mine:* &news +@all -del", "ACL SETUSER off >x"]);
  await guest.run(["AUTH ada three", "auth off x", "AUTH nobody x", "HELLO 3 AUTH ada x"]);
  await guest.run(["AUTH ada two", "ACL WHOAMI", "DEL mine:1", "GET other", "GET other"]);
  await guest.run(["MGET mine:1 theirs", "PUBLISH sport x", "PSUBSCRIBE n*", "AUTH default"]);
  await admin.run([log(), log("ACL LOG 2"), "ACL LOG RESET", "CONFIG SET acllog-max-len 3"]);
  await guest.run(["MULTI", "GET other", "EXEC", "GET a", "GET b", "GET c", "GET a"]);
  await admin.run([log(), clientLines("CLIENT LIST")]);
  await guest.run(["RESET", "ACL WHOAMI", hello("HELLO 2 AUTH ada one"), "ACL WHOAMI"]);
});

compareTest("requirepass is the default user's password", async (pair) => {
  const admin = await pair.connect();
  await admin.run(["ACL SETUSER default >extra", "CONFIG GET requirepass"]);
  const guest = await pair.connect();
  await guest.run(["PING", "AUTH extra", "PING", "RESET"]);
  await admin.run(["CONFIG SET requirepass secret", "ACL LIST", "ACL SETUSER default off"]);
  await guest.run(["AUTH extra", "AUTH secret", "PING"]);
  await admin.run(["ACL SETUSER default on >extra", "CONFIG SET requirepass secret", "ACL LIST"]);
  await admin.run(["CONFIG SET requirepass ''", "ACL LIST", "ACL SETUSER default off"]);
  await guest.run(["PING", "AUTH x", "AUTH default x"]);
});

compareCommands("acl-pubsub-default", [
  ...["CONFIG SET acl-pubsub-default allchannels", "ACL SETUSER a (+get)", "ACL SETUSER b &x"],
  ...["ACL SETUSER c resetchannels &x", "ACL LIST", "ACL SETUSER c reset", "ACL LIST"],
  ...["CONFIG SET acl-pubsub-default resetchannels", "ACL SETUSER a reset", "ACL LIST"],
]);

compareTest("EXEC checks again", async (pair) => {
  const [admin, guest] = [await pair.connect(), await pair.connect()];
  await admin.run(["ACL SETUSER ada on nopass ~* &* +@all"]);
  await guest.run(["AUTH ada x", "MULTI", "INCR a", "SET b 1", "SET c 1", "PUBLISH news x"]);
  await admin.run(["ACL SETUSER ada -incr resetkeys ~c resetchannels"]);
  await guest.run(["EXEC", "MULTI", "SET c 2"]);
  await admin.run(["ACL SETUSER ada -exec"]);
  await guest.run(["EXEC", "GET c"]);
  await admin.run([log(), "MGET a b c", "INFO errorstats"]);
});

compareCommands("SORT's patterns need every key", [
  ...["RPUSH l 2 1", "MSET w1 9 w2 8", "ACL SETUSER ada on nopass +@all", "AUTH ada x"],
  ...["~l", "~l ~w*", "~l %W~*", "%R~*", "~l (+sort ~*)", "~l (+get ~*)"].flatMap((keys) => [
    `ACL SETUSER ada resetkeys clearselectors ${keys}`,
    ...["SORT l", "SORT l BY nosort", "SORT l BY w*", "SORT_RO l GET #", "SORT l GET w* STORE l2"],
  ]),
]);

compareCommands("a script has its caller's rights", [
  ...["ACL SETUSER ada on nopass ~mine +@all -incr", "AUTH ada x", "RPUSH mine 1"],
  ...["'llen','mine'", "'get','other'", "'incr','mine'", "'publish','c','x'"]
    .concat("'sort','mine','get','#'")
    .flatMap((call) =>
      ["call", "pcall", "acl_check_cmd"].map((how) => ["EVAL", `return redis.${how}(${call})`, 0]),
    ),
  ...["EVAL 'return 1' 1 other", "EVAL_RO 'return 1' 1 mine", log()],
]);

compareTest("a subscriber is closed when it loses a channel", async (pair) => {
  const admin = await pair.connect();
  await admin.run(["ACL SETUSER ada on nopass +@all &a* &b* &s"]);
  const listeners = [];
  for (const subscription of ["SUBSCRIBE a1", "PSUBSCRIBE b*", "SSUBSCRIBE s", "PING"]) {
    const listener = await pair.connect();
    await listener.run(["AUTH ada x", subscription]);
    listeners.push(listener);
  }
  const closed = [];
  for (const channels of ["&*", "&a? &b* (&s)", "&a1 &b* &t", "&a1 &b1", ""]) {
    await admin.run([`ACL SETUSER ada resetchannels clearselectors ${channels}`]);
    await admin.receive();
    closed.push(listeners.filter((listener) => listener.closed).length);
  }
  expect(closed).toEqual([0, 0, 1, 2, 3]);
});

compareTest("deleting a user closes its connections", async (pair) => {
  const [admin, blocked, self] = [await pair.connect(), await pair.connect(), await pair.connect()];
  await admin.run(["a", "b", "c"].map((name) => `ACL SETUSER ${name} on nopass ~* +@all`));
  await blocked.run(["AUTH a x", "BLPOP q 0"]);
  await self.run(["AUTH b x", "ACL SETUSER b off", "PING", "ACL DELUSER a b", "PING"]);
  const killed = await pair.connect();
  await killed.run(["AUTH c x"]);
  await admin.run(["CLIENT KILL USER a", "CLIENT KILL USER c", "RPUSH q job", "LLEN q"]);
  await admin.receive();
  expect([blocked, self, killed].map(({ closed }) => closed)).toEqual([true, true, true]);
});

compareCommands(
  "the slow log keeps no password",
  ["ACL SETUSER ada on >secret", "AUTH ada wrong", "ACL GETUSER ada"].flatMap((command) => [
    command,
    masked("SLOWLOG GET 1", (value) => (value as Reply[][])[0][3]),
  ]),
  { config: { "slowlog-log-slower-than": "0" } },
);

const CATEGORIES = "all read write keyspace string list set hash fast slow dangerous admin pubsub";
const NAMES = "get set del copy sort lpop config config|get client client|id publish select echo";
const KEYS = ["a", "a1", "b", "b1", "c", ""];
const ATTEMPTS =
  `GET k; SET k v; SET k v GET; STRLEN k; DEL k k; COPY k k; LPOP k; LPUSH k v; MSET k v k v;
  SORT k STORE k; SORT_RO k; ZUNIONSTORE k 2 k k; LMPOP 2 k k LEFT; XREAD STREAMS k k 0 0; EXISTS k; SMOVE k k v;
  XREADGROUP GROUP g c STREAMS k >; OBJECT ENCODING k; BITFIELD k GET u8 0; BITFIELD k SET u8 0 1; EVAL s 2 k k;
  GEORADIUS k 0 0 1 m STORE k; PFCOUNT k k; MIGRATE h 0 k 0 0; WATCH k; PUBLISH k v; SPUBLISH k v; SUBSCRIBE k k;
  SSUBSCRIBE k; PSUBSCRIBE a* k; UNSUBSCRIBE k; CONFIG GET v; CONFIG SET v v; CLIENT ID; SELECT 0; SELECT 1;
  ECHO hi; AUTH v; FLUSHALL`.split(/;\s+/);

function selectorRule(dice: Dice) {
  const pattern = dice.pick(["a*", "b?", "c", "[ab]", "*1"]);
  return dice.pick([
    `${dice.pick(["+", "+", "-"])}@${dice.pick(CATEGORIES.split(" "))}`,
    `${dice.pick(["+", "+", "-"])}@${dice.pick(CATEGORIES.split(" "))}`,
    dice.pick(["+", "-"]) + dice.pick(NAMES.split(" ")),
    dice.pick(["~", "%R~", "%W~"]) + pattern,
    dice.pick([`&${pattern}`, "+select|0", "+echo|HI", "%R~*"]),
    dice.pick(["allkeys", "resetkeys", "resetkeys", "allchannels", "resetchannels"]),
  ]);
}

function userRule(dice: Dice) {
  if (dice.chance(0.8)) return selectorRule(dice);
  if (dice.chance(0.4)) return `(${dice.many(1, 5, () => selectorRule(dice)).join(" ")})`;
  return dice.pick(["on", "off", ">p", "<p", "nopass", "resetpass", "clearselectors", "reset"]);
}

compareGenerated("rules, their description and their verdicts", { length: 200 }, (dice) => {
  const user = dice.pick(["ada", "bob"]);
  const attempt = () =>
    dice
      .pick(ATTEMPTS)
      .split(" ")
      .map((word) => (word === "k" ? dice.pick(KEYS) : word));
  return [
    `ACL SETUSER ${user} ${dice.many(1, 3, () => userRule(dice)).join(" ")}`,
    described(`ACL GETUSER ${user}`),
    ...dice.many(4, 8, () => ["ACL", "DRYRUN", user, ...attempt()]),
  ];
});

compareGenerated("commands under changing users and passwords", { length: 400 }, (dice) => {
  const user = dice.pick(["ada", "bob"]);
  const key = () => dice.pick(KEYS);
  const commands = [
    ...[["AUTH", user, dice.pick(["p", "q"])], ["MULTI"], ["EXEC"], ["EXEC"], ["GET", key()]],
    ...[
      ["SET", key(), "v"],
      ["COPY", key(), key()],
      ["PUBLISH", key(), "v"],
      ["SELECT", 0],
    ],
  ];
  if (dice.chance(0.8)) return [dice.pick(commands)];
  const rules = dice.many(1, 4, () => userRule(dice)).join(" ");
  return ["RESET", `ACL SETUSER ${user} on >p ${rules}`, log("ACL LOG 3"), shapeOnly("ACL LIST")];
});
