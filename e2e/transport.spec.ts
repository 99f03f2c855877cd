import { ask, button, clock, playFlatOut, summary, transcript, type, visit } from "./shell-page";
import { expect, test } from "./support/test";

const timeline = (page) => page.getByRole("slider", { name: "Timeline" });

/** Does something that moves time, and gives the time that it arrives at. */
async function move(page, action) {
  const before = await clock(page).innerText();
  await action();
  await expect(clock(page)).not.toHaveText(before);
  await expect(page.getByRole("progressbar", { includeHidden: true })).toHaveCount(0);
  return clock(page).innerText();
}

test("steps retrace each other, and moments are named", async ({ page }) => {
  await visit(page, "scenario/reactor");
  const controls = page.getByRole("group", { name: "Time controls" });
  await button(page, "Next moment").click();
  await expect(controls).toContainText("A client connects");
  await button(page, "Next moment").click();
  await expect(controls).toContainText("The first command");

  const first = await move(page, () => button(page, "Step forward").click());
  await move(page, () => button(page, "Step forward").click());
  expect(await move(page, () => button(page, "Step back").click())).toBe(first);
});

test("shortcuts move time, except while typing in the console", async ({ page }) => {
  await visit(page, "scenario/io-threads");
  const speed = page.getByRole("button", { name: /^Speed/ });
  await page.keyboard.press("]");
  await expect(speed).toContainText("1 s = 50 µs");
  await move(page, () => page.keyboard.press("Space"));
  await page.keyboard.press("Space");
  await expect(button(page, "Play")).toBeVisible();
  await move(page, () => page.keyboard.press("ArrowRight"));

  await ask(page, "ECHO ]]]", '"]]]"');
  await expect(speed).toContainText("1 s = 50 µs");
  await expect(button(page, "Play")).toBeVisible();
});

test("a run ends on its summary, which can be replayed, reseeded or continued", async ({
  page,
}) => {
  await visit(page, "scenario/io-threads");
  await playFlatOut(page);
  const fingerprint = summary(page).getByText(/digest/);
  const [first, end] = [await fingerprint.innerText(), await clock(page).innerText()];

  const box = await timeline(page).boundingBox();
  await page.mouse.move(box.x + box.width - 8, box.y + 10);
  await page.mouse.down();
  await move(page, () => page.mouse.move(box.x + box.width * 0.6, box.y + 10, { steps: 5 }));
  await page.mouse.up();
  await expect(summary(page)).toBeHidden();
  await button(page, "Play").click();
  await expect(fingerprint).toHaveText(first);

  await button(page, "Replay").click();
  await expect(fingerprint).toHaveText(first);
  await button(page, "New seed").click();
  await expect(page).toHaveURL(/seed=\d+/);
  await expect(fingerprint).not.toContainText(first.split("digest")[1]);

  await button(page, "Continue").click();
  await expect(clock(page)).not.toHaveText(end);
  await expect(summary(page)).toBeHidden();
  await expect(page.getByRole("button", { name: /^Speed/ })).toContainText(/flat out\s*1 s = /);
});

test("a long replay shows progress, and can be cancelled", async ({ page }) => {
  await visit(page, "scenario/io-threads");
  await playFlatOut(page);
  await button(page, "Continue").click();
  // A replay takes about as long as the run did, on any machine.
  await page.waitForTimeout(2500);
  await button(page, "Pause").click();
  await expect(button(page, "Play")).toBeVisible();
  const reached = await clock(page).innerText();

  await button(page, "Step back").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(clock(page)).toHaveText(reached);
});

test("step through holds a command until it is stepped to its reply", async ({ page }) => {
  await visit(page, "sandbox?step=3");
  await button(page, "Send INCR, and stop time").click();
  await expect(page.getByRole("switch", { name: "Step through" })).toBeChecked();
  await expect(button(page, "Play")).toBeVisible();
  await expect(transcript(page)).toContainText("INCR visits");
  await expect(transcript(page)).not.toContainText("(integer) 1");

  await expect(async () => {
    await button(page, "Step forward").click();
    expect(await transcript(page).textContent()).toContain("(integer) 1");
  }).toPass({ intervals: [0] });
  await button(page, "Return to real time").click();
  await ask(page, "INCRBY visits 5", "(integer) 6");
});

test("the sandbox's past is a scratch branch, to drop or to keep", async ({ page }) => {
  await visit(page, "sandbox");
  await ask(page, "SET tea oolong", "OK");
  const forkFromTheStart = async () => {
    await timeline(page).press("Home");
    await expect(page.getByText("This is the past")).toBeVisible();
    await ask(page, "APPEND tea mint", "(integer) 4");
    await expect(page.getByText(/^Scratch branch\./)).toBeVisible();
  };

  await forkFromTheStart();
  await button(page, "Return to now").click();
  await ask(page, "GET tea", '"oolong"');

  await forkFromTheStart();
  await button(page, "Keep").click();
  await expect(button(page, "Return to now")).toBeHidden();
  await expect(button(page, "Pause")).toBeVisible();
  await type(page, "GETRANGE tea 0 -1");
  await expect(transcript(page)).toContainText('"mint"');
});
