import { once } from "node:events";
import { chmodSync, lstatSync, rmSync } from "node:fs";
import { createServer, type ListenOptions, type Server as Listener } from "node:net";
import type { Server } from "../engine/server/server";
import { codeOf, systemFailure } from "./failure";
import { feed, formatAddress, transportOf } from "./streams";

const WILDCARDS = new Map([
  ["*", "0.0.0.0"],
  ["::*", "::"],
]);
/** What a leading "-" on a bind address forgives, as in `bind 127.0.0.1 -::1`. */
const UNAVAILABLE = ["EADDRNOTAVAIL", "EAFNOSUPPORT", "EPROTONOSUPPORT"];

export interface Endpoint {
  readonly options: ListenOptions;
  /** The error codes that do not count as failure. */
  readonly forgiven: readonly string[];
}

/** Listens on every address or on none. */
export async function listenOnTcp(
  server: Server,
  addresses: readonly string[],
  port: number,
): Promise<Listener[]> {
  const listeners: Listener[] = [];
  for (const { options, forgiven } of endpointsOf(addresses, port)) {
    try {
      listeners.push(await listen(server, options));
    } catch (thrown) {
      if (forgiven.includes(codeOf(thrown))) continue;
      for (const listener of listeners) listener.close();
      throw systemFailure(`listen on ${formatAddress(options.host, port)}`, thrown);
    }
  }
  return listeners;
}

/** Port 0 means no TCP, as in Redis. */
export function endpointsOf(addresses: readonly string[], port: number): Endpoint[] {
  return (port === 0 ? [] : addresses).flatMap((address) => {
    const name = address.replace(/^-/, "");
    const host = WILDCARDS.get(name) ?? name;
    // Node would take an empty host to mean every interface.
    if (host === "") return [];
    return {
      options: { host, port, ipv6Only: true },
      forgiven: name === address ? [] : UNAVAILABLE,
    };
  });
}

export async function listenOnUnixSocket(
  server: Server,
  path: string,
  mode: number,
): Promise<Listener> {
  try {
    // A server that was killed leaves its socket behind.
    if (lstatSync(path, { throwIfNoEntry: false })?.isSocket()) rmSync(path);
    const listener = await listen(server, { path });
    if (mode !== 0) chmodSync(path, mode);
    return listener;
  } catch (thrown) {
    throw systemFailure(`listen on ${path}`, thrown);
  }
}

async function listen(server: Server, options: ListenOptions): Promise<Listener> {
  // Half open, so that a client which has finished sending still gets its replies.
  const listener = createServer({ noDelay: true, allowHalfOpen: true }, (stream) => {
    const { path, port = 0 } = options;
    const peerPort = server.peers.listeners.has(port) ? port : 0;
    feed(server.sockets.connect(transportOf(stream, path), peerPort), stream);
  });
  await once(listener.listen(options), "listening");
  server.log("notice", `Listening on ${options.path ?? formatAddress(options.host, options.port)}`);
  // A failed accept, say for want of file descriptors, concerns only that client.
  return listener.on("error", (error) =>
    server.log("warning", `Accepting a client: ${error.message}`),
  );
}
