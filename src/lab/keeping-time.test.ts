import { expect, test } from "vitest";
import { LabDriver } from "../../test/support/lab-driver";

async function resting(scenario: string) {
  const page = await LabDriver.open({ scenario });
  await page.act({ type: "keepTime" }, { type: "watch", views: { agenda: {} } });
  return page;
}

const agendaOf = (page: LabDriver) => page.frame.worlds[0].views.agenda;

test.each([
  ["plain", 3600],
  ["plain-sentinel", 20],
])("%s has the right time after a rest of %i s, and nothing has failed", async (id, seconds) => {
  const page = await resting(id);
  const roles = page.frame.worlds[0].nodes.map(({ role }) => role);
  await page.type(`SET k v EX ${seconds + 10}`);
  page.realMs += seconds * 1000;
  expect(await page.type("TTL k")).toBe("(integer) 10");
  expect(page.frame.worlds[0].nodes.map(({ role }) => role)).toEqual(roles);
});

test("the agenda has the next expiry and timeout, and knows of a node that is down", async () => {
  const page = await resting("plain-replicas");
  expect(agendaOf(page)).toEqual({ expiryMs: Infinity, timeoutMs: Infinity, troubled: false });
  await page.type("SET later v EX 90");
  await page.type("SET sooner v EX 30");
  await page.type("BLPOP jobs 5");
  const { name } = page.frame.worlds[0].nodes[1];
  await page.act({ type: "fault", fault: { kind: "kill", node: name } });
  const { expiryMs, timeoutMs, troubled } = agendaOf(page);
  expect([Math.round(expiryMs / 1000), Math.round(timeoutMs / 1000), troubled]).toEqual([
    30,
    5,
    true,
  ]);
});
