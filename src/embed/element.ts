// All that a page downloads until a figure comes into view.
import type { RedisLabElement } from "./api";
import {
  heightOf,
  heightOnPhone,
  type Options,
  readAttributes,
} from "../ui/share/embed-attributes";
import boxStyles from "./box.css?inline";
import type { Delivery } from "./delivery";
import { whenDweltOn } from "./dwell";
import type { Host, World } from "./figure/world";
import { keepKeysIn } from "./keys";

const TAG = "redis-lab";
/** A page may change these on every frame. */
const PAGES_OWN = /^(style|class|data-.*|aria-.*)$/;
/** The catalogues are among what could not be loaded. */
const UNLOADED = {
  en: "This figure could not be loaded. Check the connection, then reload the page.",
  zh: "无法加载这张图。请检查网络连接，然后刷新页面。",
};

function box(className: string): HTMLDivElement {
  return Object.assign(document.createElement("div"), { className });
}

function sizeRules(options: Options): string {
  const rule = (height: number): string =>
    `:host{contain-intrinsic-size:800px ${height}px!important}`;
  return `${rule(heightOf(options))}@media(max-width:620px){${rule(heightOnPhone(options))}}`;
}

/** Async scripts run while the page is still arriving, with transcripts and members yet to come. */
function pageParsed(): Promise<unknown> {
  if (document.readyState !== "loading") return Promise.resolve();
  return new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
}

export function defineElement(delivery: Delivery): void {
  // A server that renders the page has no elements, and a page may load the script twice.
  if (typeof customElements === "undefined" || customElements.get(TAG)) return;

  const hosts = new Map<Element, Host>();
  /** By name, or by its one element. */
  const worlds = new Map<string | Element, World>();
  const keyOf = (element: Element): string | Element =>
    element.getAttribute("world")?.trim() || element;

  /** Gives each world its members, and starts and ends worlds as they are wanted. */
  async function arrange(): Promise<void> {
    await pageParsed();
    if (worlds.size === 0 && ![...hosts.values()].some(({ wanted }) => wanted)) return;
    const { World } = await import("./figure/world");
    const groups = new Map<string | Element, Host[]>();
    for (const [element, host] of hosts) {
      groups.set(keyOf(element), [...(groups.get(keyOf(element)) ?? []), host]);
    }
    for (const [key, world] of worlds) {
      if (groups.has(key)) continue;
      world.dispose();
      worlds.delete(key);
    }
    for (const [key, members] of groups) {
      if (!worlds.has(key) && members.some(({ wanted }) => wanted)) {
        worlds.set(key, new World(delivery));
      }
      worlds.get(key)?.setMembers(members);
    }
  }

  function rearrange(): void {
    arrange().catch(() => {
      for (const { element, placeholder, wanted } of hosts.values()) {
        if (!wanted || placeholder.role === "alert") continue;
        const message = UNLOADED[element.matches(":lang(zh)") ? "zh" : "en"];
        placeholder.role = "alert";
        placeholder.prepend(`${message}\n\n`);
        const detail = { message };
        element.dispatchEvent(new CustomEvent("redis-lab-error", { bubbles: true, detail }));
      }
    });
  }

  function startIfSeen(host: Host): void {
    if (!host.visible || host.wanted) return;
    host.wanted = true;
    rearrange();
  }

  const sight = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      const host = hosts.get(target);
      if (!host) continue;
      const scrolledTo = host.visible === false;
      host.visible = isIntersecting;
      worlds.get(keyOf(target))?.followSight();
      if (!isIntersecting || host.wanted) continue;
      if (scrolledTo) whenDweltOn(target, () => startIfSeen(host));
      else startIfSeen(host);
    }
  });

  // A strict page forbids style elements, but not style sheets that a script has made.
  const boxSheet = new CSSStyleSheet();
  boxSheet.replaceSync(boxStyles);

  class RedisLab extends HTMLElement implements RedisLabElement {
    readonly #sizeSheet = new CSSStyleSheet();
    readonly #host: Host;

    constructor() {
      super();
      const root = this.attachShadow({ mode: "open" });
      root.adoptedStyleSheets = [boxSheet, this.#sizeSheet];
      keepKeysIn(root);
      const [frame, placeholder] = [box("box"), box("waiting")];
      placeholder.append(document.createElement("slot"));
      root.appendChild(frame).append(placeholder);
      this.#host = { element: this, root, frame, placeholder, wanted: false };
      // Not `observedAttributes`, since a misspelt name can come and go too.
      new MutationObserver((changes) => {
        if (changes.some(({ attributeName }) => !PAGES_OWN.test(attributeName ?? ""))) this.#read();
      }).observe(this, { attributes: true });
    }

    connectedCallback(): void {
      hosts.set(this, this.#host);
      sight.observe(this);
      this.#read();
    }

    // Worlds end a moment later, so an element that is only moved keeps its data.
    disconnectedCallback(): void {
      hosts.delete(this);
      sight.unobserve(this);
      rearrange();
    }

    #read(): void {
      if (!hosts.has(this)) return;
      this.#sizeSheet.replaceSync(
        sizeRules(readAttributes((name) => this.getAttribute(name)).options),
      );
      rearrange();
    }

    async run(command: string): Promise<string> {
      return (await this.#world()).run(this.#host, command);
    }

    async play(): Promise<void> {
      return (await this.#world()).setPlaying(this.#host, true);
    }

    async pause(): Promise<void> {
      return (await this.#world()).setPlaying(this.#host, false);
    }

    async reset(): Promise<void> {
      return (await this.#world()).reset(this.#host);
    }

    async link(): Promise<string> {
      return (await this.#world()).link(this.#host);
    }

    async #world(): Promise<World> {
      this.#host.wanted = true;
      await arrange();
      const world = hosts.has(this) && worlds.get(keyOf(this));
      if (!world) throw new Error(`This <${TAG}> is not in a page.`);
      return world;
    }
  }

  customElements.define(TAG, RedisLab);
}
