/**
 * Browser tests import `test` and `expect` from here, and open pages with relative URLs:
 * `page.goto("./#/sandbox")`. A test fails on an uncaught error in a page, and on a request to
 * another host. One that provokes an error takes it out of the `problems` fixture.
 *
 * The site is served from `dist`, or from the folder in E2E_DIST, on a free port or on E2E_PORT.
 * E2E_OUTPUT moves the screenshots of failures.
 */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { serveFolder, type Site } from "./serve";

export { expect };

export const SITE_FOLDER = process.env.E2E_DIST ?? "dist";

/** playwright.config.ts maps it to loopback. Unlike localhost, it is no secure context. */
export const CLASSROOM_HOST = "classroom.test";

const LOCAL_HOSTS = ["", "127.0.0.1", "localhost", CLASSROOM_HOST];

export const test = base.extend<
  { problems: string[]; picturesOfFailure: undefined },
  { site: Site }
>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
    async ({}, use) => {
      if (!existsSync(join(SITE_FOLDER, "index.html"))) {
        throw new Error(`There is no site in ${SITE_FOLDER}: run \`npm run build\` first.`);
      }
      const site = await serveFolder(SITE_FOLDER, Number(process.env.E2E_PORT ?? 0));
      await use(site);
      await site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),
  // Playwright's "only-on-failure" takes a picture after every test, and throws most of them away.
  picturesOfFailure: [
    async ({ context }, use, info) => {
      await use(undefined);
      if (info.status === info.expectedStatus) return;
      await Promise.allSettled(
        context.pages().map((page, at) => {
          return page.screenshot({ path: info.outputPath(`failed-${at + 1}.png`), timeout: 5000 });
        }),
      );
    },
    { auto: true },
  ],
  problems: [
    async ({ context }, use) => {
      const problems: string[] = [];
      context.on("weberror", (event) => problems.push(event.error().stack ?? `${event.error()}`));
      context.on("request", (request) => {
        const url = request.url();
        if (!LOCAL_HOSTS.includes(new URL(url).hostname)) problems.push(`Request to ${url}`);
      });
      await use(problems);
      expect(problems, "page errors and requests to other hosts").toEqual([]);
    },
    { auto: true },
  ],
});
