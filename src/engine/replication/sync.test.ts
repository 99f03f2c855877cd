import { describe, expect, test } from "vitest";
import { ReplicaSet } from "../../../test/support/replica-set";
import { MILLISECOND, SECOND } from "../../common/time";

function pair(masterConfig = {}, replicaConfig = {}) {
  const set = new ReplicaSet();
  set.start("m", masterConfig);
  set.call("m", "DEBUG", "POPULATE", 3000, "key", 60);
  set.start("r", replicaConfig, "m");
  return set;
}

function expectInStep(set: ReplicaSet, master: string, ...replicas: string[]) {
  const [digest, ...others] = set.settle(master, ...replicas);
  expect(others).toEqual(replicas.map(() => digest));
  expect(JSON.stringify(digest)).toMatch(/[1-9a-f]{2}\w{30}/);
}

function writeDuringOutage(set: ReplicaSet, bytes: number) {
  set.fault({ kind: "partition", a: ["r"] });
  set.call("m", "CLIENT", "KILL", "TYPE", "replica");
  set.call("r", "CLIENT", "KILL", "TYPE", "master");
  for (let n = 0; n < bytes / 1000; n++) set.call("m", "SET", `late:${n}`, "x".repeat(1000));
  set.fault({ kind: "heal" });
}

describe("a full sync", () => {
  test.each([
    [true, "disabled"],
    [true, "swapdb"],
    [false, "disabled"],
    [false, "on-empty-db"],
  ])("takes in the writes made meanwhile (diskless: %s, load: %s)", (diskless, load) => {
    const set = pair({ "repl-diskless-sync": diskless }, { "repl-diskless-load": load });
    set.fault({ kind: "bandwidth", a: ["m"], bytesPerSecond: 100_000 });
    set.call("m", "SELECT", 3);
    const states = new Set();
    for (let n = 0; n < 100; n++) {
      set.call("m", "RPUSH", "list", n);
      set.run(20 * MILLISECOND);
      states.add(set.node("r").server.replication.master?.state);
    }
    expect(states).toContain("sync");
    expectInStep(set, "m", "r");
    expect(set.syncs("m")).toEqual([1, 0, 0]);
    expect(set.node("m").disk.size("dump.rdb") === undefined).toBe(diskless);
    expect(set.node("r").disk.size("dump.rdb") === undefined).toBe(load !== "disabled");
  });

  test("serves replicas that arrive within the delay by one fork", () => {
    const set = pair({ "repl-diskless-sync-delay": 2 });
    set.run(SECOND);
    set.start("s", {}, "m");
    expectInStep(set, "m", "r", "s");
    expect(set.info("m", "total_forks")).toBe("1");
  });

  test("that breaks off leaves the old data and no file", () => {
    const set = new ReplicaSet();
    set.start("m");
    set.start("r");
    set.call("m", "DEBUG", "POPULATE", 20_000);
    set.call("r", "SET", "mine", "kept");
    set.fault({ kind: "bandwidth", a: ["m"], bytesPerSecond: 100_000 });
    set.follow("r", "m");
    set.until(() => Number(set.info("r", "master_sync_read_bytes")) > 0);
    set.fault({ kind: "kill", node: "m" });
    set.fault({ kind: "reset", a: ["m"] });
    set.run(5 * SECOND);
    expect(set.call("r", "KEYS", "*")).toEqual(["mine"]);
    expect(set.node("r").disk.size(`temp-1800000000.${set.info("r", "process_id")}.rdb`)).toBe(
      undefined,
    );
  });

  test("that does not load leaves the old data", () => {
    const set = new ReplicaSet();
    set.start("m");
    set.start("r", { databases: 2, appendonly: true });
    set.call("m", "SELECT", 5);
    set.call("m", "SET", "far", "away");
    set.call("r", "SET", "mine", "kept");
    set.follow("r", "m");
    set.run(2 * SECOND);
    expect(set.log("r")).toContain("Failed trying to load the MASTER synchronization DB");
    expect(set.call("r", "GET", "mine")).toBe("kept");
    expect(set.info("r", "aof_enabled")).toBe("1");
  });

  test("starts the replica's AOF afresh", () => {
    const set = new ReplicaSet();
    set.start("m");
    set.start("r", { appendonly: true, appendfsync: "always" });
    set.call("r", "SET", "old", 1);
    set.call("m", "SET", "before", 1);
    set.follow("r", "m");
    set.settle("m", "r");
    set.call("m", "SET", "after", 2);
    set.run(SECOND);
    set.fault({ kind: "kill", node: "r" });
    set.fault({ kind: "restart", node: "r" });
    expect(set.call("r", "MGET", "old", "before", "after")).toEqual([null, "1", "2"]);
  });

  test("needs the master's password", () => {
    const set = new ReplicaSet();
    set.start("m", { requirepass: "secret" });
    set.start("r", { masterauth: "wrong" }, "m");
    set.run(2 * SECOND);
    expect(set.log("r")).toContain("Unable to AUTH to MASTER: -WRONGPASS");
    set.call("r", "CONFIG", "SET", "masterauth", "secret");
    set.run(2 * SECOND);
    expect(set.info("r", "master_link_status")).toBe("up");
  });

  test("is given up when the writes meanwhile pass the output limit", () => {
    const set = pair();
    set.call("m", "CONFIG", "SET", "repl-backlog-size", 16384);
    set.call("m", "CONFIG", "SET", "client-output-buffer-limit", "replica 100000 0 0");
    set.call("m", "DEBUG", "POPULATE", 50_000);
    set.call("m", "DEBUG", "CHANGE-REPL-ID");
    set.fault({ kind: "bandwidth", a: ["m"], bytesPerSecond: 50_000 });
    set.call("m", "CLIENT", "KILL", "TYPE", "replica");
    set.until(() => set.info("r", "master_sync_in_progress") === "1");
    set.call("m", "SET", "big", "x".repeat(200_000));
    set.run(SECOND);
    expect(set.log("m")).toContain("overcoming of output buffer limits");
    set.fault({ kind: "heal" });
    expectInStep(set, "m", "r");
  });
});

