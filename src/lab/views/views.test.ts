import { expect, test } from "vitest";
import { ClusterGroup } from "../../../test/support/cluster";
import { Group } from "../../../test/support/group";
import { MILLISECOND, SECOND } from "../../common/time";
import { startSentinelGroup } from "../../sim/network/sentinel";
import { viewsView } from "./views";

function look({ sim, now }) {
  const wallMs = sim.epochMs + Math.floor(now / MILLISECOND);
  return viewsView({ network: sim.network, now, wallMs });
}

test("a cluster's rows go from silence to FAIL, and the replica's from waiting to won", () => {
  const group = new ClusterGroup();
  const struckAt = group.now / MILLISECOND;
  group.fault({ kind: "kill", node: "A" });
  const row = (name) => look(group).observers.find((each) => each.name === name);
  group.until(() => row("B").opinions[0].silence > 0.5);
  expect(row("B").opinions[0].verdict).toBeUndefined();
  group.until(() => row("A1").ballot?.kind === "waiting");
  expect(row("B")).toMatchObject({ down: true, opinions: { 0: { verdict: "FAIL", epoch: 1 } } });
  group.until(() => row("A1").ballot?.kind === "won");
  expect(row("B").ballot).toEqual({ kind: "voted", epoch: 4, name: "A1" });
  expect(row("A").stretches.at(-1)).toEqual({ standing: "stopped", since: struckAt });
  expect(row("A1").stretches.at(-1).standing).toBe("master");
});

test("Sentinels have rows, and the nodes that they watch only columns", () => {
  const group = new Group();
  startSentinelGroup(group.sim);
  group.run(4 * SECOND);
  group.fault({ kind: "kill", node: "m1" });
  group.until(() => look(group).observers.some(({ ballot }) => ballot?.kind === "won"));
  const { observers, subjects } = look(group);
  const leader = observers.find(({ ballot }) => ballot?.kind === "won");
  expect([observers.length, subjects.length]).toEqual([3, 6]);
  expect(leader.opinions[0]).toMatchObject({ role: "master", verdict: "ODOWN" });
  expect(observers.map(({ ballot }) => ballot?.name)).toContain(leader.name);
  group.run(5 * SECOND);
  for (const { marks } of look(group).observers) {
    expect(marks.find(({ kind }) => kind === "followed").about).toMatch(/^r[12]$/);
  }
});
