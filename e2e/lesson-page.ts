// The parts of a lesson that its tests use.
import type { Locator, Page } from "@playwright/test";

export const article = (page: Page): Locator => page.getByRole("article");
export const inLesson = (page: Page, name: string | RegExp): Locator =>
  article(page).getByRole("button", { name });
export const panel = (page: Page): Locator => page.locator("[role=tabpanel][data-panel]");
