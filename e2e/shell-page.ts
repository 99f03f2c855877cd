// The parts of the page that the shell's tests use, found as a screen reader would find them.
import type { Locator, Page } from "@playwright/test";
import { expect } from "./support/test";

export const button = (page: Page, name: string): Locator =>
  page.getByRole("button", { name, exact: true });
export const clock = (page: Page): Locator => page.getByRole("timer");
export const transcript = (page: Page): Locator => page.getByRole("log");
export const summary = (page: Page): Locator =>
  page.getByRole("region", { name: "The run is over" });

/** Opens a route, and waits until the worker has drawn it. */
export async function visit(page: Page, route: string): Promise<void> {
  await page.goto(`./#/${route}`);
  await expect(clock(page)).not.toBeEmpty();
}

export async function type(page: Page, command: string): Promise<void> {
  const input = page.getByRole("textbox", { name: "Redis console" });
  // While one run replaces another the console takes no focus.
  await expect(async () => {
    await input.focus();
    await expect(input).toBeFocused({ timeout: 200 });
  }).toPass({ timeout: 15_000 });
  // The console's own tests press each key, which would draw the page once for each.
  await page.keyboard.insertText(command);
  await page.keyboard.press("Enter");
}

/** Types a command, and expects the transcript to end with it and then its reply. */
export async function ask(page: Page, command: string, reply: string): Promise<void> {
  await type(page, command);
  await expect
    .poll(async () => (await transcript(page).textContent())?.split(command).slice(1).at(-1))
    .toContain(reply);
}

export async function playFlatOut(page: Page): Promise<void> {
  await page.getByRole("button", { name: /^Speed/ }).click();
  await button(page, "flat out").click();
  await page.keyboard.press("Escape");
  await button(page, "Play").click();
}
