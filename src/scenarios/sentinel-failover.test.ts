import { describe, expect, test } from "vitest";
import { SEEDS } from "../../test/support/play";
import { spawn } from "../actors/actor";
import { tell } from "../actors/replication/operator";
import { SECOND } from "../common/time";
import { completeSetup } from "../lab/setup";
import { sentinelView } from "../lab/views/sentinel";
import { Production } from "./production";
import { scenario } from "./sentinel-failover";

const EPOCH_MS = 1_800_000_000_000;
const END = 25.5;

/** The fault comes at 3.5 s, and is repaired at 11.5 s. */
function start(variant, seed = 1, changed = {}) {
  const { knobs } = completeSetup(scenario, { scenario: "sentinel-failover", knobs: changed });
  const { sim, cast } = new Production(scenario, { variant, seed, knobs, epochMs: EPOCH_MS });
  const { network } = sim;
  function until(seconds) {
    const now = seconds * SECOND;
    sim.scheduler.runUntil(now);
    const source = { network, now, duration: now, wallMs: EPOCH_MS + seconds * 1000, ...cast };
    return { ...cast.metrics(), ...sentinelView(source) };
  }
  return { until, type: (node, line) => spawn(tell(network.node(node), ...line.split(" "))) };
}

const servers = ({ clients }) => clients.map(({ servedBy }) => servedBy);

describe.each(SEEDS)("seed %i", (seed) => {
  test("after a crash the replica that is ahead takes over, and the clients follow", () => {
    const { until } = start("master-crash", seed);
    expect(until(5).watchers.map(({ state }) => state)).toEqual(["silent", "silent", "silent"]);
    const end = until(END);
    expect(end).toMatchObject({ failovers: 1, heir: "r2", suspectIs: "replica", lostWrites: 0 });
    expect(end.ranking[0].offset).toBeGreaterThan(end.ranking[1].offset);
    expect(end.watchers.filter(({ votedFor }) => votedFor === end.leader).length).toBeGreaterThan(
      1,
    );
    expect(servers(end)).toEqual(["r2", "r2"]);
    expect(end.times.promoted - end.times.odown).toBeLessThan(1.5 * SECOND);
  });

  test("a better priority promotes the replica that is behind, and loses writes", () => {
    const { heir, lostWrites } = start("master-crash", seed, { priority: 10 }).until(END);
    expect(heir).toBe("r1");
    expect(lostWrites).toBeGreaterThan(10);
  });

  test("min-replicas bounds what a split brain loses, by refusing writes", () => {
    const split = start("split-brain", seed);
    expect(servers(split.until(11))).toEqual(["m1", "r2"]);
    const [open, guarded] = [split.until(END), start("min-replicas", seed).until(END)];
    expect(open.lostWrites).toBeGreaterThan(3 * guarded.lostWrites);
    expect(guarded.lostWrites).toBeGreaterThan(0);
    expect(guarded.failedWrites).toBeGreaterThan(open.failedWrites);
    expect(servers(open)).toEqual(["r2", "r2"]);
  });

  test.each([2, 1])("one Sentinel of three replaces nobody, with a quorum of %i", (quorum) => {
    const { until } = start("no-quorum", seed, { quorum });
    const { times } = until(11);
    expect([times.sdown > 0, times.odown > 0]).toEqual([true, quorum === 1]);
    const end = until(15);
    expect(end).toMatchObject({ failovers: 0, acquitted: true });
    expect(servers(end)).toEqual(["m1", "m1"]);
  });
});

test("clients follow a failover that was typed, while the old master still answers", () => {
  const { until, type } = start("split-brain", 1, { outage: 1, stall: 0, downAfter: 5000 });
  until(6);
  type("s2", "SENTINEL FAILOVER mymaster");
  const view = until(10);
  expect(view).toMatchObject({ leader: "s2", suspectIs: "master", failovers: 1 });
  expect(servers(view)).toEqual([view.heir, view.heir]);
});

test.each([
  ["s1", "SENTINEL REMOVE mymaster"],
  ["s1", "SENTINEL RESET *"],
  ["s1", "SHUTDOWN"],
  ["s1", "CLIENT KILL TYPE pubsub"],
  ["m1", "CONFIG SET requirepass secret"],
])("the other Sentinels carry on after %s is told %s", (node, line) => {
  const { until, type } = start("master-crash");
  until(2.5);
  type(node, line);
  expect(servers(until(11))).toEqual(["r2", "r2"]);
});
