import { expect, test } from "vitest";
import { Group } from "../../../test/support/group";
import { RedisClient } from "../../actors/redis-client";
import { WriteLedger } from "../../actors/writes/write-ledger";
import { MILLISECOND, SECOND } from "../../common/time";
import { startCluster } from "../../sim/network/cluster";
import { startSentinelGroup } from "../../sim/network/sentinel";
import { topologyView } from "./topology";

const TRAVEL = 700 * MILLISECOND;

function look({ sim, now }, params = {}, exhibits = []) {
  const source = { network: sim.network, now, side: 0, duration: 20 * SECOND, exhibits };
  return topologyView(source, { travel: TRAVEL, side: 0, ...params });
}

const machine = (view, name) => view.machines.find((each) => each.name === name);
const read = (group, { id }) =>
  look(group, { message: id }).letter.lines.map(({ name, value }) =>
    name ? `${name} ${value}` : value,
  );

function pair() {
  const group = new Group();
  const config = { "repl-diskless-sync-delay": 0 };
  const master = group.add("m", { config });
  group.add("r", { config: { ...config, replicaof: [master.ip, "6379"] } });
  const app = new RedisClient(master, group.sim.network.place("app"));
  return { group, master, app };
}

test("a full sync's messages are named, and each can be read", () => {
  const { group } = pair();
  group.run(300 * MILLISECOND);
  const { dots } = look(group);
  const named = (text) => dots.find((dot) => dot.text === text);
  expect(named("PSYNC")).toMatchObject({ from: "r", to: "m", notable: true });
  expect(read(group, named("PSYNC"))).toEqual(["PSYNC ? -1"]);
  const [answer, snapshot] = read(group, named("FULLRESYNC + RDB"));
  expect(answer).toMatch(/^FULLRESYNC [\da-f]{40} 0$/);
  expect(snapshot).toContain("REDIS0010\\xfa");
});

test("a client's bytes stay text, and an error is marked", () => {
  const { group, app } = pair();
  group.callThrough(app, ["SET", "a b", "\x1b[2J\xff"]);
  const [request] = look(group, { machine: "app" }).talks;
  expect(read(group, request)).toEqual(['SET "a b" "\\x1b[2J\\xff"']);
  group.callThrough(app, ["LPUSH", "a b", "x"]);
  expect(look(group, { machine: "app" }).talks[1]).toMatchObject({
    text: "WRONGTYPE",
    error: true,
  });
});

test("a cut shows as lag and stalled messages, and a promotion as stranded writes", () => {
  const { group, master, app } = pair();
  const ledger = new WriteLedger(group.sim);
  group.run(2 * SECOND);
  group.fault({ kind: "partition", a: ["r"] });
  for (let done = 0; done < 3; done++) {
    const write = ledger.nextWrite();
    group.callThrough(app, [...write]);
    ledger.acknowledge(master, write[1], write[2]);
  }
  group.run(SECOND);
  const cut = look(group);
  expect(machine(cut, "r").follows.lag).toBe(master.server.replication.offset);
  expect(cut.dots.filter(({ to, fate }) => to === "r" && fate === "stalled")).toHaveLength(3);
  expect(cut.remedies).toEqual([{ kind: "heal" }]);

  group.call("r", "REPLICAOF", "NO", "ONE");
  group.run(SECOND);
  const split = look(group, {}, [ledger]);
  expect(machine(split, "m").successor).toBe("r");
  expect(split.ledger.casualties).toMatchObject([
    { verdict: "stranded", node: "m", count: 3, firstKey: "order:0", lastKey: "order:2" },
  ]);
  expect(split.ledger.bars.findIndex(({ stranded }) => stranded === 3)).toBe(10);
  expect(split.news.at(-1)).toEqual({ nodes: ["r"], text: "MASTER MODE enabled" });
});

test("a cluster's failover shows as suspicion, bus messages and news, and looking changes nothing", () => {
  const run = (watch) => {
    const group = new Group();
    startCluster(group.sim, { masters: 3, replicas: 1, config: { "cluster-node-timeout": 1000 } });
    group.run(3 * SECOND);
    // So that suspicion lasts long enough to be seen before it is confirmed.
    group.fault({ kind: "delay", a: ["B"], delay: 50 * MILLISECOND });
    group.fault({ kind: "power", node: "A" });
    for (let frame = 0; frame < 200; frame++) {
      group.run(20 * MILLISECOND);
      watch(group);
    }
    return group;
  };
  const [words, letters] = [new Set(), new Map()];
  const watched = run((group) => {
    const view = look(group);
    words.add(machine(view, "A").suspicion?.word);
    for (const dot of view.dots) if (dot.notable) letters.set(dot.text, read(group, dot));
  });
  expect([...words]).toEqual([undefined, "PFAIL", "FAIL"]);
  expect(letters.get("FAIL")).toContain("about A");
  expect(letters.get("AUTH-REQ")).toEqual(
    expect.arrayContaining(["sender A1, replica of A", "slots 0-5460"]),
  );
  const end = look(watched);
  expect(machine(end, "A")).toMatchObject({ condition: "off", successor: "A1" });
  expect(end.news).toContainEqual({ nodes: ["A1"], text: "Failover election won" });
  const unwatched = run(() => undefined);
  const outcome = ({ sim }) => [sim.digest(), sim.scheduler.events, sim.network.messages];
  expect(outcome(watched)).toEqual(outcome(unwatched));
});

test("Sentinels' verdicts show on the master, and their news names nodes", () => {
  const group = new Group();
  startSentinelGroup(group.sim, { downAfterMs: 1000 });
  group.run(4 * SECOND);
  group.fault({ kind: "pause", node: "m1" });
  const [words, news] = [new Set(), new Set()];
  group.until(() => {
    const view = look(group);
    words.add(machine(view, "m1").suspicion?.word);
    for (const { text } of view.news) news.add(text);
    return machine(view, "s1").sentinel.master !== "m1" && [...news].join().includes("+switch");
  });
  expect([...words]).toEqual([undefined, "SDOWN", "ODOWN"]);
  const story = [...news].join("\n");
  for (const line of [
    /^\+odown m1$/m,
    /^\+vote-for-leader s\d 1$/m,
    /^\+promoted-slave r\d$/m,
    /^\+switch-master mymaster m1 r\d$/m,
  ]) {
    expect(story).toMatch(line);
  }
});
