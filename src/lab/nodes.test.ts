import { expect, test } from "vitest";
import { LabDriver } from "../../test/support/lab-driver";
import { toArgv } from "../../test/support/steps";
import { loadScenario } from "../scenarios/registry";
import { World } from "./world";

const CONSOLE = { console: 1, side: 0 };

async function open(topology) {
  const page = await LabDriver.open({ scenario: `sandbox-${topology}` });
  await page.wait(2600);
  await page.act({ type: "pause" });
  return page;
}

const connect = (page, target) => page.act({ type: "connect", target, ...CONSOLE });
const strike = (page, kind, node) => page.act({ type: "fault", fault: { kind, node } });
const hops = (page) => page.events.filter(({ kind }) => kind === "redirected");
const world = (page) => page.frame.worlds[0];

test.each(["n2", "n2:6379", "10.0.0.2", "10.0.0.2:6379"])(
  "a console connects to %s",
  async (to) => {
    const page = await open("replicas");
    await connect(page, to);
    expect(page.last(1).state).toMatchObject({ mode: "ready", node: { name: "n2" } });
    expect(await page.type("SET tea green")).toContain("READONLY");
  },
);

test("an unknown node is refused with the choices, and the console stays", async () => {
  const page = await open("replicas");
  await connect(page, "n2");
  await connect(page, "10.0.0.1:7000");
  expect(page.last(1)).toMatchObject({ kind: "noSuchNode", state: { node: { name: "n2" } } });
  expect(page.last(1).nodes).toContain("n1 (10.0.0.1:6379)");
});

test("a paused node is reported, and answers when it is resumed", async () => {
  const page = await open("replicas");
  await strike(page, "pause", "n1");
  await page.type("INCR n");
  expect(page.last(1)).toMatchObject({ kind: "stalled", state: { mode: "waiting" } });
  await page.act({ type: "stepForward" });
  await strike(page, "resume", "n1");
  expect(page.printed(1)).toBe("(integer) 1");
});

test.each(["kill", "power"])("after a %s a console is told at once", async (kind) => {
  const page = await open("replicas");
  await page.type("PING");
  await strike(page, kind, "n1");
  expect(page.last(1).kind).toBe("closed");
  await page.type("PING");
  expect(page.last(1).kind).toBe("refused");
  await page.act({ type: "startServer", side: 0 });
  expect(await page.type("PING")).toBe("PONG");
});

test("MOVED is followed, unless that is turned off or would leave a transaction", async () => {
  const page = await open("cluster");
  expect(await page.type("SET foo 1")).toBe("OK");
  expect(hops(page)).toMatchObject([{ slot: 12182, address: "10.0.0.3:6379", asking: false }]);
  await page.act({ type: "command", argv: toArgv("GET bar"), direct: true, ...CONSOLE });
  expect(page.printed(1)).toContain("MOVED 5061 10.0.0.1:6379");
  await page.type("MULTI");
  expect(await page.type("SET bar 1")).toContain("MOVED");
  expect(await page.type("EXEC")).toContain("EXECABORT");
  expect(hops(page)).toHaveLength(1);
});

test("ASK is followed with ASKING, and nodes that disagree do not loop for ever", async () => {
  const page = await open("cluster");
  const source = await page.type("CLUSTER MYID");
  await connect(page, "n2");
  const target = await page.type("CLUSTER MYID");
  await connect(page, "n1");
  await page.type(`CLUSTER SETSLOT 5061 MIGRATING ${target}`);
  expect(await page.type("SET bar 1")).toMatch(/MOVED|ASK/);
  await connect(page, "n2");
  await page.type(`CLUSTER SETSLOT 5061 IMPORTING ${source}`);
  expect(await page.type("SET bar 1")).toBe("OK");
  expect(hops(page).slice(-2)).toMatchObject([{ asking: false }, { asking: true }]);
  expect(
    world(page)
      .nodes.map(({ keys }) => keys)
      .slice(0, 2),
  ).toEqual([0, 1]);
});

test("views and steps follow the node in focus, also one that was added", async () => {
  const page = await open("replicas");
  await page.act({ type: "addNode", role: "replica" }, { type: "play" });
  await page.wait(1500);
  await page.act({ type: "watch", views: { log: {} } }, { type: "focusNode", node: "n4" });
  expect(world(page).views.log.lines.join()).toContain("Connecting to MASTER");
  const places = [];
  for (let step = 0; step < 80; step++) {
    await page.act({ type: "stepForward" });
    places.push([page.transport.now, world(page).iteration]);
  }
  for (const place of places.toReversed().slice(1)) {
    await page.act({ type: "stepBack" });
    expect([page.transport.now, world(page).iteration]).toEqual(place);
  }
  await page.act({ type: "seek", time: 1e9 });
  expect(world(page).node).toBe("n1");
});

test("the step buttons still move time when the node in focus is dead", async () => {
  const page = await open("replicas");
  await strike(page, "kill", "n1");
  const { now } = page.transport;
  await page.act({ type: "stepForward" });
  expect(page.transport.now).toBeGreaterThan(now);
});

test("faults are marked, a fork forgets them, and another lab rebuilds the run", async () => {
  const page = await open("replicas");
  await page.act({ type: "addNode", role: "replica" });
  await strike(page, "kill", "n2");
  await strike(page, "kill", "nobody");
  await connect(page, "n3");
  const info = await page.type("INFO replication");
  expect(page.transport.marks[0]).toMatchObject({ kind: "fault", fault: { node: "n2" } });

  const other = new LabDriver();
  await other.settle((await other.lab.restore(page.journal, page.transport.now)).update);
  await other.act({ type: "pause" });
  expect(world(other).nodes).toEqual(world(page).nodes);
  expect(await other.type("INFO replication")).toContain(/master_replid:\w+/.exec(info)[0]);

  await page.act({ type: "seek", time: 1e9 });
  await strike(page, "pause", "n3");
  expect(world(page).nodes.map(({ state }) => state)).toEqual(["up", "up", "paused"]);
  expect(page.transport.branch).toBe("scratch");
});

test("a moment is found on the step of any node", async () => {
  const replicas = await loadScenario("sandbox-replicas");
  const moments = {
    synced: (_, node) => node.name === "n3" && node.server.replication.master.client,
  };
  const scenario = { ...replicas, start: (stage) => ({ ...replicas.start(stage), moments }) };
  const setup = { scenario: "test", variants: ["default"], seed: 1, knobs: {} };
  const run = new World(scenario, { setup, epochMs: 1e12, inputs: [] }, 0);
  while (run.nextAt < 2e9) run.runNext();
  expect(run.moments.found).toMatchObject([{ id: "synced" }]);
});

test("a sandbox takes no more than 30 nodes", async () => {
  const page = await LabDriver.open({ scenario: "sandbox-replicas" });
  await page.act({ type: "pause" }, ...Array(30).fill({ type: "addNode", role: "replica" }));
  expect(world(page).nodes).toHaveLength(30);
});
