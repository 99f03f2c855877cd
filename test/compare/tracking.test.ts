import { beforeAll, expect } from "vitest";
import { isTagged, type Reply } from "../../src/common/resp/reply";
import { loadLua } from "../../src/engine/scripting/loader";
import {
  compareCommands,
  compareGenerated,
  compareTest,
  type Link,
  masked,
  type Pair,
} from "../support/compare";
import { clientLines } from "./client-masks";

beforeAll(loadLua);

const invalidate = (...keys: string[]) => ({ kind: "push", items: ["invalidate", keys] });

const COUNTERS = masked("INFO", (value: Reply) =>
  (isTagged(value) && "text" in value ? value.text : String(value)).match(/^tracking_.*/gm),
);

async function tracked(pair: Pair, options = "") {
  const reader = await pair.connect({ protocol: 3 });
  await reader.run([`CLIENT TRACKING ON ${options}`]);
  return [reader, await pair.connect()] as const;
}

async function redirect(from: Link, to: Link, options = "") {
  const id = await to.ask("CLIENT ID");
  const [ours, real] = [id.ours, id.real].map((n) => `CLIENT TRACKING ON REDIRECT ${String(n)}`);
  await from.ask(`${ours} ${options}`, `${real} ${options}`);
}

compareCommands(
  "the options of CLIENT TRACKING",
  [
    ...["x", "ON x", "ON PREFIX", "ON REDIRECT", "ON REDIRECT x", "ON REDIRECT 999", "ON PREFIX a"],
    ...["ON BCAST OPTIN", "ON OPTIN OPTOUT", "on optin noloop", "ON OPTOUT", "ON BCAST", "ON"],
    ...[
      "ON OPTOUT",
      "ON OPTIN",
      "OFF PREFIX a",
      "ON BCAST PREFIX b PREFIX bc",
      "ON BCAST PREFIX b",
    ],
    ...["ON BCAST PREFIX a NOLOOP", "ON BCAST PREFIX ab", "ON", "ON BCAST", "OFF", "OFF"],
  ].flatMap((options) => [
    ...[`CLIENT TRACKING ${options}`, "CLIENT CACHING yes", "CLIENT CACHING no"],
    ...["CLIENT CACHING x", "CLIENT TRACKINGINFO", "CLIENT GETREDIR", clientLines("CLIENT INFO")],
    ...[COUNTERS, "CLIENT TRACKINGINFO"],
  ]),
);

compareTest("a reader is told once, whichever database the write is in", async (pair) => {
  const [reader, writer] = await tracked(pair);
  await reader.run(["MGET a b", "SET c 1", "LLEN l", COUNTERS]);
  await writer.run(["SET a 1", "SET a 2", "SET c 2", "DEL l", "SELECT 1", "SET b 1", COUNTERS]);
  expect(await reader.receive()).toEqual([invalidate("a"), invalidate("b")]);
  await writer.run(["FLUSHDB", "FLUSHALL", COUNTERS]);
  expect(await reader.receive()).toHaveLength(2);
  await reader.run(["GET a", "RESET"]);
  await writer.run(["SET a 3", COUNTERS]);
  expect(await reader.receive()).toEqual([]);
});

compareTest("expiry and eviction invalidate, even under NOLOOP", async (pair) => {
  const [reader, writer] = await tracked(pair, "NOLOOP");
  const [everything] = await tracked(pair, "BCAST NOLOOP");
  await reader.run(["SET dying v PX 150", "GET dying"]);
  await pair.sleep(500);
  expect(await reader.receive()).toEqual([invalidate("dying")]);
  await everything.run(["SET evicted v"]);
  await reader.run(["GET evicted"]);
  await writer.run(["CONFIG SET maxmemory-policy allkeys-random maxmemory 1", "DBSIZE"]);
  expect(await reader.receive()).toEqual([invalidate("evicted")]);
  expect(await everything.receive()).toEqual([invalidate("evicted")]);
});

compareTest("a full table announces keys in order to forget them", async (pair) => {
  const reader = await pair.connect({ protocol: 3, mask: (value) => isTagged(value) });
  await reader.run(["CLIENT TRACKING ON", "MGET a b c d e"]);
  const admin = await pair.connect();
  await admin.run(["CONFIG SET tracking-table-max-keys 2", COUNTERS]);
  expect(await reader.receive()).toHaveLength(3);
});

