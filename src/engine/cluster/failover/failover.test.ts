import { describe, expect, test } from "vitest";
import { ClusterGroup, NODE_TIMEOUT } from "../../../../test/support/cluster";
import { reply } from "../../../common/resp/reply";
import { MILLISECOND, SECOND } from "../../../common/time";

// "bar" is in slot 5061, which A serves.
const KEY = "bar";
const isMaster = (group, name) => group.cluster(name).myself.isMaster;
const follows = (group, name, master) => group.cluster(name).myself.master?.id === group.id(master);

describe("failure detection", () => {
  test("one master's suspicion stays PFAIL", () => {
    const group = new ClusterGroup();
    group.fault({ kind: "partition", a: ["A"], b: ["B"] });
    group.run(5 * NODE_TIMEOUT);
    expect(group.opinion("B", "A").failure).toBe("pfail");
    expect(group.opinion("C", "A").failure).toBeUndefined();
    expect(group.call("C", "CLUSTER", "COUNT-FAILURE-REPORTS", group.id("A"))).toBe(1);
    group.fault({ kind: "heal" });
    group.until(() => !group.opinion("B", "A").failure);
    expect(isMaster(group, "A1")).toBe(false);
  });

  test("a master in the minority stops, and waits before it serves again", () => {
    const group = new ClusterGroup(1, { replicas: 0 });
    group.fault({ kind: "partition", a: ["A"] });
    const stopped = group.until(() => !group.cluster("A").health.ok);
    expect(stopped).toBeGreaterThan(NODE_TIMEOUT);
    expect(stopped).toBeLessThan(2 * NODE_TIMEOUT);
    group.fault({ kind: "heal" });
    expect(group.until(() => group.cluster("A").health.ok)).toBeGreaterThan(0.9 * NODE_TIMEOUT);
  });

  test.each([true, false])("with cluster-require-full-coverage %s", (required) => {
    const config = { "cluster-require-full-coverage": required };
    const group = new ClusterGroup(1, { replicas: 0, config });
    group.fault({ kind: "kill", node: "A" });
    group.until(() => group.opinion("B", "A").failure === "fail");

    expect(group.cluster("B").health.ok).toBe(!required);
    expect(group.call("B", "CLUSTER", "INFO")).toContain("cluster_slots_fail:5461");
  });
});

