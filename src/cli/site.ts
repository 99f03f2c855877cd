import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";
import { Failure, systemFailure, UsageFailure } from "./failure";

export const DEFAULT_SITE_PORT = 8379;
const HOST = "127.0.0.1";

export async function siteCommand(args: string[]): Promise<void> {
  const options = { port: { type: "string", default: String(DEFAULT_SITE_PORT) } } as const;
  const { port } = parseArgs({ args, options }).values;
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new UsageFailure(`--port takes a number from 0 to 65535, not ${JSON.stringify(port)}`);
  }
  const folder = fileURLToPath(new URL("dist", import.meta.resolve("redis-lab/package.json")));
  if (!existsSync(join(folder, "index.html"))) {
    throw new Failure(`There is no site in ${folder}: run "npm run build" first`);
  }

  // `dev` reads the folder on each request, so a rebuild shows without a restart.
  const server = createServer(sirv(folder, { dev: true, etag: true }));
  await once(server.listen(Number(port), HOST), "listening").catch((thrown: unknown) => {
    throw systemFailure(`listen on ${HOST}:${port}`, thrown);
  });
  const url = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  console.log(`Redis Lab is at ${url} (Ctrl-C stops it)`);
}