describe("a replica that comes back", () => {
  test.each([
    [10_000, [1, 1, 0]],
    [60_000, [2, 0, 1]],
  ])("after %i bytes of writes", (bytes, syncs) => {
    const set = pair({ "repl-backlog-size": 16384 });
    set.settle("m", "r");
    set.call("m", "SELECT", 2);
    set.call("m", "SET", "selects", "the database before the outage");
    set.settle("m", "r");
    writeDuringOutage(set, bytes);
    expectInStep(set, "m", "r");
    expect(set.syncs("m")).toEqual(syncs);
  });

  test("after both sides have timed out goes on from the backlog", () => {
    const quick = { "repl-timeout": 2, "repl-ping-replica-period": 1 };
    const set = pair(quick, quick);
    set.settle("m", "r");
    set.fault({ kind: "partition", a: ["r"] });
    set.run(5 * SECOND);
    expect(set.info("m", "connected_slaves")).toBe("0");
    expect(Number(set.info("r", "master_link_down_since_seconds"))).toBeGreaterThan(0);
    set.fault({ kind: "heal" });
    expectInStep(set, "m", "r");
    expect(set.syncs("m")[0]).toBe(1);
  });

  test("after the backlog's time has run out needs a snapshot", () => {
    const set = pair({ "repl-backlog-ttl": 1 });
    set.settle("m", "r");
    set.call("r", "SHUTDOWN", "SAVE");
    set.run(4 * SECOND);
    expect(set.info("m", "repl_backlog_active")).toBe("0");
    set.fault({ kind: "restart", node: "r" });
    expectInStep(set, "m", "r");
    expect(set.syncs("m")).toEqual([2, 0, 1]);
  });

  test.each([
    ["r", [1, 1, 0]],
    ["m", [0, 1, 0]],
  ])("after %s has restarted from its RDB needs no snapshot", (node, syncs) => {
    const set = pair();
    set.settle("m", "r");
    set.call("m", "SET", "brief", 1, "PX", 500);
    set.settle("m", "r");
    set.call(node, "SHUTDOWN", "SAVE");
    set.run(SECOND);
    set.fault({ kind: "restart", node });
    set.call("m", "SET", "later", 1);
    expectInStep(set, "m", "r");
    expect(set.syncs("m")).toEqual(syncs);
    expect(set.call("r", "DBSIZE")).toBe(3001);
  });

  test("to a master that restarted without its data is emptied", () => {
    const set = pair();
    set.settle("m", "r");
    set.fault({ kind: "kill", node: "m" });
    set.fault({ kind: "restart", node: "m" });
    set.settle("m", "r");
    expect(set.call("r", "DBSIZE")).toBe(0);
  });
});

describe("after a promotion", () => {
  function promoted() {
    const set = pair();
    set.start("s", {}, "m");
    set.start("chained", {}, "r");
    set.call("m", "SET", "shared", 1);
    set.settle("m", "r", "s", "chained");
    set.call("r", "REPLICAOF", "NO", "ONE");
    set.call("r", "SET", "new", 1);
    return set;
  }

  test("a sibling, a chained replica and an idle old master go on by the second id", () => {
    const set = promoted();
    expect(set.info("r", "master_replid2")).toBe(set.info("m", "master_replid"));
    set.follow("s", "r");
    set.follow("m", "r");
    expectInStep(set, "r", "s", "chained", "m");
    expect(set.syncs("r")).toEqual([1, 3, 0]);
  });

  test("an old master that wrote on loses those writes", () => {
    const set = promoted();
    set.call("m", "SET", "lost", 1);
    set.follow("m", "r");
    expectInStep(set, "r", "m", "s");
    expect(set.log("r")).toContain("Requested offset for second ID");
    expect(set.call("s", "GET", "lost")).toBe(null);
  });
});
