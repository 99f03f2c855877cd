import { readFileSync } from "node:fs";
import { button } from "./shell-page";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

const fixture = JSON.parse(readFileSync("src/ui/course/progress/fixtures/version-1.json", "utf8"));
const file = (name, text) => ({ name, mimeType: "application/json", buffer: Buffer.from(text) });

/** Claims a pass, whatever the command. */
function handIn(name, ...argv) {
  const copy = structuredClone(fixture);
  copy.work[0].answer.inputs[0].input.argv = argv;
  return JSON.stringify({ ...copy, name });
}

test("a class's files are replayed into a table and a CSV, and the replay can be cancelled", async ({
  page,
}) => {
  await page.goto("./#/course");
  await page.getByRole("link", { name: "Mark a class" }).click();
  await expect(button(page, "Choose files")).toBeVisible();
  const picker = page.locator("input[type=file]");
  await picker.setInputFiles([
    file("li.json", JSON.stringify(fixture)),
    file("li (1).json", handIn("李雷", "SET", "session", "ada")),
    file("forged.json", handIn("=1+1", "SET", "session", "ada")),
    file("cut.json", JSON.stringify(fixture).slice(0, -9)),
  ]);
  await expect(page.getByRole("status")).toHaveText("2 students · 3 of 3 answers replayed");
  await expect(page.getByRole("region", { name: "Not in the table" })).toContainText(
    "“cut.json” is damaged",
  );
  await expect(page.getByRole("row", { name: /李雷/ })).toContainText("2 files merged");
  await button(page, "Claims a pass but fails on replay").click();
  await expect(page.getByRole("table")).toContainText(/SET session ada.*300 seconds to live/s);
  await expectAccessible(page);

  const slow = handIn("Slow", "EVAL", "while true do end", "0");
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "slow.json"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, slow);
  await expect(page.getByRole("status")).toContainText("3 of 4");
  await button(page, "Cancel").click();
  await expect(button(page, "Replay the rest")).toBeVisible();
  const download = page.waitForEvent("download");
  await button(page, "Download CSV").click();
  const [head, ...rows] = readFileSync(await (await download).path(), "utf8").split("\r\n");
  expect(head).toMatch(/^\ufeff"Student","Challenges passed"/);
  expect(rows).toEqual([
    `"'=1+1",0,0,1,2,"Claims a pass but fails on replay"`,
    `"李雷",1,0,1,2,"Passed after seeing the solution"`,
    `"Slow",0,0,1,2,"Not replayed"`,
    "",
  ]);
});
