// Keeps the site for use without a network. It never skips waiting: a new version clears the old
// one's files away only when no tab is left that could ask for them.
import { clientsClaim } from "workbox-core";
import {
  PrecacheController,
  type PrecacheEntry,
  PrecacheFallbackPlugin,
  PrecacheRoute,
} from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { NetworkOnly } from "workbox-strategies";

/** Filled in by scripts/offline-plugin.ts. */
declare const SITE_FILES: PrecacheEntry[];
declare const registration: ServiceWorkerRegistration;

/** Workbox fetches one file at a time, and there are hundreds. This leaves the page two connections. */
const LANES = 4;

const folder = new URL(".", location.href).pathname;

const files = SITE_FILES;
const site = new PrecacheController();
site.addToCacheList(files);

addEventListener("install", (event) => {
  for (let lane = 0; lane < LANES; lane++) {
    const part = new PrecacheController();
    part.addToCacheList(files.filter((_, index) => index % LANES === lane));
    void part.install(event);
  }
});
addEventListener("activate", (event) => {
  // Versions share a cache, so clearing it now would take the files of one that is on its way.
  if (!registration.installing) void site.activate(event);
});
clientsClaim();

// The page comes from the network if that answers, so a reload shows an update at once.
registerRoute(
  ({ url, sameOrigin }) => sameOrigin && [folder, `${folder}index.html`].includes(url.pathname),
  new NetworkOnly({
    networkTimeoutSeconds: 3,
    plugins: [
      {
        // A page from the browser's own cache may name files that nobody has any more.
        requestWillFetch: ({ request }) =>
          Promise.resolve(new Request(request, { cache: "no-cache" })),
        fetchDidSucceed: ({ response }) =>
          response.status < 400
            ? Promise.resolve(response)
            : Promise.reject(new Error(`The server answered ${response.status}.`)),
      },
      new PrecacheFallbackPlugin({ fallbackURL: "index.html", precacheController: site }),
    ],
  }),
);

// An asset is named after its content, so it may also come from a version that is still waiting.
registerRoute(
  ({ url, sameOrigin }) => sameOrigin && url.pathname.startsWith(`${folder}assets/`),
  async ({ request }) => (await caches.match(request.url)) ?? fetch(request),
);

// A query is for the page to read, and chooses no other file.
registerRoute(new PrecacheRoute(site, { ignoreURLParametersMatching: [/./] }));
