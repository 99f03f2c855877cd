import { expect, test } from "vitest";
import { openTab, reload, useFreshProfiles } from "../../test/support/stored-sandbox";

useFreshProfiles();

test("users outlive a reload, as settings do, and a deleted one stays deleted", async () => {
  const tab = await openTab();
  await tab.type("ACL SETUSER ada on >secret ~cache:* +get +acl|whoami");
  await tab.type("ACL SETUSER bob on nopass");
  await tab.type("ACL DELUSER bob");
  const again = await reload(tab);
  expect(await again.type("AUTH bob x")).toMatch(/WRONGPASS/);
  expect(await again.type("AUTH ada secret")).toBe("OK");
  expect(await again.type("GET other")).toMatch(/NOPERM/);
});

test.each(["off", "-@all", "resetkeys >forgotten"])(
  "with the default user set to %s, data is kept, and default settings are the way back in",
  async (rules) => {
    const tab = await openTab();
    for (const line of ["RPUSH l 1", "SET w1 v", "SORT l GET w* STORE out"]) await tab.type(line);
    await tab.type(`ACL SETUSER default ${rules}`);
    const locked = await reload(tab);
    expect(await locked.type("LINDEX out 0")).toMatch(/NOAUTH|NOPERM/);
    await locked.act({ type: "restartWithDefaults", side: 0 });
    expect(await locked.type("LINDEX out 0")).toBe("v");
    expect(await (await reload(locked)).type("LINDEX out 0")).toBe("v");
  },
);

test("a reset and its undo work while every console is locked out", async () => {
  const tab = await openTab();
  await tab.type("SET k v");
  await tab.type("ACL SETUSER admin on >secret ~* +@all");
  await tab.type("ACL SETUSER default off -@all");
  await tab.manage({ type: "reset" });
  expect(await tab.type("GET k")).toMatch(/NOAUTH/);
  await tab.manage({ type: "undo", takenMs: tab.storage.undo[0].takenMs });
  await tab.type("AUTH admin secret");
  expect(await tab.type("GET k")).toBe("v");
});

test("an invalidation reaches a console apart from its replies", async () => {
  const tab = await openTab();
  for (const line of ["HELLO 3", "CLIENT TRACKING ON", "GET k"]) await tab.type(line);
  await tab.type("SET k v", 2);
  await tab.wait(50);
  expect(tab.last(1)).toMatchObject({ kind: "push", invalidated: 1 });
  expect(await tab.type("GET k")).toBe("v");
  await tab.type("FLUSHALL", 2);
  await tab.wait(50);
  expect(tab.last(1)).toMatchObject({ kind: "push", invalidated: "all" });
});
