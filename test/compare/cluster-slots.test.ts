import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { keySlot } from "../../src/common/key-slot";
import { loadLua } from "../../src/engine/scripting/loader";
import { ClusterPair } from "../support/cluster-pair";
import { Dice } from "../support/dice";
import { waitUntil } from "../support/real-cluster";
import { hasRealRedis } from "../support/real-redis";

// The tags {b} and {f} hash to A, {c} to B, and {a} to C.
const SEEDS = Number(process.env.SEEDS ?? 3);

describe.skipIf(!hasRealRedis())("a cluster's slots", () => {
  let pair: ClusterPair;
  beforeAll(async () => {
    await loadLua();
    pair = await ClusterPair.start();
  }, 60_000);
  afterAll(() => pair.stop());

  const evalIn = (script: string, ...keys: string[]) => ["EVAL", script, keys.length, ...keys];
  const bothSay = (name: string, command: string, pattern: RegExp) => {
    const client = pair.connect(name);
    return waitUntil(async () => (await client.ask(command)).every((text) => pattern.test(text)));
  };

  test("keys hash to the same slots", async () => {
    const dice = new Dice(1);
    const letter = () => dice.pick(["{", "}", "a", "b", "\0", "\xff", ":"]);
    const keys = Array.from({ length: 200 }, (_, n) => Array.from({ length: n % 9 }, letter));
    await pair.connect("A").run(...keys.map((key) => ["CLUSTER", "KEYSLOT", key.join("")]));
  });

  test("redirects, and what one database rules out", async () => {
    const replies = await pair
      .connect("A")
      .run(
        ...["SET b 1", "GET c", "MGET b f", "MGET {b}1 {b}2", "MGET a c", "DEL {c}1 {c}2", "GET"],
        ...["SELECT 0", "SELECT 1", "SELECT 99", "SELECT x", "MOVE b 1", "MOVE c 1", "SWAPDB 0 0"],
        ...["COPY b {b}2 DB 1", "COPY b {b}2 DB 99", "COPY b {b}2 DB 0", "RPUSH {b}l 2 1"],
        ...["SORT {b}l BY w*", "SORT {b}l BY nosort", "SORT {b}l GET #", "SORT {b}l STORE c"],
        ...["XREAD STREAMS b c 0 0", "ZUNIONSTORE b 1 c", "OBJECT ENCODING c", "MEMORY USAGE c"],
        ...["WATCH c", "LMPOP 9 b LEFT", "EVAL x 5 c", "SPUBLISH c m", "SSUBSCRIBE b c", "DBSIZE"],
        ...["MULTI", "GET c", "EXEC", "MULTI", "GET b", "GET f", "EXEC", "EXEC", "FLUSHALL"],
      );
    expect(replies).toContain("MOVED 7365 @B");
    expect(await pair.connect("A").ask("HELLO")).toEqual(
      Array(2).fill(expect.stringContaining('"mode","cluster"')),
    );
  });

  test("scripts stay on their node, and with a shebang in their slot", async () => {
    const twoSlots = "redis.call('GET', 'b') return redis.pcall('GET', 'f')";
    const library = `#!lua name=l\nredis.register_function('f', function() ${twoSlots} end)`;
    const replies = await pair
      .connect("A")
      .run(
        evalIn("return 1", "c"),
        evalIn("return 1", "b", "f"),
        evalIn("return redis.call('GET', 'c')"),
        evalIn("return redis.pcall('MGET', 'b', 'f')"),
        evalIn("return redis.pcall('SELECT', 1)"),
        evalIn(twoSlots),
        evalIn(`#!lua\n${twoSlots}`),
        evalIn(`#!lua flags=allow-cross-slot-keys\n${twoSlots}`),
        evalIn("#!lua\nreturn redis.pcall('GET', 'f')", "b"),
        evalIn("#!lua\nreturn redis.pcall('GET', 'f')"),
        evalIn("#!lua flags=no-cluster\nreturn 1"),
        ["FUNCTION", "LOAD", library],
        ...["FCALL f 0", "FCALL f 1 c"],
      );
    expect(replies).toContain("do not hash to the same slot");
  });

  test("a replica serves reads after READONLY", async () => {
    await pair.connect("A").run("SET b 1");
    await bothSay("A1", "DBSIZE", /^1$/);
    await pair
      .connect("A1")
      .run(
        ...["GET b", "READONLY", "GET b", "SET b 2", "GET c", "MULTI", "GET b", "EXEC"],
        evalIn("return redis.call('GET', 'b')", "b"),
        evalIn("#!lua\nreturn 1", "b"),
        ...["READWRITE", "GET b", "READONLY", "RESET", "GET b", "CLUSTER SETSLOT 1 STABLE"],
        ...["CLUSTER COUNTKEYSINSLOT 3300", "SSUBSCRIBE c", "SSUBSCRIBE b"],
      );
    await pair.connect("A").run("FLUSHALL");
  });

  test("the map, as clients download it", async () => {
    await pair.connect("B").run("SET c 1");
    await pair.connect("C").run("SET a 1");
    await bothSay("A", "CLUSTER SLOTS", /\$A1.*\$B1.*\$C1/);
    const client = pair.connect("A");
    await client.ask("HELLO 3");
    for (const type of ["hostname", "unknown-endpoint", "ip"]) {
      await client.run(`CONFIG SET cluster-preferred-endpoint-type ${type}`);
      for (const command of ["GET c", "CLUSTER SLOTS", "CLUSTER SHARDS"]) {
        const [ours, real] = (await client.ask(command)).map((text) =>
          text
            .replace(/[\d.]{8,}|(?<=offset",|port",|:|null,|"\?",)\d+/g, "_")
            .replace(/\]\}\]$|^\[/g, "")
            .split(/(?<=\]\}\]),?(?:\]\},)?(?=\{"kind":"map","items":\["slots")/)
            .map((shard) => shard.replace(/[\]},]+$/, ""))
            .sort(),
        );
        expect(ours).toEqual(real);
      }
    }
    await client.run("CLUSTER SLOTS");
  });

  test("bad assignments change nothing", async () => {
    const subcommands = [
      ...["ADDSLOTS 1", "ADDSLOTS 1 x", "DELSLOTS 16384", "DELSLOTS -1", "DELSLOTS 1 1"],
      ...[
        "ADDSLOTSRANGE 1 2 3",
        "DELSLOTSRANGE 1 2 3",
        "ADDSLOTSRANGE 2 1",
        "ADDSLOTSRANGE 1 2 x y",
      ],
      ...[
        "DELSLOTSRANGE 1 5 5 9",
        "COUNTKEYSINSLOT x",
        "COUNTKEYSINSLOT 16384",
        "GETKEYSINSLOT 1 -1",
      ],
      ...["GETKEYSINSLOT 1 x", "SETSLOT x STABLE", "SETSLOT 1 STABLE x", "SETSLOT 1 NODE", "SLOTS"],
      ...["1", "9000"].flatMap((slot) =>
        ["MIGRATING", "IMPORTING", "NODE"].flatMap((action) =>
          ["nobody", "$B1"].map((id) => `SETSLOT ${slot} ${action} ${id}`),
        ),
      ),
    ];
    await pair.connect("A").run(...subcommands.map((words) => `CLUSTER ${words}`));
    await pair.connect("B").run("CLUSTER FLUSHSLOTS");
  });

  test.each(Array.from({ length: SEEDS }, (_, n) => n + 1))(
    "a moving slot (seed %i)",
    async (seed) => {
      const dice = new Dice(seed);
      const [source, target] = [pair.connect("A"), pair.connect("B")];
      const key = () => `{b}${dice.between(0, 5)}`;
      await source.run("FLUSHALL", "MSET {b}0 0 {b}1 1 {b}2 2 {b}3 3");
      await target.run("FLUSHALL", "CLUSTER SETSLOT 3300 IMPORTING $A");
      await source.run("CLUSTER SETSLOT 3300 MIGRATING $B");
      let replies = "";
      for (let step = 0; step < 120; step++) {
        const client = dice.pick([source, target]);
        const use = () =>
          dice.pick([
            ["GET", key()],
            ["GET", key()],
            ["INCR", key()],
            ["MGET", key(), key()],
            ["SPUBLISH", key(), "m"],
            evalIn("return redis.pcall('EXISTS', '{b}1')", key()),
            ["CLUSTER", "COUNTKEYSINSLOT", 3300],
          ]);
        if (step % 30 === 29) await source.run(["MIGRATE", "@B", key(), 0, 1000]);
        if (dice.pick([true, false])) await client.run("ASKING");
        replies += await client.run(
          ...dice.pick([
            [use(), use()],
            ["MULTI", use(), use(), "EXEC"],
          ]),
        );
      }
      for (const word of ["ASK 3300 @B", "MOVED 3300 @A", "TRYAGAIN"])
        expect(replies).toContain(word);
      for (const client of [source, target])
        await client.run("CLUSTER SETSLOT 3300 STABLE", "FLUSHALL");
    },
  );

  test("waiters and subscribers are told when their slot has gone", async () => {
    const [source, target, waiter, listener] = ["A", "B", "A", "A"].map((name) =>
      pair.connect(name),
    );
    const slot = keySlot("f");
    await listener.run("SSUBSCRIBE {f}news");
    waiter.send("BLPOP {f}jobs 0");
    await bothSay("A", "INFO clients", /blocked_clients:1/);
    await target.run(`CLUSTER SETSLOT ${slot} IMPORTING $A`);
    await source.run(
      ...[
        "SET f 1 EX 100",
        `CLUSTER SETSLOT ${slot} MIGRATING $B`,
        `CLUSTER SETSLOT ${slot} NODE $B`,
      ],
      ...[`CLUSTER GETKEYSINSLOT ${slot} 9`, `CLUSTER GETKEYSINSLOT ${slot} 0`, "DEBUG RELOAD"],
      ...[`CLUSTER COUNTKEYSINSLOT ${slot}`, "MIGRATE @C f 0 1000", "MIGRATE @B f 0 1000", "GET f"],
    );
    await target.run(`CLUSTER SETSLOT ${slot} NODE $B`, "GET f", "PERSIST f");
    await source.run(`CLUSTER SETSLOT ${slot} NODE $B`, "GET f");
    expect(await waiter.receive()).toContain(`MOVED ${slot} @B`);
    expect(await listener.receive()).toContain("sunsubscribe");
    await listener.run("PING", "SSUBSCRIBE {f}news");
  });

  test("one slot without an owner takes the cluster down", async () => {
    const [client, waiter] = [pair.connect("C"), pair.connect("C")];
    waiter.send("BLPOP {a}jobs 0");
    await bothSay("C", "INFO clients", /blocked_clients:1/);
    const uses = [
      ...["GET a", "SET a 1", "GET b", "SPUBLISH a m", "MGET a b", "PING"],
      ...["GET", "INCR"].map((name) => evalIn(`return redis.pcall('${name}', 'a')`)),
    ];
    await client.run(`CLUSTER DELSLOTS ${keySlot("x")}`);
    expect(await waiter.receive()).toContain("CLUSTERDOWN");
    await client.run("GET x", ...uses, "CONFIG SET cluster-allow-reads-when-down yes", ...uses);
    await client.run("CONFIG SET cluster-allow-pubsubshard-when-down no", ...uses);
    await client.run(`CLUSTER ADDSLOTS ${keySlot("x")}`, "FLUSHALL", "CLUSTER FLUSHSLOTS", "GET a");
  });
});
