import { ask, button, visit } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

const figure = (page) => page.getByRole("figure", { name: "I/O threads" });
const caption = (page) => page.getByRole("tabpanel", { name: "I/O threads" }).getByRole("status");
const lane = (page, name) => figure(page).getByRole("group", { name, exact: true });

async function stepUntil(page, sentence) {
  await expect(async () => {
    await button(page, "Step forward").click();
    await expect(caption(page)).toContainText(sentence, { timeout: 50 });
  }).toPass({ intervals: [0] });
}

test("stepping shows parallel reads, the barrier, serial execution and parallel writes", async ({
  page,
}) => {
  await visit(page, "scenario/io-threads?t=1500000");
  await stepUntil(page, "Every thread has finished reading");
  await expect(lane(page, "I/O thread 3").locator("[data-activity=read]").first()).toBeVisible();
  await expect(lane(page, "main thread")).toContainText("next: c");
  await expect(figure(page).locator("[data-activity=execute]")).toHaveCount(0);

  await stepUntil(page, /I\/O thread 1 writes/);
  await expect(lane(page, "main thread").locator("[data-activity=execute]").first()).toBeVisible();
  await expect(
    figure(page).locator("[data-lane]:not([data-lane='0']) [data-activity=execute]"),
  ).toHaveCount(0);

  await lane(page, "I/O thread 2")
    .getByRole("button", { name: /^read c/ })
    .first()
    .click();
  await expectAccessible(page, "figure");
  await button(page, "Go to this step").click();
  await expect(caption(page)).toContainText(/I\/O thread \d reads/);
});

test("light load parks the threads, and the lanes say why", async ({ page }) => {
  await visit(page, "scenario/io-threads?clients=2&t=300000");
  await stepUntil(page, "beforeSleep writes");
  await expect(figure(page)).toContainText(/parked: pending replies [12] < 2 × 4 threads/);
});

test("threads beyond the cores wait for one", async ({ page }) => {
  await visit(page, "scenario/io-threads?threads=16&cores=8&clients=500&t=30000000");
  await expect(figure(page).locator("[data-lane]")).toHaveCount(16);
  await page.keyboard.press("]");
  await page.keyboard.press("]");
  await button(page, "Play").click();
  await expect(lane(page, "I/O thread 8").locator("[data-wait=noCore]").first()).toBeVisible();
  await expect(lane(page, "I/O thread 7").locator("[data-wait=noCore]")).toHaveCount(0);
});

test("at speed, two variants are compared by a whole turn each", async ({ page }) => {
  await visit(
    page,
    "scenario/io-threads?variant=single&beside=reads-and-writes&clients=200&t=5000000",
  );
  await expect(async () => {
    await page.keyboard.press("]");
    await expect(page.getByRole("button", { name: /^Speed/ })).toContainText("1 s = 5 ms", {
      timeout: 200,
    });
  }).toPass({ intervals: [0] });
  await button(page, "Play").click();
  await expect(caption(page)).toContainText(
    /One thread: .* µs a command.* writes: .* µs a command/,
  );
  await expect(figure(page).first().locator("[data-lane]")).toHaveCount(1);
  await expect(figure(page).last().getByRole("button", { name: "barrier" })).toHaveCount(2);
});

test("the sandbox draws the turn of a typed command on its one thread", async ({ page }) => {
  await visit(page, "sandbox?panel=threads");
  await ask(page, "INCR visits", "(integer) 1");
  await expect(caption(page)).toContainText("Your command's turn took");
  await lane(page, "main thread")
    .getByRole("button", { name: /^write c/ })
    .click();
  await expect(page.getByRole("dialog")).toContainText(":1\\r\\n");
});
