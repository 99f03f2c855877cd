// The two places where people meet a lab: the site's own page, and an element in somebody else's.
import type { Browser, Locator, Page } from "@playwright/test";
import { serveBlog } from "../e2e/support/blog";
import { serveFolder } from "../e2e/support/serve";
import type { Knobs } from "../src/scenarios/scenario";
import { hrefOf } from "../src/ui/shell/routing/route";
import { SITE_FOLDER, withBrowser, withPage } from "./browser";
import { timeUntilDrawn } from "./drawn";
import { prepareToTime } from "./frames";

export interface Showing {
  readonly scenario: string;
  readonly variant?: string;
  readonly beside?: string;
  readonly knobs?: Knobs;
  readonly panel?: string;
}

export type Surface = "page" | "embed";

/** Opens a lab in a new page, which lasts as long as `work`. */
export type Visit = <Result>(
  surface: Surface,
  showing: Showing,
  work: (lab: OpenLab) => Promise<Result>,
) => Promise<Result>;

/** What shows the console's text, once a first command has been answered. */
const SCREENS: Readonly<Record<Surface, string>> = {
  page: ".xterm-rows",
  embed: "[data-look]",
};

export class OpenLab {
  readonly page: Page;

  constructor(
    readonly root: Locator,
    private readonly screen: string,
  ) {
    this.page = root.page();
  }

  /** The first command loads more of the console, so it is never one of those timed. */
  async wakeConsole(): Promise<void> {
    await this.root.locator("textarea[aria-describedby]").first().focus();
    await this.enter("ECHO awake", /awake.*> /s);
  }

  /** Gives the milliseconds from Enter until the console shows `pattern`. */
  async enter(command: string, pattern: RegExp): Promise<number> {
    const { keyboard } = this.page;
    await keyboard.insertText(command);
    const sign = { selector: this.screen, pattern };
    return timeUntilDrawn(this.root, "keydown", sign, () => keyboard.press("Enter"));
  }
}

function figureHtml(site: string, { panel, knobs = {}, ...run }: Showing): string {
  const turned = Object.entries(knobs).map(([name, value]) => `${name}=${value}`);
  const attributes = Object.entries({ ...run, panels: panel, knobs: turned.join(" ") })
    .filter(([, value]) => value)
    .map(([name, value]) => `${name}="${value}"`);
  return `<script type="module" src="${site}embed.js"></script>
    <redis-lab ${attributes.join(" ")} show="tabs panel transport console"></redis-lab>`;
}

export async function withSurfaces(work: (visit: Visit) => Promise<void>): Promise<void> {
  const site = await serveFolder(SITE_FOLDER);
  const blog = await serveBlog();
  const visitIn =
    (browser: Browser): Visit =>
    (surface, showing, use) =>
      withPage(browser, async (page) => {
        const embedded = surface === "embed";
        await prepareToTime(page);
        await page.goto(
          embedded ? await blog.publish(figureHtml(site.url, showing)) : site.url + hrefOf(showing),
        );
        const root = page.locator(embedded ? "redis-lab" : "main");
        await root.locator("[data-panel] [role=status]").first().waitFor({ state: "attached" });
        return use(new OpenLab(root, SCREENS[surface]));
      });
  try {
    await withBrowser((browser) => work(visitIn(browser)));
  } finally {
    await blog.close();
    await site.close();
  }
}
