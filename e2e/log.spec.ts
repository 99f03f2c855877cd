import { ask, transcript, type, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

test("the log panel follows the server, and shows what a learner wrote as text", async ({
  page,
}) => {
  await visit(page, "sandbox?panel=log");
  const log = page.getByRole("region", { name: "Server log" });
  await expect(log).toContainText("Ready to accept connections");
  await ask(page, "BGSAVE", "Background saving started");
  await expect(log).toContainText("Background saving terminated with success");
  await ask(page, "DEBUG LOG <b>mine</b>", "OK");
  await expect(log).toContainText("DEBUG LOG: <b>mine</b>");
  await ask(page, "CONFIG SET loglevel verbose", "OK");
  await expect(page.getByRole("tabpanel").getByRole("status")).toContainText("Connections");
  await expectAccessible(page);

  await ask(page, "LATENCY DOCTOR", "The latency monitor is off");
  await expect(transcript(page)).not.toContainText("\\n");
  await type(page, "WAIT 1 0");
  await expect(transcript(page)).toContainText("until enough replicas have answered");
});
