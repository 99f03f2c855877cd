import { type Browser, chromium, type Page } from "@playwright/test";
import { SITE_FOLDER } from "../e2e/support/test";
import config from "../playwright.config";

export { SITE_FOLDER };

export async function withBrowser(work: (browser: Browser) => Promise<void>): Promise<void> {
  const browser = await chromium.launch(config.use?.launchOptions);
  try {
    await work(browser);
  } finally {
    await browser.close();
  }
}

/** A page with nothing cached or stored. */
export async function withPage<Result>(
  browser: Browser,
  work: (page: Page) => Promise<Result>,
): Promise<Result> {
  const { viewport, locale, serviceWorkers } = config.use ?? {};
  const page = await browser.newPage({ viewport, locale, serviceWorkers });
  try {
    return await work(page);
  } finally {
    await page.close();
  }
}