compareTest("BCAST gathers the writes of one iteration, by prefix", async (pair) => {
  const [reader, writer] = await tracked(pair, "BCAST PREFIX user:");
  await writer.run(["MSET user:2 v user:1 v other v user:2 w"]);
  expect(await reader.receive()).toEqual([invalidate("user:1", "user:2")]);
  await reader.run(["CLIENT TRACKING ON BCAST PREFIX cart: NOLOOP", "SET user:3 v"]);
  await writer.run(["MSET user:1 v cart:1 v"]);
  expect(await reader.receive()).toEqual([invalidate("cart:1"), invalidate("user:1")]);
});

for (const protocol of [2, 3] as const) {
  compareTest(`REDIRECT to a RESP${protocol} client, until it leaves`, async (pair) => {
    const mask = (value: Reply) => JSON.stringify(value).replace(/(broken|redirect)",\d+/, "$1");
    const reader = await pair.connect({ protocol, mask });
    const [listener, writer] = [await pair.connect({ protocol }), await pair.connect()];
    await redirect(reader, listener);
    await reader.run(["MGET a b c"]);
    await writer.run(["SET a 1"]);
    await listener.run(["SUBSCRIBE __redis__:invalidate"]);
    await writer.run(["SET b 1", "FLUSHALL"]);
    expect(await listener.receive()).toHaveLength(2);
    await reader.run(["GET c"]);
    await listener.close();
    await writer.run(["SET c 1"]);
    expect(JSON.stringify(await reader.run(["CLIENT TRACKINGINFO"]))).toContain("broken_redirect");
  });
}

compareTest("a script that reads has the keys tracked that it was given", async (pair) => {
  const [reader, writer] = await tracked(pair);
  await reader.run([`EVAL_RO "return redis.call('get','read')" 1 named`, "EVAL 'return 1' 1 idle"]);
  await writer.run(["MSET named 1 read 1 idle 1"]);
  expect(await reader.receive()).toEqual([invalidate("named")]);
  const readAndWrite = `EVAL "redis.call('get','own') return {redis.call('incr','own'), 2}" 1 own`;
  await reader.run([readAndWrite, "MULTI", readAndWrite, "PING", "EXEC", COUNTERS]);
  await reader.run(["CLIENT TRACKING OFF", "CLIENT TRACKING ON BCAST NOLOOP", readAndWrite]);
});

compareTest("a blocked client hears of its own pop after the reply", async (pair) => {
  const [reader, writer] = await tracked(pair);
  await reader.run(["LLEN from", "LLEN to", "BLMOVE from to LEFT LEFT 0"]);
  await writer.run(["RPUSH from job"]);
  expect(await reader.receive()).toEqual([invalidate("from"), "job", invalidate("to")]);
});

const COMMANDS =
  `GET s; MGET s s; STRLEN s; EXISTS s l; TTL s; TYPE l; LLEN l; LRANGE l 0 -1; HGET h f; ZCARD z;
  SCARD e; SINTERCARD 2 e e; XLEN x; XRANGE x 1 0; OBJECT ENCODING s; SORT_RO l; GET l; GETBIT s 0; TOUCH s; PFCOUNT p;
  SET s 1; SET s 1 NX; GETDEL s; GETEX s PERSIST; INCR s; MSET s 1 s 2; DEL s l; EXPIRE s 999; PERSIST s; RENAME s s;
  COPY s s; RPUSH l 1; LPOP l; LMOVE l l LEFT LEFT; LTRIM l 0 0; SORT l STORE l; HSET h f v; HDEL h f; ZADD z 1 m;
  ZPOPMIN z; ZUNIONSTORE z 1 z; SADD e 1; SREM e 1; SMOVE e e 1; SINTERSTORE e e; XADD x 0-* f v; XTRIM x MAXLEN 0;
  XGROUP CREATE x g 0 MKSTREAM; XGROUP DESTROY x g; XSETID x 0-99; SETBIT s 7 1; PFADD p a; MOVE s 1; SWAPDB 0 1;
  MULTI; EXEC; EXEC; EXEC; CLIENT CACHING yes; CLIENT CACHING no; CLIENT GETNAME; NOSUCH`.split(
    /;\s+/,
  );
const MODES = ["ON", "ON", "ON OPTIN", "ON OPTOUT", "ON NOLOOP"];

compareGenerated("reads and writes of a client that tracks", { length: 1500 }, (dice) => {
  if (dice.chance(0.005)) return ["FLUSHALL"];
  if (dice.chance(0.03)) return ["EXEC", COUNTERS, "CLIENT TRACKINGINFO"];
  if (dice.chance(0.02)) return ["CLIENT TRACKING OFF", `CLIENT TRACKING ${dice.pick(MODES)}`];
  return [dice.pick(COMMANDS).replace(/ [slhzexp]\b/g, (key) => `${key}${dice.between(1, 2)}`)];
});
