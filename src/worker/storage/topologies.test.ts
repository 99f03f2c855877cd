import { describe, expect, test } from "vitest";
import { newWorker, openTab, useFreshProfiles } from "../../../test/support/stored-sandbox";

useFreshProfiles();

async function openGroup(topology, realMs?) {
  const tab = newWorker(realMs);
  await tab.open({ scenario: `sandbox-${topology}` });
  await pass(tab, 2.5);
  return tab;
}

const reloaded = (tab, topology) => openGroup(topology, tab.realMs + 100);
const roles = (tab) => tab.frame.worlds[0].nodes.map(({ name, role }) => `${name} ${role}`);
const kill = (tab, node) => tab.act({ type: "fault", fault: { kind: "kill", node } });
const undo = async (tab) => {
  await tab.manage({ type: "undo", takenMs: tab.storage.undo[0].takenMs });
  await pass(tab, 2.5);
};

async function pass(tab, seconds) {
  const end = tab.transport.now + seconds * 1e9;
  while (tab.transport.now < end) await tab.settle(await tab.lab.tick()).then(() => tab.tick(250));
}

async function on(tab, target, line) {
  await tab.act({ type: "connect", target, console: 1, side: 0 });
  return tab.type(line);
}

test("each topology keeps its own data, through switching and a reload", async () => {
  const all = ["sandbox", "sandbox-replicas", "sandbox-sentinel", "sandbox-cluster"];
  const visitAll = async (tab, visit) => {
    for (const scenario of all) {
      await tab.open({ scenario });
      await pass(tab, 2.5);
      await visit(scenario);
    }
  };
  const tab = await openTab();
  await visitAll(tab, async (name) =>
    expect(await tab.type(`APPEND tea ${name}`)).toContain("int"),
  );
  await visitAll(tab, async (name) => expect(await tab.type("GET tea")).toBe(name));
  const later = await openTab(tab.realMs + 100);
  await visitAll(later, async (name) => {
    expect(await later.type("GET tea")).toBe(name);
    expect(later.storage).toMatchObject({ store: "saved", setAside: false, persistence: "aof" });
  });
});

describe("a master with replicas", () => {
  test("roles, added nodes and removed ones outlast a reload", async () => {
    const tab = await openGroup("replicas");
    await tab.type("SET tea oolong");
    await pass(tab, 0.5);
    await on(tab, "n2", "REPLICAOF NO ONE");
    await on(tab, "n1", "REPLICAOF 10.0.0.2 6379");
    await tab.act({ type: "addNode", role: "replica" }, { type: "removeNode", node: "n3" });
    const later = await reloaded(tab, "replicas");
    expect(roles(later)).toEqual(["n1 replica", "n2 master", "n4 replica"]);
    expect(await later.type("APPEND tea !")).toBe("(integer) 7");
    await pass(later, 0.5);
    expect(await on(later, "n4", "GET tea")).toBe("oolong!");
  });

  test("undo brings back a removed node, with the writes that only it had", async () => {
    const tab = await openGroup("replicas");
    await tab.act({ type: "fault", fault: { kind: "partition", a: ["n1"] } });
    await tab.type("SET tea oolong");
    await tab.act({ type: "removeNode", node: "n1" });
    const later = await reloaded(tab, "replicas");
    expect(later.storage.undo).toMatchObject([{ reason: "removeNode", keys: 1 }]);
    await undo(later);
    expect(await on(later, "n3", "GET tea")).toBe("oolong");
  });

  test("undo brings back what following an empty master has wiped from every node", async () => {
    const tab = await openGroup("replicas");
    await on(tab, "n2", "REPLICAOF NO ONE");
    await on(tab, "n1", "SET tea oolong");
    await tab.type("REPLICAOF 10.0.0.2 6379");
    await pass(tab, 2);
    const later = await reloaded(tab, "replicas");
    expect(later.frame.worlds[0].nodes.map(({ keys }) => keys)).toEqual([0, 0, 0]);
    expect(later.storage.undo).toMatchObject([{ reason: "replicaof", keys: 1 }]);
    await undo(later);
    expect(await on(later, "n3", "GET tea")).toBe("oolong");
  });

  test("a new node never takes a removed master's address, and the last node stays", async () => {
    const tab = await openGroup("replicas");
    await tab.type("SET tea oolong");
    await pass(tab, 0.5);
    await tab.act({ type: "removeNode", node: "n1" }, { type: "addNode", role: "replica" });
    await pass(tab, 3);
    expect(roles(tab)).toEqual(["n2 replica", "n3 replica", "n4 replica"]);
    for (const node of ["n4", "n3", "n2"]) await tab.act({ type: "removeNode", node });
    expect(await on(tab, "n2", "GET tea")).toBe("oolong");
  });

  test("a flush takes one undo point, though every replica repeats it", async () => {
    const tab = await openGroup("replicas");
    await tab.type("SET tea oolong");
    await tab.type("FLUSHALL");
    await pass(tab, 0.5);
    expect(tab.storage.undo).toMatchObject([{ reason: "flushall", keys: 1 }]);
    await undo(tab);
    expect(await on(tab, "n2", "GET tea")).toBe("oolong");
  });

  test("Reset founds it anew, a download has every disk, and an import is refused", async () => {
    const tab = await openGroup("replicas");
    await tab.type("SET tea oolong");
    await tab.act({ type: "addNode", role: "replica" });
    await kill(tab, "n2");
    const paths = [...(await tab.lab.sandboxFiles()).keys()];
    expect(paths).toEqual(expect.arrayContaining(["n1/dump.rdb", "n2/redis.conf", "n4/dump.rdb"]));
    await expect(tab.manage({ type: "import", rdb: new Uint8Array() })).rejects.toThrow(
      "one server",
    );
    await tab.manage({ type: "reset" });
    expect([roles(tab).length, await tab.type("DBSIZE")]).toEqual([3, "(integer) 0"]);
    await undo(tab);
    expect([roles(tab).length, await tab.type("DBSIZE")]).toEqual([4, "(integer) 1"]);
  });

  test("a replica's old snapshot is not taken for the history that begins at a reload", async () => {
    const tab = await openGroup("replicas");
    await on(tab, "n3", "CONFIG SET appendonly no");
    await on(tab, "n1", "SET tea oolong");
    expect(await on(await reloaded(tab, "replicas"), "n3", "GET tea")).toBe("oolong");
  });

  test("the status names a node whose AOF is off", async () => {
    const tab = await openGroup("replicas");
    await on(tab, "n3", "CONFIG SET appendonly no");
    expect(tab.storage).toMatchObject({ persistence: "snapshots", node: "n3" });
  });
});

