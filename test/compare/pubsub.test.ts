import { expect } from "vitest";
import { compareCommands, compareTest, Dice, unordered } from "../support/compare";

compareCommands("confirmations count the subscriptions", [
  ...["UNSUBSCRIBE", "PUNSUBSCRIBE", "SUNSUBSCRIBE", "UNSUBSCRIBE never"],
  ...["SUBSCRIBE a b a", "PSUBSCRIBE p* q* r*", "SSUBSCRIBE s t", "UNSUBSCRIBE a c"],
  ...["PUNSUBSCRIBE", "SUNSUBSCRIBE s", "UNSUBSCRIBE", "SUNSUBSCRIBE", "GET k"],
]);

compareCommands("what a subscriber may send", [
  ...["SUBSCRIBE a", "GET k", "PING", "PING hello", "PING a b", "CONFIG GET hz", "MULTI"],
  ...["NOSUCH", "RESET", "GET k", "PUBSUB NUMSUB a", "SSUBSCRIBE a", "GET k", "QUIT"],
]);

compareCommands("subscribing is confirmed even with replies off", [
  ...["CLIENT REPLY OFF", "SUBSCRIBE a b", "PING", "UNSUBSCRIBE a b", "CLIENT REPLY ON"],
]);

compareCommands("subscribing inside a transaction", [
  ...["MULTI", "SUBSCRIBE a b", "PUBLISH a own", "GET k", "EXEC", "PING"],
]);

compareTest("a client's own message comes before its reply", async (pair) => {
  const client = await pair.connect({ protocol: 3 });
  await client.run(["CONFIG SET notify-keyspace-events KEA", "SUBSCRIBE a", "PSUBSCRIBE *"]);
  const replies = await client.run(["PUBLISH a hello"]);
  expect(replies).toMatchObject([{ kind: "push" }, { kind: "push" }, 2]);
});

compareTest(
  "a client's own keyspace events come before or after the reply, as in Redis",
  async (pair) => {
    const client = await pair.connect({ protocol: 3 });
    await client.run(["CONFIG SET notify-keyspace-events KEAn", "PSUBSCRIBE *"]);
    const writes = `SET s 1 EX 9; SET s 2 GET EX 9; SETNX n 1; SETEX n 9 1; GETSET s 1; GETDEL s;
    GETEX s EX 9; GETEX s PXAT 1; MSET n 1; APPEND s 1; INCR s; DEL s; EXPIRE s 9; EXPIRE s -1;
    PEXPIREAT s 9999999999999; RENAME s n; MOVE s 1; COPY s n; SORT l STORE n; LPUSH n 1;
    RPUSHX l 1; LPOP l; BRPOP l 0; LMPOP 1 l LEFT; LINSERT l BEFORE 1 2; LSET l 0 1; LTRIM l 1 0;
    LREM l 0 1; LMOVE l n LEFT LEFT; BRPOPLPUSH l n 0; HSET n a 1; HSETNX n a 1; HDEL h a;
    HINCRBY h a 1; SADD n 1; SREM e 1; SMOVE e n 1; SPOP e; SINTERSTORE n e; SDIFFSTORE s n;
    ZADD n 1 a; ZINCRBY z 1 a; ZREM z a; ZREMRANGEBYRANK z 0 1; ZUNIONSTORE n 1 z;
    ZRANGESTORE s n 0 1`;
    const data = ["FLUSHALL", "SET s 1", "RPUSH l 1", "HSET h a 1", "SADD e 1", "ZADD z 1 a"];
    await client.run(writes.split(";").flatMap((write) => [...data, write]));
    await client.run(["BLPOP q 0"]);
    await (await pair.connect()).run(["RPUSH q job"]);
    expect(await client.receive()).toContainEqual(["q", "job"]);
  },
);

compareTest("PUBSUB", async (pair) => {
  const [first, second, asker] = [await pair.connect(), await pair.connect(), await pair.connect()];
  await first.run(["SUBSCRIBE news sport", "PSUBSCRIBE n*", "SSUBSCRIBE shard"]);
  await second.run(["SUBSCRIBE news", "PSUBSCRIBE n* s*"]);
  const questions = [
    ...[unordered("PUBSUB CHANNELS"), "PUBSUB CHANNELS n*", "PUBSUB CHANNELS a b", "PUBSUB NUMPAT"],
    ...["PUBSUB NUMSUB", "PUBSUB NUMSUB news sport shard", "PUBSUB SHARDNUMSUB shard news"],
    ...["PUBSUB SHARDCHANNELS", "PUBSUB SHARDCHANNELS x*", "pubsub shardchannels a b"],
    ...["PUBSUB", "PUBSUB NOSUCH", "PUBSUB NUMPAT 1"],
  ];
  await asker.run(questions);
  await first.close();
  await asker.run(questions);
});

compareTest("generated traffic among three subscribers", async (pair) => {
  const dice = new Dice(1);
  const publisher = await pair.connect();
  const subscribers = [2, 3, 3].map((protocol) => ({ protocol: protocol as 2 | 3 }));
  const links = [];
  for (const options of subscribers) links.push(await pair.connect(options));
  const channel = () => dice.pick(["a1", "a2", "b\r\n", "", "c"]);
  // No channel matches two patterns, whose order Redis leaves open.
  const pattern = () => dice.pick(["a?", "b*", "[c-d]"]);
  for (let round = 0; round < 400; round++) {
    await dice.pick(links).run([
      dice.pick([
        [dice.pick(["SUBSCRIBE", "UNSUBSCRIBE"]), ...dice.many(1, 3, channel)],
        [dice.pick(["SSUBSCRIBE", "SUNSUBSCRIBE"]), ...dice.many(1, 3, channel)],
        [dice.pick(["PSUBSCRIBE", "PUNSUBSCRIBE"]), ...dice.many(0, 2, pattern)],
        [dice.pick(["PUBLISH", "SPUBLISH"]), channel(), "from a subscriber"],
      ]),
    ]);
    await publisher.run([
      [dice.pick(["PUBLISH", "SPUBLISH"]), channel(), dice.bytes(4)],
      ["PUBSUB", dice.pick(["NUMSUB", "SHARDNUMSUB"]), channel(), channel()],
      unordered(["PUBSUB", dice.pick(["CHANNELS", "SHARDCHANNELS"]), ...dice.many(0, 1, pattern)]),
    ]);
  }
});

compareTest("a subscriber over its output limit is cut off", async (pair) => {
  const [subscriber, publisher] = [await pair.connect(), await pair.connect()];
  await subscriber.run(["SUBSCRIBE c"]);
  await publisher.run(["CONFIG SET client-output-buffer-limit 'pubsub 100kb 0 0'"]);
  await publisher.run([["PUBLISH", "c", "x".repeat(50_000)]]);
  await subscriber.receive();
  expect(subscriber.closed).toBe(false);
  await publisher.run([["PUBLISH", "c", "x".repeat(200_000)]]);
  await subscriber.receive();
  expect(subscriber.closed).toBe(true);
});
