import { beforeAll, describe, expect, test } from "vitest";
import { ReplicaSet } from "../../../test/support/replica-set";
import { spawn } from "../../actors/actor";
import { RedisClient } from "../../actors/redis-client";
import { reply } from "../../common/resp/reply";
import { MILLISECOND, SECOND } from "../../common/time";
import { loadLua } from "../scripting/loader";

const OK = reply.ok;
const error = (start: string) => ({
  kind: "error",
  text: expect.stringContaining(start) as string,
});

beforeAll(loadLua);

function pair(masterConfig = {}, replicaConfig = {}) {
  const set = new ReplicaSet();
  set.start("m", masterConfig);
  set.start("r", replicaConfig, "m");
  set.settle("m", "r");
  set.run(SECOND);
  return set;
}

/** From another connection, without waiting. The reply lands in the array. */
function send(set: ReplicaSet, node: string, ...argv: string[]) {
  const replies: unknown[] = [];
  const client = new RedisClient(set.node(node));
  spawn(
    (function* () {
      replies.push(yield* client.call(argv));
    })(),
  );
  set.run(MILLISECOND);
  return replies;
}

describe("a replica", () => {
  test("refuses writes, from scripts too", () => {
    const set = pair();
    expect(set.call("r", "SET", "k", 1)).toMatchObject(error("READONLY You can't write"));
    expect(set.call("r", "EVAL", "return redis.call('set','k',1)", 0)).toMatchObject(
      error("READONLY"),
    );
    expect(set.call("r", "EVAL", "#!lua\nreturn 1", 0)).toMatchObject(error("READONLY"));
    expect(set.call("r", "EVAL", "return 1", 0)).toBe(1);
  });

  test("may refuse to serve stale data", () => {
    const set = pair({}, { "replica-serve-stale-data": false });
    expect(set.call("r", "GET", "k")).toBe(null);
    set.fault({ kind: "kill", node: "m" });
    set.run(SECOND);
    expect(set.call("r", "GET", "k")).toMatchObject(error("MASTERDOWN"));
    const stale = "#!lua flags=allow-stale,no-writes\nreturn ";
    expect(set.call("r", "EVAL", `${stale}1`, 0)).toBe(1);
    expect(set.call("r", "EVAL", `${stale}redis.call('get','k')`, 0)).toMatchObject(
      error("stale replica"),
    );
  });

  test("hides a dead key, and keeps it until the master's DEL", () => {
    const set = pair();
    set.call("m", "SET", "k", 1, "PX", 100);
    set.settle("m", "r");
    set.fault({ kind: "partition", a: ["r"] });
    set.call("m", "PERSIST", "k");
    set.call("m", "SET", "gone", 1, "PX", 100);
    set.run(SECOND);
    expect([set.call("r", "GET", "k"), set.call("r", "DBSIZE")]).toEqual([null, 1]);
    set.fault({ kind: "heal" });
    set.settle("m", "r");
    expect([set.call("r", "GET", "k"), set.call("r", "DBSIZE")]).toEqual(["1", 1]);
    expect(set.info("r", "expired_keys")).toBe("0");
  });

  test("evicts what its master evicts, and nothing else", () => {
    const limit = { maxmemory: 1_200_000, "maxmemory-policy": "allkeys-random" };
    const set = pair({ ...limit, "repl-backlog-size": 16384 }, { ...limit, maxmemory: 1 });
    for (let n = 0; n < 100; n++) set.call("m", "SET", n, "x".repeat(5000));
    set.call("m", "CONFIG", "SET", "maxmemory", 0);
    const [master, replica] = set.settle("m", "r");
    expect(replica).toEqual(master);
    expect(Number(set.info("m", "evicted_keys"))).toBeGreaterThan(20);
    expect(set.info("r", "evicted_keys")).toBe("0");
  });

  test("that is writable expires its own keys, and passes none of them on", () => {
    const set = pair({}, { "replica-read-only": false });
    set.start("chained", {}, "r");
    set.settle("m", "r", "chained");
    set.call("r", "SET", "local", 1, "PX", 300);
    set.run(100 * MILLISECOND);
    expect([set.call("r", "DBSIZE"), set.call("chained", "DBSIZE")]).toEqual([1, 0]);
    set.run(SECOND);
    expect(set.call("r", "DBSIZE")).toBe(0);
  });

  test("obeys its master whatever its own users may do", () => {
    const set = pair();
    set.call("r", "ACL", "SETUSER", "default", "-@write");
    set.call("m", "EVAL", "redis.call('set','a',1) redis.call('set','b',2)", 0);
    set.settle("m", "r");
    expect(set.call("r", "MGET", "a", "b")).toEqual(["1", "2"]);
  });

  test("holds its master's writes back during a busy script", () => {
    const set = pair({}, { "busy-reply-threshold": 1 });
    send(set, "r", "EVAL", "while true do end", "0");
    set.run(2 * MILLISECOND);
    set.call("m", "SET", "k", 1);
    set.run(MILLISECOND);
    expect(set.node("r").server.databases[0].values.size).toBe(0);
    expect(set.call("r", "SCRIPT", "KILL")).toEqual(OK);
    set.settle("m", "r");
    expect(set.call("r", "GET", "k")).toBe("1");
  });
});

