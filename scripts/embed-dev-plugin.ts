import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import sirv from "sirv";
import type { Plugin } from "vite";

const BUILT_FILES = /^\/(embed(-frame)?\.js|element\/|assets\/)/;

/**
 * Serves the element and the iframe's script under `npm run dev`. They are a build of their own, so
 * it is made when a page first asks for them, and again once a source has changed.
 */
export function embedInDevelopment(): Plugin {
  return {
    name: "embed-in-development",
    apply: "serve",
    configureServer({ config, middlewares, watcher }): void {
      const outDir = join(config.cacheDir, "embed");
      const vite = join(config.root, "node_modules/vite/bin/vite.js");
      const files = sirv(outDir, { dev: true });
      // In a process of its own, since this one compiles React for development.
      const build = (): Promise<unknown> =>
        promisify(execFile)(process.execPath, [vite, "build", "--outDir", outDir], {
          cwd: config.root,
          env: { ...process.env, NODE_ENV: "production" },
        });
      let built: Promise<unknown> = Promise.resolve();
      let stale = true;
      watcher.on("change", () => (stale = true));
      middlewares.use((request, response, next) => {
        const [path, folder] = BUILT_FILES.exec(request.url ?? "") ?? [];
        if (!path) {
          next();
          return;
        }
        // Only a page that is loading gets a new build: one that is open needs its own chunks.
        if (stale && !folder.endsWith("/")) {
          stale = false;
          built = built.then(build, build);
        }
        built.then(
          () => files(request, response, next),
          (error: unknown) => {
            stale = true;
            next(error);
          },
        );
      });
    },
  };
}
