import { expect, test } from "vitest";
import { ClusterGroup } from "../../../test/support/cluster";
import { SECOND } from "../../common/time";
import { clusterMode } from "./mode";

function withNewcomers(...names) {
  const group = new ClusterGroup(1, { replicas: 0 });
  const config = { "cluster-node-timeout": 2000 };
  for (const name of names) group.add(name, { mode: clusterMode, config });
  for (const name of names) group.call(name, "CLUSTER", "MEET", group.node("A").ip, 6379);
  const { nodes } = group.sim.network;
  group.until(() => nodes.every((a) => nodes.every((b) => group.opinion(a.name, b.name))));
  return group;
}

test("meeting one member is enough, and equal epochs part", () => {
  const group = withNewcomers("D", "E", "F");
  const epochs = () => ["D", "E", "F"].map((name) => group.cluster(name).myself.configEpoch);
  group.until(() => new Set(epochs()).size === 3 && group.cluster("F").health.ok);
  expect(group.cluster("D").myself.address.ip).toBe(group.node("D").ip);
  expect(group.opinion("F", "B").slots.size).toBe(5462);
});

test("a handshake with nobody is given up, and one with itself or a member adds no node", () => {
  const group = new ClusterGroup(1, { replicas: 0 });
  for (const ip of ["10.0.0.99", "10.0.0.1", "10.0.0.2"]) {
    group.call("A", "CLUSTER", "MEET", ip, 6379);
  }
  expect(group.call("A", "CLUSTER", "NODES")).toContain("10.0.0.99:6379@16379 handshake");
  group.run(3 * SECOND);
  expect(group.cluster("A").state.nodes.size).toBe(3);
  expect(group.cluster("A").myself.address.ip).toBe("10.0.0.1");
});

test("a node that only one has forgotten comes back after a minute", () => {
  const group = withNewcomers("D");
  group.call("B", "CLUSTER", "FORGET", group.id("D"));
  expect(group.until(() => group.opinion("B", "D") !== undefined)).toBeGreaterThan(59 * SECOND);
});

test("after RESET HARD the others find a stranger at its address", () => {
  const group = withNewcomers("D");
  const id = group.id("D");
  group.call("D", "CLUSTER", "RESET", "HARD");
  group.until(() => group.cluster("A").state.nodes.get(id).lostAddress);
  expect(group.call("A", "CLUSTER", "NODES")).toContain(`${id} :0@0 master,noaddr`);
  expect(group.cluster("D").state).toMatchObject({ currentEpoch: 0, nodes: { size: 1 } });
});

test("a replica follows its master to a new address", () => {
  const group = new ClusterGroup();
  group.call("A", "CLUSTER", "SAVECONFIG");
  const files = new Map([["nodes.conf", group.node("A").disk.read("nodes.conf")]]);
  group.sim.network.remove("A");
  group.add("A", { ip: "10.0.0.77", mode: clusterMode, files });
  group.until(() => group.node("A1").server.replication.master?.host === "10.0.0.77");
  expect(group.log("A1")).toContain("Address updated for node");
});

test("RESET makes a replica an empty master", () => {
  const group = new ClusterGroup();
  group.call("A", "SET", "bar", "1");
  group.until(() => group.call("A1", "DBSIZE") === 1);
  expect(group.call("A", "CLUSTER", "RESET").text).toMatch(/master nodes containing keys/);
  group.call("A1", "CLUSTER", "RESET");
  expect(group.call("A1", "DBSIZE")).toBe(0);
  expect(group.call("A1", "ROLE")[0]).toBe("master");
});

test.each([
  ["A", "A"],
  ["no address", "10.0.0.1"],
])("with cluster-announce-ip %j, the others reach a node at %s", (announced, ip) => {
  const group = new ClusterGroup(1, { replicas: 0 });
  group.call("A", "CONFIG", "SET", "cluster-announce-ip", announced);
  group.run(5 * SECOND);
  expect(group.opinion("B", "A")).toMatchObject({ address: { ip }, failure: undefined });
  expect(group.log("A").includes("is no address")).toBe(announced !== ip);
});
