import { once } from "node:events";
import { chmodSync, lstatSync, rmSync } from "node:fs";
import { createServer, type ListenOptions, type Server as Listener, type Socket } from "node:net";
import type { SocketTable } from "../engine/loop/sockets";
import type { Server } from "../engine/server/server";
import { codeOf, systemFailure } from "./failure";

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
    attach(server.sockets, stream, options.path);
  });
  await once(listener.listen(options), "listening");
  server.log("notice", `Listening on ${options.path ?? formatAddress(options.host, options.port)}`);
  // A failed accept, say for want of file descriptors, concerns only that client.
  return listener.on("error", (error) =>
    server.log("warning", `Accepting a client: ${error.message}`),
  );
}

/** Input needs no pausing: the engine takes all that has arrived before Node reads again. */
function attach(sockets: SocketTable, stream: Socket, path: string | undefined): void {
  const socket = sockets.connect({
    peerAddress: formatAddress(path ?? stream.remoteAddress, stream.remotePort),
    localAddress: formatAddress(path ?? stream.localAddress, stream.localPort),
    send: (bytes) => stream.write(bytes, "latin1"),
    close: () => stream.destroySoon(),
  });
  stream.on("data", (chunk) => socket.deliver(chunk.toString("latin1")));
  stream.on("drain", () => socket.drained());
  for (const ending of ["end", "error", "close"]) stream.on(ending, () => socket.hangUp());
}

function formatAddress(host = "?", port = 0): string {
  return host.includes(":") ? `[${host}]:${port}` : `${host}:${port}`;
}
