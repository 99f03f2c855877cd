import { serveFolder } from "../e2e/support/serve";
import { hasRealRedis } from "../test/support/real-redis";
import { SITE_FOLDER, withBrowser, withPage } from "./browser";
import { runForAnHour } from "./memory/hour";
import { holdAMillionKeys } from "./memory/million-keys";
import { changeRoutes } from "./memory/routes";

/** Whether memory stays flat, and what data costs. The pattern picks `hour`, `routes` or `keys`. */
export async function benchmarkEndurance(pattern: RegExp): Promise<void> {
  await runForAnHour(pattern);
  const site = await serveFolder(SITE_FOLDER);
  try {
    await withBrowser(async (browser) => {
      if (pattern.test("routes")) await withPage(browser, (page) => changeRoutes(page, site.url));
      if (!pattern.test("keys")) return;
      if (hasRealRedis()) await withPage(browser, (page) => holdAMillionKeys(page, site.url));
      else console.log("\nA million small keys: skipped, since redis-server 7.0 is not on PATH");
    });
  } finally {
    await site.close();
  }
}
