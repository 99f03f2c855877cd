import { readFileSync } from "node:fs";
import react from "@vitejs/plugin-react";
import { defineConfig, mergeConfig, type Plugin, type UserConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { embedInDevelopment } from "./scripts/embed-dev-plugin.ts";
import { scenarioCatalogue } from "./scripts/catalogue-plugin.ts";
import { embed } from "./scripts/embed-plugin.ts";
import { flatImports } from "./scripts/flat-imports-plugin.ts";
import { frameScript } from "./scripts/frame-plugin.ts";
import { lessonEntries } from "./scripts/lesson-plugin.ts";
import { licences } from "./scripts/licence-plugin.ts";
import { listings } from "./scripts/listing-plugin.ts";
import { inlineLua } from "./scripts/lua-plugin.ts";
import { offline } from "./scripts/offline-plugin.ts";

// The service worker is built apart, and its Workbox packages share one licence.
const notices = licences("workbox-core");

const site: UserConfig = {
  // Relative URLs, so the site works from any sub-folder.
  base: "./",
  plugins: [
    listings(),
    react(),
    embed(),
    embedInDevelopment(),
    frameScript(),
    notices.note(),
    notices.write,
    offline(),
  ],
  server: { host: "127.0.0.1" },
  preview: { host: "127.0.0.1" },
  worker: {
    format: "es",
    plugins: () => [
      listings(),
      lessonEntries(),
      scenarioCatalogue(),
      inlineLua(),
      flatImports(),
      notices.note(),
    ],
    // Keeps shared code out of the worker's entry: WebKit runs an entry again if a chunk imports it.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [{ name: "lab", test: /src[\\/](lab|sim)[\\/]/, tags: ["$initial"] }],
        },
      },
    },
  },
  build: { target: "es2023", modulePreload: { polyfill: false } },
};

/** Vite never inlines what is in public/. */
const inlineIcon: Plugin = {
  name: "inline-icon",
  transformIndexHtml: (html) =>
    html.replace(
      "./favicon.svg",
      `data:image/svg+xml;base64,${readFileSync("public/favicon.svg", "base64")}`,
    ),
};

/** `vite build --mode single-file`: the whole lab as one HTML file that opens from disk. */
const singleFile: UserConfig = {
  plugins: [inlineIcon, viteSingleFile({ outputFileName: "redis-lab.html" })],
  resolve: { alias: [{ find: /\/spawn-worker$/, replacement: "/spawn-worker.inline" }] },
  // Chromium refuses module workers on file://.
  worker: { format: "iife", rolldownOptions: { output: { codeSplitting: false } } },
  // It joins the site in dist/.
  build: { emptyOutDir: false, copyPublicDir: false },
};

export default defineConfig(({ mode }) =>
  mode === "single-file" ? mergeConfig(site, singleFile) : site,
);
