import { expect, test } from "vitest";
import { LabDriver } from "../../test/support/lab-driver";
import { TAB_IS_FULL } from "../common/sandboxes";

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

test("a sandbox does not open while the others fill the tab, and they keep their data", async () => {
  const tab = new LabDriver();
  for (const scenario of ["sandbox", "sandbox-replicas"]) {
    await tab.open({ scenario });
    await tab.wait(200);
    await tab.type("CONFIG SET appendonly no");
    for (const { name } of tab.frame.worlds[0].nodes.slice(1)) {
      await tab.act({ type: "removeNode", node: name });
    }
    for (let key = 0; key < 3; key++) await tab.type(`SETRANGE k${key} 60000000 x`);
  }
  await expect(tab.open({ scenario: "sandbox-cluster" })).rejects.toThrow(TAB_IS_FULL);

  await tab.open({ scenario: "sandbox" });
  expect(await tab.type("DEL k0 k1 k2")).toBe("(integer) 3");
  await tab.open({ scenario: "sandbox-cluster" });
  expect(tab.frame.worlds[0].nodes).toHaveLength(6);
});
