// The single-file build swaps this module for spawn-worker.inline.ts: see vite.config.ts.
import workerPath from "../../worker/main?worker&url";

/** Starts the lab's worker, wherever its code came from. */
export function spawnWorker(): Worker {
  const url = new URL(workerPath, import.meta.url);
  if (url.origin === location.origin) return new Worker(url, { type: "module" });

  // A worker's first script must share the page's origin, but what that script imports need not.
  const stub = new Blob([`import ${JSON.stringify(url.href)};`], { type: "text/javascript" });
  const stubUrl = URL.createObjectURL(stub);
  const worker = new Worker(stubUrl, { type: "module" });
  URL.revokeObjectURL(stubUrl);
  return worker;
}