describe("elections", () => {
  test("a replica takes over, and the old master comes back as its replica", () => {
    const group = new ClusterGroup();
    group.call("A", "SET", KEY, "kept");
    group.run(10 * MILLISECOND);
    group.fault({ kind: "kill", node: "A" });
    group.until(() => isMaster(group, "A1"));
    expect(group.cluster("A1").myself.configEpoch).toBe(4);
    expect(group.log("B")).toContain(`Failover auth granted to ${group.id("A1")} for epoch 4`);
    group.fault({ kind: "restart", node: "A" });
    group.until(() => group.node("A").server.replication.master?.state === "connected");
    expect(follows(group, "A", "A1")).toBe(true);
    expect(group.call("A1", "GET", KEY)).toBe("kept");
    expect(group.call("A", "DBSIZE")).toBe(1);
  });

  test("an old master that cannot reach the new one learns of it by UPDATE", () => {
    const group = new ClusterGroup();
    group.fault({ kind: "kill", node: "A" });
    group.until(() => isMaster(group, "A1"));
    group.fault({ kind: "partition", a: ["A"], b: ["A1"] });
    group.fault({ kind: "restart", node: "A" });
    group.until(() => follows(group, "A", "A1"), NODE_TIMEOUT);
    expect(group.cluster("A").bus.received.get("update")).toBeGreaterThan(0);
  });

  test.each([1, 2, 3])("the replica with the most data wins (seed %i)", (seed) => {
    const group = new ClusterGroup(seed, { replicas: 2 });
    group.fault({ kind: "partition", a: ["A"], b: ["A1"] });
    group.call("A", "SET", KEY, "late");
    group.run(10 * MILLISECOND);
    group.fault({ kind: "power", node: "A" });
    group.until(() => follows(group, "A1", "A2") || isMaster(group, "A1"));
    expect(isMaster(group, "A2")).toBe(true);
  });

  test("nobody is elected without a majority of the masters, until TAKEOVER", () => {
    const group = new ClusterGroup();
    for (const node of ["A", "B"]) group.fault({ kind: "kill", node });
    group.run(10 * NODE_TIMEOUT);
    expect(group.opinion("C", "A").failure).toBe("pfail");
    expect(group.call("A1", "CLUSTER", "FAILOVER", "FORCE")).toEqual(reply.ok);
    group.run(6 * SECOND);
    expect(group.log("A1")).toContain("Manual failover timed out.");
    expect(isMaster(group, "A1")).toBe(false);
    group.call("A1", "CLUSTER", "FAILOVER", "TAKEOVER");
    group.until(() => isMaster(group, "B1") && group.cluster("C").health.ok);
  });

  test("a vote outlives a power cut", () => {
    const group = new ClusterGroup();
    group.fault({ kind: "kill", node: "A" });
    group.until(() => isMaster(group, "A1"), undefined, MILLISECOND / 10);
    group.fault({ kind: "power", node: "B" });
    group.fault({ kind: "restart", node: "B" });
    expect(group.cluster("B").state.lastVoteEpoch).toBe(4);
  });

  test("a replica whose data is too old does not stand", () => {
    const config = { "cluster-replica-validity-factor": 1, "repl-ping-replica-period": 1 };
    const group = new ClusterGroup(1, { config });
    group.fault({ kind: "partition", a: ["A"], b: ["A1"] });
    group.run(10 * SECOND);
    group.fault({ kind: "kill", node: "A" });
    group.run(15 * SECOND);
    expect(isMaster(group, "A1")).toBe(false);
    expect(group.log("A1")).toContain("Disconnected from master for longer than allowed");
  });

  test("nor does one with cluster-replica-no-failover", () => {
    const group = new ClusterGroup();
    group.call("A1", "CONFIG", "SET", "cluster-replica-no-failover", "yes");
    group.fault({ kind: "kill", node: "A" });
    group.run(5 * NODE_TIMEOUT);
    expect(group.opinion("B", "A1")).toMatchObject({ role: "replica", neverFailsOver: true });
    expect(group.opinion("B", "A").failure).toBe("fail");
  });
});

test("a manual failover waits for the writes that are on their way, and can be undone", () => {
  const group = new ClusterGroup();
  group.fault({ kind: "bandwidth", a: ["A"], b: ["A1"], bytesPerSecond: 200_000 });
  group.call("A", "SET", KEY, "x".repeat(100_000));
  expect(group.call("A1", "CLUSTER", "FAILOVER")).toEqual(reply.ok);
  expect(group.call("A1", "DBSIZE")).toBe(0);
  group.until(() => follows(group, "A", "A1"), 4 * SECOND);
  expect(group.call("A1", "STRLEN", KEY)).toBe(100_000);
  expect(group.node("A").server.pause.mode).toBe("off");
  group.run(SECOND);
  group.call("A", "CLUSTER", "FAILOVER");
  group.until(() => follows(group, "A1", "A"), SECOND);
});

test.each([
  [1, 1],
  [2, 0],
])("with cluster-migration-barrier %i an orphaned master is lent %i replica", (barrier, lent) => {
  const group = new ClusterGroup(1, {
    replicas: 2,
    config: { "cluster-migration-barrier": barrier },
  });
  for (const node of ["A1", "A2"]) group.fault({ kind: "kill", node });
  group.run(20 * SECOND);
  expect(["B1", "B2", "C1", "C2"].filter((name) => follows(group, name, "A"))).toHaveLength(lent);
});
