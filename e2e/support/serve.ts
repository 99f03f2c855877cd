import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

/** Every test runs from a sub-folder, so an absolute URL in the build cannot go unnoticed. */
const SUB_FOLDER = "/courses/redis-lab/";

export interface Site {
  /** Ends with a slash. */
  readonly url: string;
  close(): Promise<void>;
}

/** Each call is another origin, and any origin may read it, as from a CDN. */
export async function serveFolder(
  folder: string,
  port = 0,
  cacheControl = "no-store",
): Promise<Site> {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    response.setHeader("Access-Control-Allow-Origin", "*");
    response.setHeader("Cache-Control", cacheControl);
    if (request.url?.startsWith(SUB_FOLDER)) {
      request.url = request.url.slice(SUB_FOLDER.length - 1);
      files(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_FOLDER}`,
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}
