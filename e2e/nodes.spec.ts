import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { ask, button, transcript, type, visit } from "./shell-page";
import { expect, SITE_FOLDER, test } from "./support/test";

const focusChip = (page, node) =>
  page
    .getByRole("group", { name: "The node that this panel shows" })
    .getByRole("button", { name: new RegExp(`^${node}`) });
const stopped = (page) => page.getByRole("region", { name: "The server has stopped" });

test("topologies keep their own data, and a cluster's code waits until one is opened", async ({
  page,
  context,
}) => {
  const scripts = new Set<string>();
  context.on("request", (request) => scripts.add(/assets\/.*\.js$/.exec(request.url())?.[0] ?? ""));
  const hasLoaded = (text) =>
    [...scripts].some((file) => file && readFileSync(join(SITE_FOLDER, file)).includes(text));
  await visit(page, "sandbox");
  await ask(page, "SET tea single", "OK");
  await button(page, "Replicas").click();
  await expect(page).toHaveURL(/#\/sandbox\?topology=replicas$/);
  await expect(page.getByLabel("Node of client 1")).toHaveValue("n1");
  await ask(page, "SET tea copied", "OK");
  expect([hasLoaded("No cluster configuration found"), hasLoaded("Sentinel ID is")]).toEqual([
    false,
    false,
  ]);

  await button(page, "Cluster").click();
  await expect(page.getByRole("switch", { name: "Follow redirects" })).toBeVisible();
  expect(hasLoaded("No cluster configuration found")).toBe(true);
  await expect(() =>
    ask(page, "CLUSTER INFO", "cluster_state:").then(() =>
      expect(transcript(page)).toContainText("cluster_state:ok", { timeout: 300 }),
    ),
  ).toPass();
  await ask(page, "GET foo", "-> Redirected to slot [12182] located at 10.0.0.3:6379");
  await ask(page, "PING", "PONG");
  await expect(transcript(page)).toContainText("10.0.0.3:6379> PING");
  await page.getByRole("switch", { name: "Follow redirects" }).click();
  await ask(page, "GET bar", "MOVED 5061");

  await page.goBack();
  await page.reload();
  await ask(page, "GET tea", '"copied"');
  await button(page, "One server").click();
  await expect(page.getByLabel("Node of client 1")).toBeHidden();
  await ask(page, "GET tea", '"single"');
});

test("the focus is in the address, and a dead node covers only its own panels", async ({
  page,
}) => {
  await visit(page, "sandbox?topology=replicas&panel=log");
  await focusChip(page, "n2").click();
  await expect(page).toHaveURL(/node=n2/);
  await page.reload();
  await expect(page.getByRole("tabpanel")).toContainText("Connecting to MASTER");
  // Until then, Redis refuses to shut down.
  await expect(page.getByRole("tabpanel")).toContainText("AOF rewrite finished successfully");

  await page.getByLabel("Node of client 1").selectOption("n2");
  await type(page, "SHUTDOWN");
  await expect(stopped(page)).toBeVisible();
  await ask(page, "PING", "n2 is not running");
  await page.getByRole("tab", { name: "Topology" }).click();
  await expect(stopped(page)).toBeHidden();
  await page.getByRole("tab", { name: "Keys" }).click();
  await button(page, "Start server").click();
  await expect(page.locator('[data-mark="fault"]')).toHaveCount(1);
  await ask(page, "ROLE", "slave");
});

test("a node is added, removed and brought back, and every disk downloads", async ({ page }) => {
  await visit(page, "sandbox?topology=sentinel&panel=keys");
  await ask(page, "SET tea oolong", "OK");
  await button(page, "Nodes").click();
  await button(page, "Add a replica").click();
  await expect(focusChip(page, "n4")).toContainText("1 key");
  await button(page, "Remove n4…").click();
  await button(page, "Remove n4").click();
  await expect(focusChip(page, "n4")).toBeHidden();
  await page.keyboard.press("Escape");
  await button(page, "Undo removal").click();
  await expect(focusChip(page, "n4")).toContainText("1 key");

  const download = page.waitForEvent("download");
  await button(page, "Download").click();
  const paths = Object.keys(unzipSync(readFileSync(await (await download).path())));
  expect(paths).toEqual(expect.arrayContaining(["n4/dump.rdb", "s3/redis.conf"]));
  await button(page, "Open").click();
  await expect(page.getByRole("dialog", { name: "Open" })).toContainText("one server");
});
