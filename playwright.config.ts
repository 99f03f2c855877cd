import { defineConfig } from "@playwright/test";
import which from "which";

// The shell does not draw a browser's own interface for each test, which takes much of a test's time.
const chromium = ["chromium-headless-shell", "chromium"]
  .map((name) => which.sync(name, { nothrow: true }))
  .find((path) => path !== null);

export default defineConfig({
  testDir: "e2e",
  outputDir: process.env.E2E_OUTPUT ?? "test-results",
  // Much of a test is spent waiting for a run to play, so two fit on two cores.
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    locale: "en-US",
    // Or each test would store the whole site.
    serviceWorkers: "block",
    launchOptions: {
      // Without one on PATH, Playwright uses its own.
      executablePath: chromium,
      args: [
        "--disable-gpu",
        "--no-proxy-server",
        "--host-resolver-rules=MAP classroom.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
      ],
    },
  },
});
