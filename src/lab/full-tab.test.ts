import { expect, test } from "vitest";
import { LabDriver } from "../../test/support/lab-driver";

test("nodes share the tab, and one that is removed gives its room back", async () => {
  const tab = await LabDriver.open({ scenario: "plain-replicas" });
  const vacancies = () => tab.frame.worlds[0].vacancies;
  await tab.wait(200);
  await tab.type("CONFIG SET appendonly no");
  for (const node of ["n2", "n3"]) await tab.act({ type: "fault", fault: { kind: "kill", node } });
  expect(await tab.type("DEBUG POPULATE 700000")).toMatch("666666 keys on each of 3 nodes");

  expect(await tab.type("SETRANGE a 40000000 x")).toBe("(integer) 40000001");
  expect(vacancies()).toContain("replica");
  expect(await tab.type("SETRANGE b 40000000 x")).toBe("(integer) 40000001");
  expect(await tab.type("SETRANGE c 40000000 x")).toMatch("85 MB on each of 3 nodes");
  expect([await tab.type("DBSIZE"), vacancies()]).toEqual(["(integer) 2", []]);

  await tab.act({ type: "removeNode", node: "n3" });
  expect(vacancies()).toContain("replica");
  expect(await tab.type("SETRANGE c 40000000 x")).toBe("(integer) 40000001");
});
