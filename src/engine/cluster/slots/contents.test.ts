import { expect, test } from "vitest";
import { ClusterGroup } from "../../../../test/support/cluster";
import { SECOND } from "../../../common/time";

// The tag {b} hashes to slot 3300, which A serves.
const count = (group, name) => group.call(name, "CLUSTER", "COUNTKEYSINSLOT", 3300);

test("a slot's list of keys follows renaming, expiry, replication, a restart and a flush", () => {
  const group = new ClusterGroup(1, { config: { appendonly: true, appendfsync: "always" } });
  group.call("A", "MSET", "{b}1", 1, "{b}2", 2, "{b}3", 3);
  group.call("A", "RENAME", "{b}1", "{b}4");
  group.call("A", "PEXPIRE", "{b}2", 10);
  group.run(SECOND);
  expect(group.call("A1", "CLUSTER", "GETKEYSINSLOT", 3300, 9)).toEqual(["{b}3", "{b}4"]);
  for (const node of ["A1", "A"]) {
    group.fault({ kind: "kill", node });
    group.fault({ kind: "restart", node });
    group.run(3 * SECOND);
    expect(count(group, node)).toBe(2);
  }
  group.call("A", "FLUSHALL", "ASYNC");
  expect(count(group, "A")).toBe(0);
});

test("a master drops the keys of a slot that another takes, and reopens it if a file brings them back", () => {
  const group = new ClusterGroup(1, { replicas: 0 });
  group.call("A", "SET", "b", 1);
  group.call("A", "SAVE");
  group.call("B", "CLUSTER", "SETSLOT", 3300, "IMPORTING", group.id("A"));
  group.call("B", "CLUSTER", "SETSLOT", 3300, "NODE", group.id("B"));
  group.run(SECOND);
  expect(group.call("A", "DBSIZE")).toBe(0);

  group.fault({ kind: "kill", node: "A" });
  group.fault({ kind: "restart", node: "A" });
  group.run(SECOND);
  expect(group.call("A", "CLUSTER", "NODES")).toContain(`[3300-<-${group.id("B")}]`);
});