test("a Sentinel failover outlasts a reload, and an added Sentinel is found", async () => {
  const tab = await openGroup("sentinel");
  await tab.type("SET tea oolong");
  await pass(tab, 1);
  await kill(tab, "n1");
  await pass(tab, 8);
  const whereIsMaster = "SENTINEL GET-MASTER-ADDR-BY-NAME mymaster";
  const address = await on(tab, "s2", whereIsMaster);
  expect(address).toMatch(/10\.0\.0\.[23]/);
  expect(tab.storage.undo).toEqual([]);
  await tab.act({ type: "addNode", role: "sentinel" });

  const later = await reloaded(tab, "sentinel");
  expect(await later.type("APPEND tea !")).toBe("(integer) 7");
  await pass(later, 15);
  expect(await on(later, "s4", whereIsMaster)).toBe(address);
  expect(await on(later, "s1", "SENTINEL CKQUORUM mymaster")).toContain("4 usable");
  expect(await on(later, "n1", "ROLE")).toContain("slave");
  expect(await later.type("GET tea")).toBe("oolong!");
});

test("a cluster meets added nodes, forgets removed ones, and keeps those with slots", async () => {
  const tab = await openGroup("cluster");
  await tab.act({ type: "addNode", role: "master" }, { type: "addNode", role: "replica" });
  await pass(tab, 5);
  expect(roles(tab).slice(6)).toEqual(["n7 master", "n8 replica"]);
  expect(tab.frame.worlds[0].nodes[0].mustStay).toBe("slots");
  for (const node of ["n1", "n4", "n7"]) await tab.act({ type: "removeNode", node });
  await pass(tab, 1);
  const later = await reloaded(tab, "cluster");
  expect(roles(later)).toHaveLength(6);
  for (const node of ["n1", "n8"]) {
    expect(await on(later, node, "CLUSTER INFO")).toMatch(/state:ok[^]*known_nodes:6/);
  }
});

test("a node that is added after a reload does not draw the id of one added before it", async () => {
  const tab = await openGroup("cluster");
  await tab.act({ type: "addNode", role: "master" }, { type: "removeNode", node: "n4" });
  const later = await reloaded(tab, "cluster");
  await later.act({ type: "addNode", role: "master" });
  expect(await on(later, "n4", "CLUSTER MYID")).not.toBe(await on(later, "n7", "CLUSTER MYID"));
});
