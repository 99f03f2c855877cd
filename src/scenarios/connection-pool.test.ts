import { describe, expect, test } from "vitest";
import { LabDriver } from "../../test/support/lab-driver";
import { play, SEEDS } from "../../test/support/play";
import { MILLISECOND } from "../common/time";

const limits = (size) => ({ maxTotal: size, maxIdle: size, minIdle: size });
const FEW_KEYS = { keys: 1000 };
const LIGHT = { ...FEW_KEYS, rate: 8000, ...limits(16) };

describe.each(SEEDS)("seed %i", (seed) => {
  const run = (variant, knobs) => play("connection-pool", variant, seed, knobs);

  test("50,000 a second at 1 ms need about 50 connections", async () => {
    const sized = await run("sized");
    expect(sized.opsPerSec).toBeGreaterThan(3 * (await run("undersized")).opsPerSec);
    expect(sized.failures).toBe(0);
    expect((await run("sized", { ...FEW_KEYS, ...limits(45) })).failures).toBeGreaterThan(300);
    expect((await run("sized", { ...FEW_KEYS, ...limits(55) })).meanWaitMs).toBeLessThan(0.2);
  });

  test("no pool cures a blocked server", async () => {
    const usual = await run("blocked-server");
    const huge = await run("blocked-server", limits(256));
    expect(usual.maxLatencyMs).toBeGreaterThan(15);
    expect(huge.maxLatencyMs).toBeGreaterThan(0.95 * usual.maxLatencyMs);
    expect(huge.failures).toBeGreaterThan(0.8 * usual.failures);
    expect(usual.failures).toBeGreaterThan(300);
  });
});

const run = (variant, knobs) => play("connection-pool", variant, 1, { ...LIGHT, ...knobs });

test("a cold pool's first users pay for each trip of the handshake, and for the greeting", async () => {
  expect((await run("sized", limits(64))).maxLatencyMs).toBeCloseTo(1, 0);
  for (const handshake of [1, 3]) {
    const { maxLatencyMs } = await run("cold", { handshake, ...limits(64) });
    expect(maxLatencyMs).toBeCloseTo(handshake + 2, 0);
  }
});

test("a connection that comes back beyond maxIdle is closed", async () => {
  expect((await run("sized")).connectionsOpened).toBe(16);
  expect((await run("sized", { maxIdle: 2 })).connectionsOpened).toBeGreaterThan(80);
});

test("the engine refuses what nodes × maxTotal asks beyond maxclients", async () => {
  const crowded = await run("sized", { nodes: 4, maxclients: 48 });
  expect(crowded.connectionsOpened).toBe(48);
  expect(crowded.connectionsRefused).toBeGreaterThanOrEqual(crowded.failures + 16);
  expect(crowded.failures / (crowded.failures + crowded.requests)).toBeCloseTo(1 / 4, 1);
  expect((await run("sized", { nodes: 4, maxclients: 48, ...limits(12) })).failures).toBe(0);
});

test("maxWait bounds the wait", async () => {
  const { maxLatencyMs, failures } = await run("undersized", { rate: 20_000, maxWait: 5 });
  expect(maxLatencyMs).toBeLessThan(6.5);
  expect(failures).toBeGreaterThan(2000);
});

async function open(variant, knobs) {
  const setup = { scenario: "connection-pool", variants: [variant], knobs: { ...LIGHT, ...knobs } };
  const page = await LabDriver.open(setup);
  await page.act({ type: "watch", views: { pool: {} } });
  const viewAt = async (ms) => {
    await page.act({ type: "seek", time: ms * MILLISECOND });
    return page.frame.worlds[0].views.pool;
  };
  return { page, viewAt };
}

test("only the evictor brings a pool to minIdle, from below and from above", async () => {
  const clientsAt = async (variant, knobs, ms) =>
    (await (await open(variant, knobs)).viewAt(ms)).server.clients;
  expect(await clientsAt("cold", { rate: 0 }, 150)).toBe(0);
  expect(await clientsAt("cold", { rate: 0, evictEvery: 100 }, 150)).toBe(16);
  const grown = { rate: 8000, maxTotal: 64, maxIdle: 64, minIdle: 0 };
  expect(await clientsAt("cold", { ...grown, evictEvery: 100, idleLimit: 50 }, 110)).toBeLessThan(
    (await clientsAt("cold", grown, 110)) - 5,
  );
});

test("the view names the slow command, and every borrowed connection is stuck behind it", async () => {
  const { viewAt } = await open("blocked-server", { keys: 100_000 });
  const calm = await viewAt(70);
  expect(calm.law.needed).toBeCloseTo(8, 0);
  const { server, nodes, crowds } = await viewAt(98);
  expect(server.slowCommand).toBe("KEYS *:777");
  expect(nodes[0].progress).toEqual(Array(16).fill(1));
  expect(crowds.map(({ count }) => count)).toEqual([16, nodes[0].waiting]);
});

test.each([
  "SHUTDOWN NOSAVE",
  "CLIENT PAUSE 60000",
  "ACL SETUSER default -get",
  "DEBUG SLEEP 0.15",
])("after %s requests fail, and the run goes on", async (line) => {
  const { page, viewAt } = await open("sized");
  await viewAt(30);
  await page.type(line);
  await page.act({ type: "seek", time: page.transport.end });
  expect(page.frame.worlds[0].summary.metrics.failures).toBeGreaterThan(500);
});

test("connections that the console kills are replaced", async () => {
  const { page, viewAt } = await open("sized");
  await viewAt(30);
  await page.type("CLIENT KILL TYPE normal");
  await page.act({ type: "seek", time: page.transport.end });
  const { connectionsOpened, failures } = page.frame.worlds[0].summary.metrics;
  expect(connectionsOpened).toBeGreaterThan(24);
  expect(failures).toBeLessThanOrEqual(16);
});
