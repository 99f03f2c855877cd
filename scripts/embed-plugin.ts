import { copyFile } from "node:fs/promises";
import { resolve } from "node:path";
import react from "@vitejs/plugin-react";
import { build, type InlineConfig, type Plugin, type ResolvedConfig, type Rolldown } from "vite";
import { listings } from "./listing-plugin.ts";

const WORKER_PATH = "virtual:embed-worker-path";
const WORKER_SOURCE = "virtual:embed-worker-source";
/** Only a bundler reads it. */
export const BUNDLED_WORKER = "element/worker.js";

/** The site's worker and all its chunks, as one script. */
async function joinWorker(file: string): Promise<string> {
  const { output } = (await build({
    configFile: false,
    logLevel: "error",
    build: {
      write: false,
      target: "es2023",
      modulePreload: false,
      rolldownOptions: { input: file, output: { codeSplitting: false } },
    },
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}

/** The element runs the worker that the site's build has just made, so the engine is compiled once. */
function siteWorker(folder: string, path: string): Plugin {
  return {
    name: "site-worker",
    resolveId: (id) => ([WORKER_PATH, WORKER_SOURCE].includes(id) ? `\0${id}` : undefined),
    async load(id): Promise<string | undefined> {
      if (id === `\0${WORKER_PATH}`) return `export default ${JSON.stringify(path)};`;
      if (id !== `\0${WORKER_SOURCE}`) return undefined;
      return `export default ${JSON.stringify(await joinWorker(resolve(folder, path)))};`;
    },
  };
}

/** What no figure has, by its file: a stored sandbox, xterm, and the presenter's tools. */
const LEFT_OUT: Readonly<Record<string, string>> = {
  "storage/StatusBar.tsx": "export const StatusBar = () => null;",
  "console/terminal/view.ts": "export {};",
  "present/PanelTools.tsx": "export default () => null;",
};

const leaveOut: Plugin = {
  name: "leave-out",
  enforce: "pre",
  load: {
    filter: { id: Object.keys(LEFT_OUT).map((path) => `**/src/ui/${path}`) },
    handler: (id) => LEFT_OUT[id.replace(/.*\/src\/ui\//, "")],
  },
};

/** The element's styles travel in its code, since they belong in a shadow tree. */
const dropStyleSheet: Plugin = {
  name: "drop-style-sheet",
  generateBundle: {
    order: "post",
    handler(_, bundle): void {
      for (const name of Object.keys(bundle)) {
        if (name.endsWith(".css")) Reflect.deleteProperty(bundle, name);
      }
    },
  },
};

function embedConfig(site: ResolvedConfig, workerPath: string): InlineConfig {
  const outDir = resolve(site.root, site.build.outDir);
  return {
    configFile: false,
    root: site.root,
    mode: "embed",
    base: "./",
    logLevel: "warn",
    publicDir: false,
    resolve: { alias: { guest: resolve(site.root, "src/embed/guest") } },
    plugins: [
      listings(),
      react({ jsxImportSource: "guest" }),
      siteWorker(outDir, workerPath),
      leaveOut,
      dropStyleSheet,
    ],
    build: {
      outDir,
      emptyOutDir: false,
      target: site.build.target,
      cssCodeSplit: false,
      // Preloading would add links to the host's head.
      modulePreload: false,
      reportCompressedSize: false,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: {
        input: { embed: "src/embed/script.ts", "element/index": "src/embed/module.ts" },
        output: {
          entryFileNames: "[name].js",
          chunkFileNames: ({ facadeModuleId }) =>
            facadeModuleId?.endsWith(WORKER_SOURCE) ? BUNDLED_WORKER : "element/[name]-[hash].js",
        },
      },
    },
  };
}

/** Adds embed.js and element/ to the site. It is a build of its own, so the site's chunks stay as they are. */
export function embed(): Plugin {
  let site: ResolvedConfig;
  return {
    name: "embed",
    apply: (_, { command, mode }) => command === "build" && mode !== "single-file",
    configResolved(config): void {
      site = config;
    },
    async writeBundle(_, bundle): Promise<void> {
      const worker = Object.keys(bundle).find((name) => /^assets\/main-[\w-]+\.js$/.test(name));
      if (!worker) throw new Error("The site's build has no worker for the element to run.");
      await build(embedConfig(site, worker));
      await copyFile(
        resolve(site.root, "src/embed/api.ts"),
        resolve(site.root, site.build.outDir, "element/index.d.ts"),
      );
    },
  };
}
