// Chromium's own throttle is set for one page, so the link is slowed here, where workers cross it too.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import type { Site } from "../e2e/support/serve";

const BYTES_A_MS = 1_600_000 / 8 / 1000;
const ROUND_TRIP_MS = 150;
/** Answers take turns on the link, this much at a time. */
const TURN_BYTES = 4000;
const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export interface SlowSite extends Site {
  /** Each part of an answer, by the Unix time at which it had crossed the link. */
  readonly sent: { readonly atMs: number; readonly bytes: number }[];
}

/** Serves a folder gzipped, over one link of 1.6 Mbit/s that all requests share. */
export async function serveSlowly(folder: string): Promise<SlowSite> {
  const sent: SlowSite["sent"] = [];
  let freeAt = 0;

  async function answer(path: string, response: ServerResponse): Promise<void> {
    const arrival = sleep(ROUND_TRIP_MS);
    const body = gzipSync(readFileSync(join(folder, path)));
    await arrival;
    response.writeHead(200, {
      "Content-Type": TYPES[extname(path)],
      "Content-Encoding": "gzip",
      "Cache-Control": "max-age=600",
    });
    for (let start = 0; start < body.length && !response.destroyed; start += TURN_BYTES) {
      const part = body.subarray(start, start + TURN_BYTES);
      // A timer that fires late must not cost the link any of its time.
      freeAt = (start > 0 ? freeAt : Math.max(freeAt, Date.now())) + part.length / BYTES_A_MS;
      await sleep(Math.max(0, freeAt - Date.now()));
      sent.push({ atMs: Date.now(), bytes: part.length });
      response.write(part);
    }
    response.end();
  }

  const server = createServer(({ url = "/" }, response) => {
    const { pathname } = new URL(url, "http://localhost");
    answer(pathname === "/" ? "index.html" : pathname, response).catch(() => response.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    sent,
    async close(): Promise<void> {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}