describe("a master", () => {
  test("lets a script choose where its writes go", () => {
    const set = pair();
    const script =
      "redis.set_repl(redis.REPL_AOF) redis.call('set','a',1) redis.set_repl(redis.REPL_REPLICA) redis.call('set','b',1)";
    set.call("m", "EVAL", script, 0);
    set.settle("m", "r");
    expect(set.call("r", "KEYS", "*")).toEqual(["b"]);
  });

  test("answers WAIT after a round trip, or at its timeout with the write still made", () => {
    const set = pair();
    set.fault({ kind: "delay", a: ["r"], delay: 20 * MILLISECOND });
    set.call("m", "SET", "k", 1);
    const start = set.now;
    expect(set.call("m", "WAIT", 1, 0)).toBe(1);
    expect((set.now - start) / MILLISECOND).toBeCloseTo(40, -1);
    expect(set.call("m", "WAIT", 2, 100)).toBe(1);
    set.fault({ kind: "partition", a: ["r"] });
    set.call("m", "SET", "k", 2);
    expect([set.call("m", "WAIT", 1, 100), set.call("m", "GET", "k")]).toEqual([0, "2"]);
  });

  test("refuses writes once too few replicas have been heard from", () => {
    const set = pair({ "min-replicas-to-write": 1, "min-replicas-max-lag": 2 });
    set.fault({ kind: "partition", a: ["r"] });
    expect(set.call("m", "SET", "k", 1)).toEqual(OK);
    set.run(4 * SECOND);
    expect(set.call("m", "SET", "k", 2)).toMatchObject(error("NOREPLICAS"));
  });

  test("that turns replica releases its blocked clients", () => {
    const set = pair();
    const replies = send(set, "m", "BLPOP", "list", "0");
    set.follow("m", "r");
    set.run(MILLISECOND);
    expect(replies).toMatchObject([error("UNBLOCKED force unblock")]);
  });

  test("swaps roles by FAILOVER, and loses nothing", () => {
    const set = pair();
    set.fault({ kind: "delay", a: ["r"], delay: 50 * MILLISECOND });
    set.call("m", "SET", "k", 1);
    expect(set.call("m", "FAILOVER")).toEqual(OK);
    const held = send(set, "m", "SET", "k", "2");
    set.settle("r", "m");
    expect(held).toMatchObject([error("READONLY")]);
    expect(set.call("r", "GET", "k")).toBe("1");
    expect(set.syncs("r")).toEqual([0, 1, 0]);
  });

  test("gives FAILOVER up when no replica catches up in time", () => {
    const set = pair();
    set.fault({ kind: "pause", node: "r" });
    set.call("m", "SET", "k", 1);
    set.call("m", "FAILOVER", "TIMEOUT", 200);
    expect(set.info("m", "master_failover_state")).toBe("waiting-for-sync");
    expect(set.call("m", "SET", "k", 2)).toEqual(OK);
    expect(set.info("m", "role")).toBe("master");
  });

  test("lets a replica catch up before SHUTDOWN, unless that is called off", () => {
    const set = pair();
    set.fault({ kind: "pause", node: "r" });
    set.call("m", "SET", "k", 1);
    const replies = send(set, "m", "SHUTDOWN");
    expect(set.call("m", "SHUTDOWN", "ABORT")).toEqual(OK);
    set.run(MILLISECOND);
    expect(replies).toMatchObject([error("Errors trying to SHUTDOWN")]);
    send(set, "m", "SHUTDOWN");
    set.run(2 * SECOND);
    expect(set.node("m").server.running).toBe(true);
    set.fault({ kind: "resume", node: "r" });
    set.run(SECOND);
    expect(set.log("m")).toContain("1 of 1 replicas are in sync when shutting down.");
    expect(set.node("m").server.running).toBe(false);
  });
});
